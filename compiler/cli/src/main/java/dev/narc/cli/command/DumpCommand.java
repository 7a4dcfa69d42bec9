package dev.narc.cli.command;

import dev.narc.cli.console.Console;
import dev.narc.cli.dump.TablesDump;
import dev.narc.cli.project.ProjectLoader;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "dump",
    description = "Print tables as text: names, branches, lines and their ids.",
    footer = "  narc dump build/dialogue.narc")
final class DumpCommand implements Runnable {
  private final Console console;

  @Parameters(paramLabel = "SRC", description = ProjectLoader.SOURCE_OR_TABLES)
  private Path source;

  @Option(names = "--index", description = "Print each concept's index too.")
  private boolean withIndex;

  @Mixin private AllowOption allow;

  DumpCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    new TablesDump(ProjectLoader.open(source, allow.faults(), console).layout(), console)
        .print(withIndex);
  }
}
