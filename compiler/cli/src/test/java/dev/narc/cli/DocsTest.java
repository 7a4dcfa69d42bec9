package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the code blocks of each page, top to bottom. {@code docs/contributors/developing.md} gives
 * their form.
 */
class DocsTest {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\n(.*?)^```$");

  @TempDir Path scratch;
  private Path village;

  /** Whether a file has been written that no command has looked at yet. */
  private boolean unchecked;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(Run.ROOT.resolve("docs"))) {
      Stream<Path> pages = docs.filter(path -> path.toString().endsWith(".md")).sorted();
      return Stream.concat(Stream.of(Run.ROOT.resolve("README.md")), pages).toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void codeBlocksDoWhatTheySay(Path page) throws Exception {
    village = Files.createDirectory(scratch.resolve("village"));
    for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
      switch (block.group(1)) {
        case "narc", "sim" -> write(block.group(2), "// ");
        case "po" -> write(block.group(2), "# ");
        case "xml" -> writeXml(block.group(2));
        case "play" -> replay(block.group(2));
        case "console" -> runCommands(block.group(2));
        case "java" -> runProgram(block.group(2));
        default -> {}
      }
    }
    if (unchecked) {
      assertThat(Run.of("compile", village, "-o", scratch.resolve("last.narc")).err()).isEmpty();
    }
  }

  private void write(String file, String comment) throws IOException {
    Files.writeString(village.resolve(file.substring(comment.length(), file.indexOf('\n'))), file);
    unchecked = true;
  }

  private void writeXml(String file) throws IOException {
    String name = file.substring("<!-- ".length(), file.indexOf(" -->"));
    Files.writeString(village.resolve(name), file.substring(file.indexOf('\n')));
  }

  private void replay(String transcript) throws IOException {
    Path file = Files.writeString(village.resolve("block.play"), transcript);
    assertWithMessage("%s", transcript).that(Run.of("test", village).err()).isEmpty();
    Files.delete(file);
    unchecked = false;
  }

  private void runCommands(String session) {
    for (String step : session.substring("$ ".length()).split("(?m)^\\$ ", -1)) {
      String[] arguments =
          Stream.of(step.substring(0, step.indexOf('\n')).split(" "))
              .skip(1)
              .map(this::located)
              .toArray(String[]::new);
      assertWithMessage("%s", step)
          .that(Run.onScreen(scratch, arguments))
          .isEqualTo(step.substring(step.indexOf('\n') + 1));
    }
    unchecked = false;
  }

  private String located(String argument) {
    if (argument.startsWith("samples/")) {
      return Run.ROOT.resolve(argument).toString();
    }
    return argument.startsWith("village") ? scratch.resolve(argument).toString() : argument;
  }

  private void runProgram(String program) throws Exception {
    Path source = Files.writeString(scratch.resolve("Game.java"), program);
    Javac.compile(source, scratch);
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {scratch.toUri().toURL()}, getClass().getClassLoader())) {
      Object arguments = new String[] {located("village.narc")};
      loader.loadClass("Game").getMethod("main", String[].class).invoke(null, arguments);
    }
  }
}
