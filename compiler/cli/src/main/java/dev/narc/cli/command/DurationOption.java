package dev.narc.cli.command;

import dev.narc.compiler.command.CommandCompiler;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.source.SourceFile;
import dev.narc.driver.Command.Wait;
import dev.narc.driver.KnownNames;
import dev.narc.runtime.core.table.Layout;
import java.util.Optional;

/**
 * Reads an option's duration as the REPL's {@code wait} would, so that there is only one syntax.
 */
final class DurationOption {
  private DurationOption() {}

  static Optional<Long> millis(String duration, Layout layout) {
    SourceFile command = SourceFile.of("<option>", "wait " + duration);
    return new CommandCompiler(layout, KnownNames.NOBODY)
        .compile(command.firstLine(), new Diagnostics())
        .filter(Wait.class::isInstance)
        .map(wait -> ((Wait) wait).millis());
  }
}
