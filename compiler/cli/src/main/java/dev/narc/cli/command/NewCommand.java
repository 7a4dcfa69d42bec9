package dev.narc.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.console.Console;
import dev.narc.cli.files.NewFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Starts a project from a few small files that run, and whose comments explain them. */
@Command(
    name = "new",
    description = "Start a small project that runs.",
    footer = "  narc new dialogue")
final class NewCommand implements Runnable {
  private static final List<String> FILES =
      List.of("cast.txt", "hello.txt", "ferry.txt", "ferry.play");

  /** Matches a path that needs no quotation marks in a terminal. */
  private static final Pattern PLAIN_PATH = Pattern.compile("[\\p{L}\\p{N}_./\\\\:-]+");

  private final Console console;

  @Parameters(
      paramLabel = "DIR",
      description = "The folder to start it in. It must be new or empty.")
  private Path folder;

  NewCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    NewFolder.check(folder);
    NewFolder.write(
        folder, FILES.stream().collect(Collectors.toMap(name -> name, NewCommand::starter)));
    String typed =
        PLAIN_PATH.matcher(folder.toString()).matches() ? folder.toString() : "\"" + folder + "\"";
    console.println(
        "wrote "
            + String.join(", ", FILES)
            + " to "
            + folder
            + ". Read them, change them, and try:");
    console.println("  narc say " + typed + " hello --as ferrier");
    console.println("  narc test " + typed);
    console.println("  narc repl " + typed);
  }

  private static String starter(String name) {
    try (InputStream file = NewCommand.class.getResourceAsStream("starter/" + name)) {
      return new String(Objects.requireNonNull(file, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
