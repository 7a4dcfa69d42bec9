package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.runtime.World;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds {@code samples/java} against the runtime alone, and runs it on {@code samples/squad}. */
class SampleGameTest {
  @TempDir Path folder;

  @Test
  void itPrintsSubtitlesGoesOnFromItsSaveAndRecordsBothRuns() throws Exception {
    String runtime =
        Path.of(World.class.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
    Javac.compile(Run.ROOT.resolve("samples/java/Dungeon.java"), folder, runtime);
    assertThat(
            Run.of("compile", Run.ROOT.resolve("samples/squad"), "-o", folder.resolve("squad.narc"))
                .exitCode())
        .isEqualTo(0);

    List<String> first = play(runtime);
    assertThat(first.get(0)).startsWith("00:00 ");
    assertThat(first.stream().filter(line -> line.matches("\\d\\d:\\d\\d +[^ (].*: .+")).count())
        .isAtLeast(30);
    assertThat(first.stream().anyMatch(line -> line.contains("is cut off"))).isTrue();
    List<String> second = play(runtime);
    assertThat(second.get(0)).startsWith("1");

    Run replay =
        Run.of("replay", Run.ROOT.resolve("samples/squad"), folder.resolve("playtest.rec"));
    assertThat(replay.err()).isEmpty();
    assertThat(wordsIn(replay.out().lines()))
        .isEqualTo(wordsIn(Stream.concat(first.stream(), second.stream())));
  }

  private List<String> play(String runtime) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder command =
        new ProcessBuilder(
                java,
                "-cp",
                runtime + File.pathSeparator + ".",
                "Dungeon",
                "squad.narc",
                "game.sav",
                "playtest.rec")
            .directory(folder.toFile())
            .redirectError(folder.resolve("problems").toFile());
    command.environment().remove("JAVA_TOOL_OPTIONS");
    Process game = command.start();
    String out = new String(game.getInputStream().readAllBytes(), UTF_8);
    assertThat(game.waitFor()).isEqualTo(0);
    assertThat(Files.readString(folder.resolve("problems"))).isEmpty();
    return out.lines().toList();
  }

  /**
   * Returns what is said in a transcript, without the times and the speakers. A save may be in
   * mid-line.
   */
  private static List<String> wordsIn(Stream<String> lines) {
    return lines
        .map(line -> line.replaceFirst("\\((\\w+) is saying(.*)\\)$", "$1$2"))
        .filter(line -> line.matches(" *[\\d:.]+ +[^ (].*: .+"))
        .map(line -> line.substring(line.indexOf(": ")))
        .toList();
  }
}
