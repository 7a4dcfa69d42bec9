package dev.narc.bridge;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.bridge.Programs.DIST;
import static dev.narc.bridge.Programs.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Builds and runs the programs of {@code docs/programmers/c.md}, against what is in {@code dist}.
 */
class ManualTest {
  @TempDir Path folder;
  private Path tables;

  @BeforeEach
  void compile() throws IOException {
    tables = Programs.compile(written("narc", "bye.txt"), folder);
  }

  @ParameterizedTest
  @CsvSource({"gcc, -std=c99, game.c", "g++, -std=c++11, game.cpp"})
  void theProgramInCPrintsWhatThePageSays(String compiler, String standard, String name)
      throws Exception {
    Path game = folder.resolve("game");
    List<Object> command =
        List.of(
            compiler,
            standard,
            "-pedantic",
            "-Wall",
            "-Wextra",
            "-Werror",
            "-I" + DIST,
            written("c", name),
            "-L" + DIST,
            "-lnarc",
            "-o",
            game);
    run(command.toArray());
    assertThat(run(game, tables)).isEqualTo(block("text"));
  }

  private Path written(String language, String name) throws IOException {
    return Files.writeString(folder.resolve(name), block(language));
  }

  private static String block(String language) throws IOException {
    return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```$")
        .matcher(Files.readString(Programs.ROOT.resolve("docs/programmers/c.md")))
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }
}
