package dev.narc.cli.command;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.console.CountFormat;
import dev.narc.cli.project.DiskWorkspace;
import dev.narc.cli.project.ProjectLanguages;
import dev.narc.cli.project.ProjectLoader;
import dev.narc.cli.repl.PipedRepl;
import dev.narc.cli.repl.TerminalRepl;
import dev.narc.compiler.session.ReplSession;
import dev.narc.compiler.session.TranscriptSyntax;
import dev.narc.runtime.core.table.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "repl",
    description = {
      "Make a cast, try lines, and ask why.",
      "With commands piped in, it prints a transcript that `narc test` can replay."
    },
    footer = {"  narc repl dialogue", "  narc repl dialogue < commands > dialogue/farewells.play"})
final class ReplCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "SRC", description = ProjectLoader.SOURCE_OR_TABLES)
  private Path source;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Where the dice start (default: anywhere at a terminal, and otherwise 0).")
  private @Nullable Long seed;

  @Option(
      names = "--after",
      paramLabel = "FILE",
      description = "Run the commands of a .play file first, such as one that lays out a level.")
  private @Nullable Path after;

  @Option(
      names = "--lang",
      paramLabel = ProjectLanguages.LABEL,
      description =
          "Start in a translation, such as fr or pseudo. Repeat it to name more files for `language`.")
  private List<String> languageOptions = new ArrayList<>();

  @Mixin private AllowOption allow;

  ReplCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    List<String> opening = new ArrayList<>(opening());
    ProjectLanguages languages = new ProjectLanguages(source, languageOptions, allow.faults());
    languages.asked().stream().findFirst().ifPresent(code -> opening.add(0, "> language " + code));
    DiskWorkspace workspace = new DiskWorkspace(source, allow.faults(), languages);
    Layout layout = ProjectLoader.open(source, allow.faults(), console).layout();
    if (!console.interactive()) {
      if (seed != null && seed != 0) {
        // A transcript is replayed from seed 0, so it must say where the dice went from there.
        opening.add(0, "> seed " + seed);
      }
      return PipedRepl.run(new ReplSession(layout, 0, workspace, languages), opening, console)
          ? 0
          : CommandFailure.CONTENT;
    }
    long start = seed != null ? seed : ThreadLocalRandom.current().nextInt(10_000);
    String greeting =
        source
            + ": "
            + CountFormat.size(layout)
            + ", seed "
            + start
            + ". Type `help`, or press Tab.";
    TerminalRepl.run(
        new ReplSession(layout, start, workspace, languages), console, greeting, opening);
    return 0;
  }

  private List<String> opening() {
    try {
      return after == null ? List.of() : TranscriptSyntax.commands(Files.readString(after));
    } catch (IOException e) {
      throw CommandFailure.reading(String.valueOf(after), e);
    }
  }
}
