package dev.narc.compiler.session;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.runtime.languages.PackFile;
import java.util.List;

/** Where a session finds translations. */
public interface PackSource {
  /** What the REPL and {@code --lang} call the language that a project is written in. */
  String SOURCE = "source";

  /** The packs that serve a language, unless a diagnostic is an error. */
  record Packs(List<PackFile> packs, List<Diagnostic> diagnostics) {
    public boolean hasErrors() {
      return diagnostics.stream().anyMatch(Diagnostic::isError);
    }
  }

  /** Reads them afresh, or throws a {@link Workspace.Refusal}. */
  Packs open(String code);
}
