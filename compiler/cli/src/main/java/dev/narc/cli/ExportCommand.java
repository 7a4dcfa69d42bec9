package dev.narc.cli;

import dev.narc.cli.console.Console;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
    name = "export",
    description = "Write a project's lines for translators or voice actors.",
    synopsisSubcommandLabel = "FORMAT",
    commandListHeading = "Formats:%n")
final class ExportCommand {
  private ExportCommand() {}

  static CommandLine withFormats(Console console) {
    return new CommandLine(new ExportCommand());
  }
}
