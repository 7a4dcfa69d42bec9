package dev.narc.cli.command;

import dev.narc.cli.console.Console;
import dev.narc.cli.console.JsonReport;
import dev.narc.cli.console.SarifReport;
import dev.narc.cli.console.TextReport;
import dev.narc.cli.project.ProjectLoader;
import dev.narc.compiler.diagnostic.Diagnostic;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Option;

/**
 * The options {@code --strict} and {@code --format}, which say what fails a command and how its
 * diagnostics are printed.
 */
final class ReportOptions {
  enum Format {
    TEXT,
    JSON,
    SARIF
  }

  @Option(names = "--strict", description = "Fail on warnings too.")
  private boolean strict;

  @Option(
      names = "--format",
      paramLabel = "text|json|sarif",
      description = "With json or sarif, diagnostics go to standard output.")
  private Format format = Format.TEXT;

  /** Prints the diagnostics, and returns whether they let the command succeed. */
  boolean report(List<Diagnostic> diagnostics, Console console) throws IOException {
    boolean passes = diagnostics.stream().noneMatch(each -> strict || each.isError());
    if (format == Format.JSON) {
      JsonReport.print(diagnostics, console);
    } else if (format == Format.SARIF) {
      SarifReport.print(diagnostics, console);
    } else if (!diagnostics.isEmpty()) {
      TextReport.print(diagnostics, console);
      console.tell("narc: " + ProjectLoader.summary(diagnostics));
    }
    return passes;
  }

  boolean isForPeople() {
    return format == Format.TEXT;
  }
}
