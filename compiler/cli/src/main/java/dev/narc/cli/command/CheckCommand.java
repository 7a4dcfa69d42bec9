package dev.narc.cli.command;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.console.CountFormat;
import dev.narc.cli.project.ProjectLoader;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.proof.Proofs;
import dev.narc.compiler.since.SaveLosses;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description =
        "Report every mistake in a project, and what can be proved of it: branches that never win, gaps, and names that nothing reads.",
    footer = {
      "  narc check dialogue",
      "  narc check dialogue --strict --format json",
      "  narc check dialogue --since shipped.narc"
    })
final class CheckCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "SRC", arity = "1..*", description = ProjectLoader.SOURCE)
  private List<Path> sources;

  @Option(
      names = "--since",
      paramLabel = "FILE",
      description = "Tables that have shipped. Also list what their saves would lose or replay.")
  private @Nullable Path since;

  @Mixin private ReportOptions reportOptions;
  @Mixin private AllowOption allow;

  CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    List<Diagnostic> diagnostics = new ArrayList<>();
    Set<Fault> allowed = allow.faults();
    boolean allRead = true;
    if (since != null && sources.size() > 1) {
      throw new CommandFailure(
          CommandFailure.USAGE, "--since compares one project with its tables, so give one SRC");
    }
    for (Path source : sources) {
      try {
        diagnostics.addAll(check(source, allowed));
      } catch (CommandFailure unreadable) {
        console.tell("narc: " + unreadable.getMessage());
        allRead = false;
      }
    }
    int verdict = reportOptions.report(diagnostics, console) ? 0 : CommandFailure.CONTENT;
    return allRead ? verdict : CommandFailure.USAGE;
  }

  private List<Diagnostic> check(Path source, Set<Fault> allowed) {
    Layout shipped = since == null ? null : ProjectLoader.load(since).layout();
    Compilation compilation = ProjectLoader.compile(source, allowed);
    List<Diagnostic> all = new ArrayList<>(compilation.diagnostics());
    compilation.project().ifPresent(project -> all.addAll(Proofs.of(project, allowed)));
    if (shipped != null) {
      compilation
          .project()
          .ifPresent(
              project ->
                  all.addAll(SaveLosses.of(shipped, String.valueOf(since), project, allowed)));
    }
    all.sort(Comparator.comparing(Diagnostic::span, Span.ORDER));
    if (reportOptions.isForPeople() && all.isEmpty()) {
      Layout layout = TableFile.read(compilation.tables(true).orElseThrow());
      console.println(source + " is fine: " + CountFormat.size(layout));
      if (since != null) {
        console.println("Saves of " + since + " lose nothing.");
      }
    }
    return all;
  }
}
