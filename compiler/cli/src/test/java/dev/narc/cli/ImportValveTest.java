package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportValveTest {
  private static final Path ENTRY =
      Run.ROOT.resolve("samples/valve/scripts/talker/response_rules.txt");

  @TempDir Path scratch;

  @Test
  void theSamplePlaysAsTheEngineWould() throws IOException {
    Path project = scratch.resolve("new/crew");
    Run run = Run.of("import", "valve", ENTRY, "-o", project);
    assertThat(run.exitCode()).isEqualTo(0);
    assertThat(Files.readString(project.resolve("import.log")).lines().toList())
        .isEqualTo(run.err().lines().toList());

    Files.copy(Run.ROOT.resolve("samples/valve/watch.play"), project.resolve("watch.play"));
    Run replay = Run.of("test", project);
    assertWithMessage("%s", replay.err()).that(replay.exitCode()).isEqualTo(0);
    assertThat(replay.err()).isEmpty();
  }

  @Test
  void aFolderWithAnyFileIsLeftAlone() throws IOException {
    Path own = Files.writeString(scratch.resolve(".notes"), "mine");
    for (Path output : List.of(scratch, own)) {
      Run run = Run.of("import", "valve", ENTRY, "-o", output);
      assertThat(run.exitCode()).isEqualTo(2);
      assertThat(run.err()).contains("will not overwrite");
    }
    assertThat(scratch.toFile().list()).asList().containsExactly(".notes");
    assertThat(Files.readString(own)).isEqualTo("mine");
  }

  @Test
  void anEmptyFolderIsFilled() {
    assertThat(Run.of("import", "valve", ENTRY, "-o", scratch).exitCode()).isEqualTo(0);
    assertThat(scratch.toFile().list())
        .asList()
        .containsExactly(
            "responses",
            "any-concept.txt",
            "cast.txt",
            "criteria.txt",
            "facts.txt",
            "shared.txt",
            "signals.txt",
            "import.log");
  }

  @Test
  void aRefusalWritesNothing() throws IOException {
    Path entry = scratch.resolve("rules.txt");
    refused("\n#include rules.txt", "rules.txt:2: error: the includes go round in a circle", entry);
    refused("#include ../rules.txt", "rules.txt:1: error: `../rules.txt` leads outside", entry);
    refused("Dear diary,", "leads to no rule", entry);
    assertThat(
            Run.of("import", "valve", entry, "-o", scratch.resolve("out"), "--encoding", "runes")
                .err())
        .contains("no encoding called `runes`");
    assertThat(
            Run.of("import", "valve", scratch.resolve("gone.txt"), "-o", scratch.resolve("out"))
                .exitCode())
        .isEqualTo(2);
    assertThat(scratch.toFile().list()).asList().containsExactly("rules.txt");
  }

  private void refused(String text, String cause, Path entry) throws IOException {
    Run run =
        Run.of("import", "valve", Files.writeString(entry, text), "-o", scratch.resolve("out"));
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains(cause);
  }
}
