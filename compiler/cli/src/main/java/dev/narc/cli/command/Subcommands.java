package dev.narc.cli.command;

import dev.narc.cli.console.Console;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;

/** The list of commands, in the order of the help. */
public final class Subcommands {
  private Subcommands() {}

  /**
   * Adds the command that the first word names, or all of them if it names none. picocli is slow to
   * read each command's options.
   */
  public static void addTo(CommandLine root, Console console, String firstWord) {
    Map<String, Supplier<Object>> standalone = new LinkedHashMap<>();
    standalone.put("new", () -> new NewCommand(console));
    standalone.put("say", () -> new SayCommand(console));
    standalone.put("repl", () -> new ReplCommand(console));
    standalone.put("check", () -> new CheckCommand(console));
    standalone.put("test", () -> new TestCommand(console));
    standalone.put("simulate", () -> new SimulateCommand(console));
    standalone.put("replay", () -> new ReplayCommand(console));
    standalone.put("playground", () -> new PlaygroundCommand(console));
    standalone.put("compile", () -> new CompileCommand(console));
    standalone.put("dump", () -> new DumpCommand(console));
    standalone.put("ids", () -> new IdsCommand(console));
    standalone.put("export", () -> ExportCommand.withFormats(console));
    standalone.put("import", () -> ImportCommand.withFormats(console));
    standalone.put("lsp", () -> new LspCommand(console));

    Supplier<Object> named = standalone.get(firstWord);
    if (named != null) {
      root.addSubcommand(named.get());
    } else {
      standalone.values().forEach(command -> root.addSubcommand(command.get()));
      root.addSubcommand(new CompletionCommand(console));
      root.addSubcommand(new CommandLine.HelpCommand());
    }
  }
}
