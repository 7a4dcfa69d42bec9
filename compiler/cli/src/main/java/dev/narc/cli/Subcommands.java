package dev.narc.cli;

import dev.narc.cli.console.Console;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;

/** The list of commands, in the order of the help. */
final class Subcommands {
  private Subcommands() {}

  /** Adds only what the first word needs, since picocli is slow to read each command's options. */
  static void addTo(CommandLine root, Console console, String firstWord) {
    Map<String, Supplier<Object>> standalone = new LinkedHashMap<>();
    standalone.put("say", () -> new SayCommand(console));
    standalone.put("repl", () -> new ReplCommand(console));
    standalone.put("check", () -> new CheckCommand(console));
    standalone.put("test", () -> new TestCommand(console));
    standalone.put("simulate", () -> new SimulateCommand(console));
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
