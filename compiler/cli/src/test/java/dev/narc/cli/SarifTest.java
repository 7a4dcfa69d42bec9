package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the log to what GitHub's "SARIF support for code scanning" marks as required. */
class SarifTest {
  private static final String RULE = "runs.0.tool.driver.rules.0.";
  private static final String RESULT = "runs.0.results.0.";
  private static final String PLACE = RESULT + "locations.0.physicalLocation.";
  private static final String HASH = "partialFingerprints.primaryLocationLineHash";

  @TempDir Path folder;

  @Test
  void everyRequiredPropertyIsThere() throws IOException {
    JsonElement log = check("Bye.\n{oops\n");
    for (String path :
        List.of(
            "$schema",
            "version",
            "runs.0.tool.driver.name",
            RULE + "id",
            RULE + "shortDescription.text",
            RULE + "fullDescription.text",
            RULE + "help.text",
            RESULT + "message.text",
            RESULT + HASH,
            PLACE + "artifactLocation.uri",
            PLACE + "region.startLine",
            PLACE + "region.startColumn",
            PLACE + "region.endLine",
            PLACE + "region.endColumn")) {
      assertWithMessage(path).that(at(log, path)).isNotEmpty();
    }
    assertThat(at(log, PLACE + "region.endLine")).isEqualTo("2");
  }

  /** The expected value is that in the tests of GitHub's upload action, for the same text. */
  @Test
  void aFingerprintIsGitHubsOwn() throws IOException {
    Files.writeString(folder.resolve("9 lives.txt"), " a\nb\n  \t\tc\n d");
    assertThat(at(check("Bye."), RESULT + HASH)).isEqualTo("271789c17abda88f:1");
  }

  @Test
  void aFingerprintOutlastsEditsAboveItAndTellsTwinsApart() throws IOException {
    String twins = ("{oops " + "x".repeat(100) + "\n").repeat(2);
    String first = at(check(twins), RESULT + HASH);
    JsonElement moved = check(("Bye.\n\n" + twins).replace("\n", "\r\n"));
    assertThat(at(moved, RESULT + HASH)).isEqualTo(first);
    assertThat(at(moved, "runs.0.results.1." + HASH)).isEqualTo(first.replace(":1", ":2"));
  }

  @Test
  void aFindingInATranslationIsFingerprintedByItsLineInThatFile() throws IOException {
    Path source = Files.writeString(folder.resolve("bye.txt"), "Bye. {@id a}\n");
    Path french = folder.resolve("fr.csv");
    String rows = "id,source,translation\na,Bye.,{oops\n";
    Files.writeString(french, rows);
    Run run =
        Run.of(
            "compile", source, "-o", folder.resolve("x"), "--lang=fr=" + french, "--format=sarif");
    assertThat(at(JsonParser.parseString(run.out()), RESULT + HASH))
        .isEqualTo(at(check(rows), RESULT + HASH));
  }

  private JsonElement check(String source) throws IOException {
    Files.writeString(folder.resolve("bye.txt"), source);
    return JsonParser.parseString(Run.of("check", folder, "--format", "sarif").out());
  }

  private static String at(JsonElement log, String path) {
    JsonElement found = log;
    for (String step : path.split("\\.", -1)) {
      found =
          found.isJsonArray()
              ? found.getAsJsonArray().get(Integer.parseInt(step))
              : found.getAsJsonObject().get(step);
      assertWithMessage(path).that(found).isNotNull();
    }
    return found.getAsString();
  }
}
