package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.cli.TranslationTools.read;

import dev.narc.formats.xlsx.EditableSheet;
import dev.narc.formats.xlsx.EditableWorkbook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Sends a translator's file through other people's tools, and builds a pack from what comes back.
 */
@Tag("slow")
class TranslatorsToolsTest {
  private static final String LINES =
      """
      @var actor.gold = 2

      I did {*i: not} say <that> & {*pause 500ms}more, {you}. {@id said}
      {~Bye|So long}: {?me.gold one: a coin | other: # coins}  \\{🐑\\} {@id coins}
      =1+1 _x0041_ {@id sum}
      1/2 {@id 007}
      """;

  @TempDir Path folder;
  private Path source;

  @BeforeEach
  void writeSource() throws IOException {
    source = Files.writeString(folder.resolve("bye.txt"), LINES);
  }

  @Test
  void xliffGoesThroughTranslateToolkitAndBack() throws Exception {
    Path sent = folder.resolve("sent.xlf");
    Run.of("export", "xliff", source, "-o", sent, "--lang", "pl");
    tool("xliff2po", "--progress=none", "sent.xlf", "work.po");
    tool("podebug", "--progress=none", "--format=PL ", "work.po", "work2.po");
    Path work = folder.resolve("work2.po");
    Files.writeString(
        work,
        Files.readString(work)
            .replaceAll("(msgstr[^#]*?a coin \\|)", "$1 few: # monety | many: # monet |"));
    tool("pomerge", "--progress=none", "-t", "sent.xlf", "-i", "work2.po", "-o", "back.xlf");

    Path back = folder.resolve("back.xlf");
    List<List<Object>> expected =
        read(sent).stream()
            .map(
                it ->
                    List.of(
                        it.get(0),
                        it.get(1),
                        ("PL " + it.get(1))
                            .replace("coin |", "coin | few: # monety | many: # monet |"),
                        it.get(3)))
            .toList();
    assertThat(read(back)).containsExactlyElementsIn(expected).inOrder();
    assertThat(Files.readString(back)).contains("<bpt id=\"1\" ctype=\"italic\">{*i: </bpt>");
    assertThat(Run.of("export", "xliff", source, "-o", back).out())
        .contains("0 to translate, 0 to review, 0 obsolete");
    assertThat(read(back)).containsExactlyElementsIn(expected).inOrder();
    assertPacksAll("pl=" + back);
  }

  @Test
  void aWorkbookThatLibreOfficeSavesIsReadAndExportedOver() throws Exception {
    Path sent = folder.resolve("fr.xlsx");
    Run.of("export", "xlsx", source, "-o", sent);
    EditableWorkbook book = EditableWorkbook.open(Files.readAllBytes(sent)).orElseThrow();
    EditableSheet sheet = book.sheets().get(0);
    IntStream.range(1, sheet.height()).forEach(row -> sheet.set(row, 2, sheet.text(row, 1)));
    Files.write(sent, book.bytes());
    tool(
        "libreoffice",
        "-env:UserInstallation=" + folder.resolve("profile").toUri(),
        "--headless",
        "--convert-to",
        "xlsx",
        "--outdir",
        "back",
        "fr.xlsx");

    Path back = folder.resolve("back/fr.xlsx");
    assertThat(read(back)).containsExactlyElementsIn(read(sent)).inOrder();
    assertPacksAll("fr=" + back);
    Files.writeString(source, LINES + "Two more. {@id new}\n");
    assertThat(Run.of("export", "xlsx", source, "-o", back).out())
        .contains("1 to translate, 0 to review, 0 obsolete");
    assertThat(read(back)).containsAtLeastElementsIn(read(sent));
  }

  private void assertPacksAll(String language) {
    Run run = Run.of("compile", source, "-o", folder.resolve("bye.narc"), "--lang", language);
    assertThat(run.err()).isEmpty();
    assertThat(run.exitCode()).isEqualTo(0);
  }

  private void tool(Object... command) throws IOException, InterruptedException {
    TranslationTools.run(folder, command);
  }
}
