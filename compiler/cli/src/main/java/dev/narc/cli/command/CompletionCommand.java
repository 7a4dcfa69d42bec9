package dev.narc.cli.command;

import dev.narc.cli.console.Console;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "completion",
    description = "Print a script that gives bash or zsh completion for narc.",
    footer = "  source <(narc completion)")
final class CompletionCommand implements Runnable {
  private final Console console;

  @Spec private CommandSpec spec;

  CompletionCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    console.println(AutoComplete.bash("narc", spec.root().commandLine()));
  }
}
