package dev.narc.lsp;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.DiagnosticLimit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.PublishDiagnosticsParams;

/** Sends one project's diagnostics to the editor, for the files in which they have changed. */
final class DiagnosticPublisher {
  private final Consumer<PublishDiagnosticsParams> editor;
  private final Map<String, Integer> versions = new HashMap<>();

  /** The files that get an answer even if it is the same as the last. */
  private final Set<String> edited = new HashSet<>();

  private Map<String, List<Diagnostic>> shown = Map.of();

  DiagnosticPublisher(Consumer<PublishDiagnosticsParams> editor) {
    this.editor = editor;
  }

  void edited(String uri, int version) {
    versions.put(uri, version);
    edited.add(uri);
  }

  void closed(String uri) {
    versions.remove(uri);
  }

  void publish(List<Diagnostic> diagnostics) {
    Map<String, List<Diagnostic>> byFile =
        DiagnosticLimit.shownByPath(
            diagnostics.stream().filter(each -> !each.span().isInLibrary()).toList());
    // Clearing comes first, because the editor's URI for a file may be spelt unlike narc's.
    Set<String> uris = new LinkedHashSet<>(shown.keySet());
    uris.removeAll(byFile.keySet());
    uris.addAll(edited);
    uris.addAll(byFile.keySet());
    for (String uri : uris) {
      List<Diagnostic> now = byFile.getOrDefault(uri, List.of());
      if (edited.remove(uri) || !now.equals(shown.get(uri))) {
        editor.accept(
            new PublishDiagnosticsParams(
                uri, now.stream().map(DiagnosticPublisher::render).toList(), versions.get(uri)));
      }
    }
    shown = byFile;
  }

  private static org.eclipse.lsp4j.Diagnostic render(Diagnostic diagnostic) {
    return new org.eclipse.lsp4j.Diagnostic(
        Positions.range(diagnostic.span()),
        diagnostic.message() + "\nhint: " + diagnostic.advice().text(),
        switch (diagnostic.fault().severity()) {
          case ERROR, ALLOWABLE_ERROR -> DiagnosticSeverity.Error;
          case WARNING -> DiagnosticSeverity.Warning;
          case NOTE -> DiagnosticSeverity.Information;
        },
        "narc",
        diagnostic.fault().code());
  }
}
