package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.cli.console.CommandFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NewProjectTest {
  @TempDir Path folder;

  @Test
  void whatItStartsIsSoundAndSpeaks() {
    Path project = folder.resolve("my game/dialogue");
    Run started = Run.of("new", project);
    assertThat(started.out()).contains("  narc say \"" + project + "\" hello --as ferrier\n");
    assertThat(Run.of("say", project, "hello", "--as", "ferrier,fog").out())
        .startsWith("I can't see the far bank");
    assertThat(Run.of("test", project).out()).contains("1 passed, 0 failed");
    Run checked = Run.of("check", project);
    assertThat(checked.err()).isEmpty();
    assertThat(checked.out()).contains("is fine");
  }

  @Test
  void anEmptyFolderIsFilledAndAnyOtherIsLeftAlone() throws IOException {
    assertThat(Run.of("new", folder).exitCode()).isEqualTo(0);
    Path mine = Files.writeString(folder.resolve("hello.txt"), "Mine.\n");
    for (Path taken : List.of(folder, mine)) {
      Run run = Run.of("new", taken);
      assertThat(run.exitCode()).isEqualTo(CommandFailure.USAGE);
      assertThat(run.err()).contains("name a folder that is new or empty");
    }
    assertThat(Files.readString(mine)).isEqualTo("Mine.\n");
  }
}
