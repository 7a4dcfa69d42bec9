package dev.narc.cli.command;

import dev.narc.cli.console.Console;
import dev.narc.lsp.Server;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "lsp",
    description = "Serve an editor, by the Language Server Protocol on standard input and output.",
    footer = "  narc lsp")
final class LspCommand implements Callable<Integer> {
  private final Console console;

  @Option(names = "--stdio", description = "Changes nothing. Some editors always pass it.")
  boolean stdio;

  LspCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    return Server.serve(console.in(), console.bytes());
  }
}
