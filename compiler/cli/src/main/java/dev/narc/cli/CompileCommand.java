package dev.narc.cli;

import dev.narc.cli.console.Console;
import dev.narc.compiler.Compilation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compile",
    description = "Build the tables that a game loads. On any failure the old file stays whole.",
    footer = "  narc compile dialogue -o build/dialogue.narc --strict")
final class CompileCommand implements Callable<Integer> {
  private static final long POLL_MILLIS = 250;

  private final Console console;

  @Parameters(paramLabel = "SRC", description = Projects.SOURCE)
  private Path source;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The .narc file to write.")
  private Path output;

  @Option(names = "--strip", description = "Leave out file names, line numbers and header texts.")
  private boolean strip;

  @Option(names = "--watch", description = "Build again whenever a source file changes.")
  private boolean watch;

  @Mixin private Reporting reporting;
  @Mixin private Allowances allowances;

  CompileCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    String target = (Files.isRegularFile(output) ? output.toRealPath() : output).toString();
    if (Projects.isSourceName(target)) {
      throw new Failure(
          Failure.USAGE, "will not write tables to " + target + "; name a .narc file");
    }
    List<Object> built = watch ? Projects.fingerprint(source) : List.of();
    boolean succeeded = build();
    while (watch) {
      console.tell(succeeded ? "narc: wrote " + output + "; watching" : "narc: watching");
      built = awaitChange(built);
      succeeded = rebuild();
    }
    return succeeded ? 0 : Failure.CONTENT;
  }

  private boolean build() throws IOException {
    Compilation compilation = Projects.compile(source, allowances.faults());
    boolean passes = reporting.report(compilation.diagnostics(), console);
    if (passes) {
      AtomicFile.write(output, compilation.tables(strip).orElseThrow());
    }
    return passes;
  }

  /** A file may vanish or be locked for a moment while an editor saves it. */
  private boolean rebuild() throws IOException {
    try {
      return build();
    } catch (Failure failure) {
      console.tell("narc: " + failure.getMessage());
      return false;
    }
  }

  /** Polling also works on shared drives and in containers, where file events do not arrive. */
  private List<Object> awaitChange(List<Object> known) throws InterruptedException {
    List<Object> current = known;
    while (current.equals(known)) {
      Thread.sleep(POLL_MILLIS);
      current = Projects.fingerprint(source);
    }
    return current;
  }
}
