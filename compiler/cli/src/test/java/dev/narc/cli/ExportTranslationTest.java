package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.cli.TranslationTools.read;

import dev.narc.cli.console.CommandFailure;
import dev.narc.formats.xlsx.EditableWorkbook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTranslationTest {
  private static final String LINES =
      """
      "Mind the step," she said, and then a great deal more, which nobody wrote down. {@id a}
      A \\{brace\\}, 100% wool, 🐑 and a backslash \\\\
      Keep the land on your left, and the sea wherever it will agree to stay. {@id b}
      """;

  @TempDir Path folder;
  private Path source;

  @BeforeEach
  void writeSource() throws IOException {
    source = Files.writeString(folder.resolve("bye.txt"), LINES);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--width=20",
        "--width=45",
        "--width=79",
        "--no-wrap",
        "--sort-output",
        "--indent"
      })
  void gettextAcceptsItAndItsRewrappingReadsBack(String option) throws Exception {
    Path file = folder.resolve("fr.po");
    Run.of("export", "po", source, "-o", file);
    assertThat(gettext("msgfmt", "--check", "-o", folder.resolve("fr.mo"), file)).isEmpty();
    gettext("msgen", "-o", file, file);
    Files.writeString(source, LINES.replace("Mind", "Watch").replaceAll("Keep.*", "Go."));
    assertThat(Run.of("export", "po", source, "-o", file).out())
        .contains("1 to translate, 1 to review, 1 obsolete\n");
    assertThat(gettext("msgfmt", "--check", "-o", folder.resolve("fr.mo"), file)).isEmpty();

    Path wrapped = folder.resolve("wrapped.po");
    gettext("msgcat", option, "-o", wrapped, file);
    assertThat(read(wrapped)).containsExactlyElementsIn(read(file));
    Run.of("export", "po", source, "-o", wrapped);
    assertThat(Files.readString(wrapped)).isEqualTo(Files.readString(file));
  }

  @ParameterizedTest
  @CsvSource({"po, fr.PO", "xliff, fr.xliff", "csv, fr.csv", "csv, fr.tsv", "xlsx, fr.xlsx"})
  void aFileThatCannotBeReadIsLeftWhole(String format, String name) throws IOException {
    Path file = Files.writeString(folder.resolve(name), "Dear diary,\n");
    Run run = Run.of("export", format, source, "-o", file);
    assertThat(run.exitCode()).isEqualTo(CommandFailure.CONTENT);
    assertThat(run.err()).startsWith(file + ":1: error: ");
    assertThat(Files.readString(file)).isEqualTo("Dear diary,\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"bye.txt", "bye.play", "fr.csv", "fr"})
  void anotherEndingIsRefused(String name) throws IOException {
    Run run = Run.of("export", "po", source, "-o", folder.resolve(name));
    assertThat(run.exitCode()).isEqualTo(CommandFailure.USAGE);
    assertThat(run.err()).contains("name a .po or .pot file");
    assertThat(Files.readString(source)).isEqualTo(LINES);
  }

  @Test
  void theLanguageIsTheOptionThenTheFileThenItsName() throws IOException {
    Path file = folder.resolve("pt_br.tsv");
    Run.of("export", "csv", source, "-o", file);
    assertThat(Files.readString(file)).contains("\ttranslation (pt-BR)\t");
    assertThat(Run.of("export", "csv", source, "-o", file, "--lang", "pl").err())
        .contains("were into pt-BR");
    Run.of("export", "csv", source, "-o", file);
    assertThat(Files.readString(file)).contains("\ttranslation (pl)\t");
    assertThat(Run.of("export", "csv", source, "-o", file, "--lang", "French").err())
        .contains("`French` is not a known language code");

    Run.of("export", "csv", source, "-o", folder.resolve("new.csv"));
    assertThat(Files.readString(folder.resolve("new.csv"))).contains(",translation,");
  }

  @Test
  void eachExportCountsWordsAndAProjectsOwnWorkbookIsFound() throws IOException {
    Files.writeString(source, "Mind the step. {@id a}\n");
    Path file = folder.resolve("fr.xlsx");
    assertThat(Run.of("export", "xlsx", source, "-o", file).out())
        .endsWith("\n3 words in all: 3 to translate, 0 to review\n");
    EditableWorkbook book = EditableWorkbook.open(Files.readAllBytes(file)).orElseThrow();
    book.sheets().get(0).set(1, 2, "Attention.");
    Files.write(file, book.bytes());
    assertThat(Run.of("say", source, "bye", "--lang", "fr").out()).isEqualTo("Attention.\n");
    Files.writeString(source, "Quite another line. {@id b}\n");
    assertThat(Run.of("export", "xlsx", source, "-o", file).out()).contains("1 obsolete");
  }

  @Test
  void onlyATranslatorsWorkbookRivalsAnotherFileOfItsLanguage() throws IOException {
    Files.writeString(source, "Mind the step. {@id a}\n");
    Files.writeString(folder.resolve("fr.csv"), "id,translation\na,Attention.\n");
    Path workbook = folder.resolve("fr.xlsx");
    assertThat(Run.of("export", "voice", source, "-o", workbook).exitCode()).isEqualTo(0);
    assertThat(Run.of("say", source, "bye", "--lang", "fr").out()).isEqualTo("Attention.\n");
    Files.delete(workbook);
    Run.of("export", "xlsx", source, "-o", workbook);
    assertThat(Run.of("say", source, "bye", "--lang", "fr").err())
        .contains("are in `fr`; name one");
  }

  @Test
  void translationsIntoAnotherLanguageNeedReview() throws IOException {
    Path file = Files.writeString(folder.resolve("x.csv"), "id,translation (de)\na,Obacht.\n");
    assertThat(Run.of("export", "csv", source, "-o", file, "--lang", "de-AT").out())
        .contains("0 to review");
    assertThat(Run.of("export", "csv", source, "-o", file, "--lang", "fr").out())
        .contains("1 to review");
  }

  @Test
  void aTemplateHasNoLanguageAndGettextStartsOneFromIt() throws Exception {
    Path template = folder.resolve("fr.pot");
    assertThat(Run.of("export", "po", source, "-o", template).exitCode()).isEqualTo(0);
    assertThat(Files.readString(template)).contains("\"Language: \\n\"");
    assertThat(Run.of("say", source, "bye", "--lang", "fr").err()).contains("has no fr.po");

    Path file = folder.resolve("pl.po");
    gettext("msginit", "--no-translator", "-l", "pl.UTF-8", "-i", template, "-o", file);
    assertThat(Run.of("export", "po", source, "-o", file).out()).contains("3 to translate");
    assertThat(Files.readString(file)).contains("The plural forms of pl");
  }

  @Test
  void gettextAcceptsAnObsoleteLineWhoseIdHasPassedToItsTwin() throws Exception {
    Path file = folder.resolve("fr.po");
    Files.writeString(source, "@on k\nme: Safe?\nme: Right.\nme: Which way?\nme: Right.\n");
    Run.of("export", "po", source, "-o", file);
    gettext("msgen", "-o", file, file);
    Files.writeString(source, "@on k\nme: Which way?\nme: Right.\n");
    assertThat(Run.of("export", "po", source, "-o", file).out()).contains("2 obsolete");
    assertThat(gettext("msgfmt", "--check", "-o", folder.resolve("fr.mo"), file)).isEmpty();
  }

  private String gettext(Object... command) throws IOException, InterruptedException {
    return TranslationTools.run(folder, command);
  }
}
