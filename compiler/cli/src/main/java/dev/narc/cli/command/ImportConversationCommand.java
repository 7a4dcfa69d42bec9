package dev.narc.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.files.FileKind;
import dev.narc.cli.files.InputFile;
import dev.narc.cli.files.OutputFile;
import dev.narc.formats.ImportedSource;
import dev.narc.formats.conversation.ConversationImport;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "conversation",
    description = "Turn a <conversation> in XML into a talk, named after the file.",
    footer = ImportConversationCommand.EXAMPLE)
final class ImportConversationCommand implements Runnable {
  static final String EXAMPLE = "  narc import conversation inquest.xml -o dialogue";

  private final Console console;

  @Parameters(paramLabel = "FILE", description = "The XML file to read.")
  private Path file;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      required = true,
      description = "The folder to write NAME.txt in. A file that is there is never replaced.")
  private Path folder;

  ImportConversationCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    ImportedSource imported =
        ConversationImport.of(String.valueOf(file.getFileName()), InputFile.bytes(file));
    InputFile.tell(file, imported.notices(), console);
    String source =
        imported
            .source()
            .orElseThrow(() -> new CommandFailure(CommandFailure.CONTENT, "nothing was written"));
    Path output = folder.resolve(imported.name() + ".txt");
    if (Files.exists(output, LinkOption.NOFOLLOW_LINKS)) {
      throw new CommandFailure(
          CommandFailure.USAGE, "will not replace " + output + "; move it, or name another folder");
    }
    OutputFile.claimAsRead(output, FileKind.SOURCE, new byte[0]).write(source.getBytes(UTF_8));
    console.println("wrote the talk `" + imported.name() + "` to " + output);
  }
}
