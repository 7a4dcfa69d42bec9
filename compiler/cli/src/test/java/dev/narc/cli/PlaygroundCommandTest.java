package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaygroundCommandTest {
  @TempDir Path project;
  @TempDir Path site;

  @Test
  void thePageHoldsTheSourceAndTheTranscriptsAsText() throws IOException {
    String source = "</script><!-- $1 Ærø.\r\n";
    Files.writeString(project.resolve("bye.txt"), "\uFEFF" + source);
    Files.writeString(project.resolve("bye.play"), "> say player bye\n");
    Files.writeString(project.resolve("budget.csv"), "secret");
    Files.writeString(project.resolve(".draft.txt"), "secret");

    assertThat(Run.of("playground", project, "-o", site).out()).contains("with 2 files");

    String page = Files.readString(site.resolve("index.html"));
    int start = page.indexOf('>', page.indexOf("id=\"project-data\"")) + 1;
    JsonObject files =
        JsonParser.parseString(page.substring(start, page.indexOf('<', start)))
            .getAsJsonObject()
            .getAsJsonObject("files");
    assertThat(files.keySet()).containsExactly("bye.txt", "bye.play");
    assertThat(files.get("bye.txt").getAsString()).isEqualTo(source);
  }

  @Test
  void aProjectThatCouldNotBePlayedIsRefused() throws IOException {
    Files.writeString(project.resolve("bye.txt"), "Bye {");
    assertRefused("bye.txt:1");
    Files.writeString(project.resolve("bye.txt"), "Bye.");
    Files.writeString(project.resolve("bye.play"), "// Ærø", ISO_8859_1);
    assertRefused("bye.play:1");
    Files.write(project.resolve("bye.play"), new byte[17 << 20]);
    assertRefused("takes up to 16 MB");
  }

  @Test
  void aFileIsNotTakenForTheFolder() {
    Run run = Run.of("playground", "-o", site.resolve("mine.html"));
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("takes a folder");
  }

  private void assertRefused(String message) {
    Run run = Run.of("playground", project, "-o", site);
    assertThat(run.err()).contains(message);
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(Files.exists(site.resolve("index.html"))).isFalse();
  }
}
