package dev.narc.cli;

import dev.narc.cli.console.Console;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.ir.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Report every mistake in a project, and write nothing.",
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
    for (Path source : sources) {
      Compilation compilation = Projects.compile(source, allowances.faults());
      diagnostics.addAll(compilation.diagnostics());
      if (reporting.isForPeople() && compilation.diagnostics().isEmpty()) {
        console.println(source + " is fine: " + size(compilation.project().orElseThrow()));
      }
    }
    return reporting.report(diagnostics, console) ? 0 : Failure.CONTENT;
  }

  private static String size(Project project) {
    long lines = project.branches().stream().mapToLong(branch -> branch.lines().size()).sum();
    return Words.size(project.names().concepts(), project.branches().size(), lines);
  }
}
