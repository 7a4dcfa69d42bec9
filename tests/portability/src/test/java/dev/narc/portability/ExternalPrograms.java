package dev.narc.portability;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs the other platforms' programs, which only the profile {@code engines} promises. */
final class ExternalPrograms {
  /** The system property that the profile sets. */
  static final String ENGINES = "narc.engines";

  static final Path TARGET = Path.of("target").toAbsolutePath();

  private ExternalPrograms() {}

  /**
   * Runs a program at the checkout's root, and returns the lines that it prints. It must succeed.
   */
  static List<String> output(List<String> command) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(TestProjects.ROOT.toFile());
    builder.environment().put("LD_LIBRARY_PATH", "runtime/native/target/dist");
    Process process = builder.redirectErrorStream(true).start();
    String text = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage(
            "%s ended with: %s", command.get(0), text.substring(Math.max(0, text.length() - 2000)))
        .that(process.waitFor())
        .isEqualTo(0);
    return text.isEmpty()
        ? List.of()
        : List.of(text.substring(0, text.length() - 1).split("\n", -1));
  }

  /**
   * Compares long lists, and tells only of their first difference. An answer may hold line breaks.
   */
  static void assertSame(String what, List<String> printed, List<String> answers) {
    List<String> expected =
        answers.stream().flatMap(answer -> Stream.of(answer.split("\n", -1))).toList();
    for (int i = 0; i < Math.min(printed.size(), expected.size()); i++) {
      if (!printed.get(i).equals(expected.get(i))) {
        assertWithMessage("line %s of %s", i + 1, what)
            .that(printed.get(i))
            .isEqualTo(expected.get(i));
      }
    }
    assertWithMessage("the lines of %s", what).that(printed.size()).isEqualTo(expected.size());
  }
}
