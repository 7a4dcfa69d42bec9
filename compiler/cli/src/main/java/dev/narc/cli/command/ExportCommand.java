package dev.narc.cli.command;

import dev.narc.cli.console.Console;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
    name = "export",
    description =
        "Write a project's lines for translators or voice actors, or its names for a game.",
    synopsisSubcommandLabel = "FORMAT",
    commandListHeading = "Formats:%n",
    footer = ExportTranslationCommand.Po.EXAMPLE)
final class ExportCommand {
  private ExportCommand() {}

  static CommandLine withFormats(Console console) {
    return new CommandLine(new ExportCommand())
        .addSubcommand(new ExportTranslationCommand.Po(console))
        .addSubcommand(new ExportTranslationCommand.Xliff(console))
        .addSubcommand(new ExportTranslationCommand.Xlsx(console))
        .addSubcommand(new ExportTranslationCommand.Csv(console))
        .addSubcommand(new ExportVoiceCommand(console))
        .addSubcommand(new ExportNamesCommand(console));
  }
}
