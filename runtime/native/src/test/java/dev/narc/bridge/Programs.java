package dev.narc.bridge;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.Narc;
import dev.narc.cli.console.Console;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs narc, and the programs that the Makefile has built. */
final class Programs {
  static final Path ROOT = Path.of(System.getProperty("narc.root"));
  static final Path TARGET = Path.of("target").toAbsolutePath();
  static final Path DIST = TARGET.resolve("dist");

  /** Only so that a hang ends the build. */
  private static final int PATIENCE_MINUTES = 10;

  private Programs() {}

  /** Compiles a project into a folder, with a pack, and returns the tables. */
  static Path compile(Path project, Path folder) {
    Path tables = folder.resolve("village.narc");
    Console console = Console.of(InputStream.nullInputStream(), System.out, System.err);
    String[] arguments = {"compile", project.toString(), "-o", "" + tables, "--lang", "pseudo"};
    assertWithMessage("%s", project).that(Narc.run(console, arguments)).isEqualTo(0);
    return tables;
  }

  static Path packOf(Path tables) {
    return tables.resolveSibling("village.pseudo.narc");
  }

  /** Runs a command that must succeed, and returns all that it printed. */
  static String run(Object... command) throws IOException, InterruptedException {
    Path log = Files.createTempFile(TARGET, "printed", ".txt");
    ProcessBuilder builder = new ProcessBuilder(Stream.of(command).map(Object::toString).toList());
    builder.environment().put("LD_LIBRARY_PATH", DIST.toString());
    Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
      process.destroyForcibly();
    }
    String printed = new String(Files.readAllBytes(log), UTF_8);
    Files.delete(log);
    String end = printed.substring(Math.max(0, printed.length() - 8_000));
    assertWithMessage("%s:\n%s", builder.command(), end).that(process.waitFor()).isEqualTo(0);
    return printed;
  }
}
