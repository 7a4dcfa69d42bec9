package dev.narc.cli.simulate;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import java.util.List;

/** Says why a scenario or an option cannot be played, in words that are ready for the user. */
public final class ScenarioException extends RuntimeException {
  private final boolean ofContent;
  private final transient List<Diagnostic> diagnostics;

  /** Refuses an option of the command line. */
  ScenarioException(String message) {
    this(message, false, List.of());
  }

  ScenarioException(SourceLine line, String cause) {
    this(line.file().path() + ":" + line.number(), cause);
  }

  ScenarioException(String position, String cause) {
    this(position + ": " + cause, true, List.of());
  }

  ScenarioException(SourceFile file, Diagnostics found) {
    this(file.path() + " has a mistake", true, found.sorted());
  }

  private ScenarioException(String message, boolean ofContent, List<Diagnostic> diagnostics) {
    super(message, null, false, false);
    this.ofContent = ofContent;
    this.diagnostics = diagnostics;
  }

  /** Whether a file is at fault, and not the command line. */
  public boolean isOfContent() {
    return ofContent;
  }

  /** Returns what the compiler found, if it was the compiler that refused. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}
