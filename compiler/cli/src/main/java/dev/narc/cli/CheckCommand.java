package dev.narc.cli;

import dev.narc.cli.console.Console;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.proof.Proofs;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.table.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description =
        "Report every mistake in a project, and what can be proved of it: branches that never win, gaps, and names that nothing reads.",
    footer = {"  narc check dialogue", "  narc check dialogue --strict --format json"})
final class CheckCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "SRC", arity = "1..*", description = Projects.SOURCE)
  private List<Path> sources;

  @Mixin private Reporting reporting;
  @Mixin private Allowances allowances;

  CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    List<Diagnostic> diagnostics = new ArrayList<>();
    Set<Fault> allowed = allowances.faults();
    boolean allRead = true;
    for (Path source : sources) {
      try {
        diagnostics.addAll(check(source, allowed));
      } catch (Failure unreadable) {
        console.tell("narc: " + unreadable.getMessage());
        allRead = false;
      }
    }
    int verdict = reporting.report(diagnostics, console) ? 0 : Failure.CONTENT;
    return allRead ? verdict : Failure.USAGE;
  }

  private List<Diagnostic> check(Path source, Set<Fault> allowed) {
    Compilation compilation = Projects.compile(source, allowed);
    List<Diagnostic> all = new ArrayList<>(compilation.diagnostics());
    compilation.project().ifPresent(project -> all.addAll(Proofs.of(project, allowed)));
    all.sort(Comparator.comparing(Diagnostic::span, Span.ORDER));
    if (reporting.isForPeople() && all.isEmpty()) {
      Layout layout = Layout.read(compilation.tables(true).orElseThrow());
      console.println(source + " is fine: " + Words.size(layout));
    }
    return all;
  }
}
