package dev.narc.compiler.syntax;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.source.SourceLine;
import dev.narc.grammar.NarcParser;
import java.util.Optional;

/** Parses a command of the REPL. */
public final class CommandParser {
  private CommandParser() {}

  /** Returns nothing for a broken line, and for a blank one or a comment. */
  public static Optional<ParsedCommand> parse(SourceLine line, Diagnostics diagnostics) {

    NarcParser.CommandLineContext tree = new LineParser(diagnostics).command(line);
    return tree == null || tree.command() == null
        ? Optional.empty()
        : Optional.of(new CommandConverter(new ExpressionConverter(line)).parsed(tree.command()));
  }
}
