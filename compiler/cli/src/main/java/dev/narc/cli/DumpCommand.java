package dev.narc.cli;

import dev.narc.cli.console.Console;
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

  @Parameters(paramLabel = "SRC", description = Projects.SOURCE_OR_TABLES)
  private Path source;

  @Option(names = "--index", description = "Print each concept's index too.")
  private boolean withIndex;

  @Mixin private Allowances allowances;

  DumpCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    new Dump(Projects.open(source, allowances.faults(), console).layout(), console)
        .print(withIndex);
  }
}
