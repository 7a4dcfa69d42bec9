package dev.narc.cli.command;

import dev.narc.cli.console.Console;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
    name = "import",
    description = "Turn another tool's file into narc source.",
    synopsisSubcommandLabel = "FORMAT",
    commandListHeading = "Formats:%n",
    footer = {ImportConversationCommand.EXAMPLE, ImportValveCommand.EXAMPLE})
final class ImportCommand {
  private ImportCommand() {}

  static CommandLine withFormats(Console console) {
    return new CommandLine(new ImportCommand())
        .addSubcommand(new ImportConversationCommand(console))
        .addSubcommand(new ImportValveCommand(console));
  }
}
