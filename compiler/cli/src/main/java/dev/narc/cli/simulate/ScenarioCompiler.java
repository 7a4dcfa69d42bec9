package dev.narc.cli.simulate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.command.CommandCompiler;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.driver.Command;
import dev.narc.driver.Driver;
import dev.narc.runtime.core.table.Layout;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Compiles the commands of one scenario, for all of its playthroughs at once. */
final class ScenarioCompiler {
  private static final int MOST_KEPT = 50_000;

  private final CommandCompiler compiler;
  private final Map<String, Command> kept = new HashMap<>();
  private final Set<Diagnostic> warnings = new LinkedHashSet<>();

  ScenarioCompiler(Layout layout) {
    this.compiler = new CommandCompiler(layout, new Driver(layout, 0).knownNames());
  }

  /**
   * Compiles a command, with its alternatives already chosen. A mistake is reported at the
   * scenario's line {@code origin}.
   */
  synchronized Command compile(String text, SourceLine origin) {
    Command known = kept.get(text);
    if (known != null) {
      return known;
    }
    byte[] bytes = text.getBytes(UTF_8);
    SourceFile file = new SourceFile(origin.file().name(), origin.file().path(), bytes);
    Diagnostics diagnostics = new Diagnostics();
    Optional<Command> command =
        compiler.compile(new SourceLine(file, origin.number(), 0, bytes.length), diagnostics);
    if (diagnostics.hasErrors()) {
      throw new ScenarioException(file, diagnostics);
    } else if (command.isEmpty()) {
      throw new ScenarioException(
          origin, "a command is missing, as in `every 30s: say finn hello`");
    }
    if (kept.size() < MOST_KEPT) {
      kept.put(text, command.get());
      warnings.addAll(diagnostics.sorted());
    }
    return command.get();
  }

  /** Parses a duration by compiling it as a {@code wait}, so that durations have one syntax. */
  Optional<Long> millis(String duration) {
    return compiler
        .compile(SourceFile.of("", "wait " + duration).firstLine(), new Diagnostics())
        .filter(Command.Wait.class::isInstance)
        .map(wait -> ((Command.Wait) wait).millis());
  }

  synchronized List<Diagnostic> warnings() {
    return List.copyOf(warnings);
  }
}
