package dev.narc.csharp;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.cli.Narc;
import dev.narc.cli.console.Console;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs narc, .NET and Mono, which only the profile {@code engines} promises. */
final class Programs {
  /** The system property that the profile sets. */
  static final String ENGINES = "narc.engines";

  static final Path ROOT = Path.of(System.getProperty("narc.root"));
  static final Path DOTNET = Path.of("dotnet").toAbsolutePath();
  static final Path TARGET = Path.of("target").toAbsolutePath();

  private Programs() {}

  /** Compiles a project to tables, with a pack of the pseudo-language beside them. */
  static Path compile(Path project, Path tables) {
    Console console = Console.of(InputStream.nullInputStream(), System.out, System.err);
    assertWithMessage("%s", project)
        .that(
            Narc.run(
                console,
                new String[] {"compile", "" + project, "-o", "" + tables, "--lang", "pseudo"}))
        .isEqualTo(0);
    return tables;
  }

  /** Runs a command that must succeed on some input, and returns all that it printed. */
  static String run(String input, Object... command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(Stream.of(command).map(Object::toString).toList())
            .redirectErrorStream(true)
            .start();
    try (OutputStream in = process.getOutputStream()) {
      in.write(input.getBytes(StandardCharsets.UTF_8));
    }
    String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertWithMessage("%s:\n%s", List.of(command), printed).that(process.waitFor()).isEqualTo(0);
    return printed;
  }
}
