package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.compiler.diagnostic.DiagnosticLimit.PER_FILE;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every way of showing diagnostics bounds those of one file, and leaves the other files' alone. */
class ManyDiagnosticsTest {
  private static final String NOTE = "this file has 1,000 more errors and 0 more warnings";

  @TempDir Path project;

  @BeforeEach
  void writeStrayLog() throws IOException {
    Files.writeString(project.resolve("log.txt"), "{\"level\": 1}\n".repeat(PER_FILE + 1000));
    Files.writeString(project.resolve("talk.txt"), "{oops\n");
  }

  @Test
  void theSummaryStillCountsThemAll() {
    Run run = Run.of("check", project);
    assertShowsBoundedText(run.err());
    assertThat(run.err()).contains("narc: 1201 errors, 0 warnings");
  }

  @Test
  void theOtherCommandsAreBoundedToo() {
    assertShowsBoundedText(Run.of("say", project, "talk").err());
    assertShowsBoundedText(Run.withInput("", "repl", project).err());
  }

  @Test
  void jsonHasTheNoteAfterTheFilesOthers() {
    JsonArray all =
        JsonParser.parseString(Run.of("check", project, "--format", "json").out()).getAsJsonArray();
    assertThat(all).hasSize(PER_FILE + 2);
    JsonObject note = all.get(PER_FILE).getAsJsonObject();
    assertThat(note.get("severity").getAsString()).isEqualTo("note");
    assertThat(note.get("line").getAsInt()).isEqualTo(PER_FILE + 1);
    assertThat(note.get("message").getAsString()).contains(NOTE);
  }

  @Test
  void sarifHasTheNoteAndItsRule() {
    JsonObject log =
        JsonParser.parseString(Run.of("check", project, "--format", "sarif").out())
            .getAsJsonObject();
    JsonObject run = log.getAsJsonArray("runs").get(0).getAsJsonObject();
    JsonArray results = run.getAsJsonArray("results");
    assertThat(results).hasSize(PER_FILE + 2);
    assertThat(results.get(PER_FILE).getAsJsonObject().get("level").getAsString())
        .isEqualTo("note");
    assertThat(run.get("tool").toString()).contains("\"id\":\"N501\"");
  }

  @Test
  void errorsAreShownBeforeEarlierWarnings() throws IOException {
    Files.delete(project.resolve("talk.txt"));
    Files.writeString(project.resolve("log.txt"), "me: Hi.\n".repeat(PER_FILE) + "{oops\n");
    String printed = Run.of("check", project).err();
    assertThat(labels(printed).subList(PER_FILE - 2, PER_FILE + 1))
        .containsExactly("warning", "error", "note")
        .inOrder();
    assertThat(printed).contains("0 more errors and 1 more warning,");
  }

  @Test
  void aFileAtTheLimitHasNoNoteAndOnePastItStillCompiles() throws IOException {
    Files.delete(project.resolve("talk.txt"));
    Files.writeString(project.resolve("log.txt"), "me: Hi.\n".repeat(PER_FILE));
    assertThat(labels(Run.of("check", project).err())).doesNotContain("note");
    Files.writeString(project.resolve("log.txt"), "me: Hi.\n".repeat(PER_FILE + 1));
    Run run = Run.of("compile", project, "-o", project.resolve("log.narc"));
    assertThat(labels(run.err())).contains("note");
    assertThat(Files.exists(project.resolve("log.narc"))).isTrue();
  }

  private static void assertShowsBoundedText(String printed) {
    assertThat(labels(printed)).hasSize(PER_FILE + 2);
    assertThat(printed).contains("note[N501]: " + NOTE);
    assertThat(printed).contains("talk.txt:1:1: error");
  }

  private static List<String> labels(String printed) {
    return Pattern.compile("(\\w+)\\[N\\d+]:")
        .matcher(printed)
        .results()
        .map(label -> label.group(1))
        .toList();
  }
}
