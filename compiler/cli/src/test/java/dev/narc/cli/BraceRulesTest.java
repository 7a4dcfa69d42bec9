package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.formats.sheet.Csv;
import dev.narc.formats.xlsx.EditableSheet;
import dev.narc.formats.xlsx.EditableWorkbook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BraceRulesTest {
  private static final String DECLARED =
      """
      @tag woman
      @var actor.gold = 2
      @var actor.visits = 2
      @var world.loot = "oar"
      @concept weather
      Rain.
      @concept beast
      eel
      """;

  @TempDir Path folder;

  /**
   * Each example on a workbook's sheet of rules is a source, and after an arrow its translation.
   */
  @Test
  void everyExampleThatTranslatorsAreShownBuilds() throws IOException {
    Path source = Files.writeString(folder.resolve("bye.txt"), "Bye.\n");
    Path workbook = folder.resolve("rules.xlsx");
    Run.of("export", "xlsx", source, "-o", workbook);
    EditableSheet rules =
        EditableWorkbook.open(Files.readAllBytes(workbook))
            .flatMap(book -> book.sheet("Braces"))
            .orElseThrow();
    assertThat(rules.height()).isGreaterThan(10);
    for (int row = 1; row < rules.height(); row++) {
      List<String> example = List.of(rules.text(row, 2).split("\n→ ", 2));
      Files.writeString(source, example.get(0) + " {@id a}\n" + DECLARED);
      Path file =
          Files.write(
              folder.resolve("back.csv"),
              Csv.write(List.of(List.of("id", "translation"), List.of("a", example.get(1)))));
      String language = example.get(1).contains("monety") ? "pl" : "fr";
      Run run =
          Run.of(
              "compile", source, "-o", folder.resolve("bye.narc"), "--lang", language + "=" + file);
      assertWithMessage("%s: %s", example, run.err()).that(run.exitCode()).isEqualTo(0);
      assertThat(run.err()).doesNotContain("back.csv");
    }
  }
}
