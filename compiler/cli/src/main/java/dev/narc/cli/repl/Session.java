package dev.narc.cli.repl;

import dev.narc.compiler.command.CommandCompiler;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.syntax.Legibility;
import dev.narc.driver.Driver;
import dev.narc.driver.Output;
import dev.narc.runtime.table.Layout;
import java.util.ArrayList;
import java.util.List;

/** One world, and the commands that have been given to it. */
public final class Session {
  private final Layout layout;
  private final CommandCompiler compiler;
  private final Driver driver;

  /** What a command printed. Each diagnostic that is an error is among the outputs too. */
  record Result(List<Output> outputs, List<Diagnostic> diagnostics) {
    boolean failed() {
      return outputs.stream().anyMatch(output -> output.kind() == Output.Kind.ERROR);
    }
  }

  public Session(Layout layout, long seed) {
    this.layout = layout;
    this.compiler = new CommandCompiler(layout);
    this.driver = new Driver(layout, seed);
  }

  Layout layout() {
    return layout;
  }

  CommandCompiler compiler() {
    return compiler;
  }

  Result run(SourceLine line) {
    Diagnostics diagnostics = new Diagnostics();
    List<Output> outputs = new ArrayList<>();
    compiler.compile(line, diagnostics).ifPresent(command -> outputs.addAll(driver.run(command)));
    return result(outputs, diagnostics);
  }

  /** Runs a line that was typed or piped in, and so belongs to no file. */
  Result run(byte[] typed, int number) {
    SourceFile input = new SourceFile("<input>", "<input>", typed);
    SourceLine line = input.firstLine();
    Diagnostics diagnostics = new Diagnostics();
    return Legibility.check(input, diagnostics)
        ? run(new SourceLine(input, number, line.start(), line.end()))
        : result(new ArrayList<>(), diagnostics);
  }

  private static Result result(List<Output> outputs, Diagnostics diagnostics) {
    List<Diagnostic> reported = diagnostics.sorted();
    reported.stream()
        .filter(Diagnostic::isError)
        .forEach(error -> outputs.add(Output.error(error.message())));
    return new Result(outputs, reported);
  }
}
