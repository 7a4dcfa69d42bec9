package dev.narc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.console.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The result of one command line. */
record Run(int exitCode, String out, String err) {
  static final Path ROOT = Path.of(System.getProperty("narc.root"));

  static Run of(Object... arguments) {
    return withInput("", arguments);
  }

  static Run withInput(String input, Object... arguments) {
    return reading(new ByteArrayInputStream(input.getBytes(UTF_8)), arguments);
  }

  static Run reading(InputStream in, Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console = Console.of(in, out, err);
    int exitCode =
        Narc.run(console, Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    return new Run(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Returns what a terminal would show, with paths as if the command had run in {@code folder}. */
  static String onScreen(Path folder, String... arguments) {
    ByteArrayOutputStream both = new ByteArrayOutputStream();
    Narc.run(Console.of(new ByteArrayInputStream(new byte[0]), both, both), arguments);
    return relative(both.toString(UTF_8), folder);
  }

  static String relative(String text, Path folder) {
    String shortened = text.replace(folder + File.separator, "");
    return File.separatorChar == '/'
        ? shortened
        : shortened.replaceAll("\\\\(?=\\w+\\.(txt|play))", "/");
  }
}
