package dev.narc.lsp;

import dev.narc.compiler.ProjectSnapshot;
import dev.narc.compiler.Recompiler;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.proof.Proofs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one project compiled, and its diagnostics published. */
final class OpenProject {
  final ProjectSources sources;
  private final Recompiler recompiler = new Recompiler();
  private final WorkerThread worker;
  private final DiagnosticPublisher publisher;
  private final Consumer<String> showError;

  /** The last compilation, or null from a change until it is next needed. */
  private @Nullable ProjectSnapshot snapshot;

  private boolean proofsWanted;
  private boolean proving;
  private boolean unreadable;

  OpenProject(
      Path root, WorkerThread worker, DiagnosticPublisher publisher, Consumer<String> showError) {
    this.sources = new ProjectSources(root);
    this.worker = worker;
    this.publisher = publisher;
    this.showError = showError;
  }

  ProjectSnapshot snapshot() {
    if (snapshot == null) {
      snapshot = recompiler.compile(sources.files());
      publisher.publish(snapshot.compilation().diagnostics());
    }
    return snapshot;
  }

  void edit(Path path, String uri, String text, int version) {
    sources.edit(path, uri, text);
    publisher.edited(uri, version);
    proofsWanted = false;
    changed();
  }

  void close(Path path, String uri) {
    sources.close(path);
    publisher.closed(uri);
    changed();
    rescan();
    prove();
  }

  void rescan() {
    if (sources.rescan()) {
      changed();
      prove();
    }
    Optional<String> unread = sources.unread();
    if (!unreadable) {
      unread.ifPresent(showError);
    }
    unreadable = unread.isPresent();
  }

  /** Compiling waits its turn, so edits that have piled up are compiled once. */
  private void changed() {
    snapshot = null;
    worker.run(this::snapshot);
  }

  /** Adds the findings of the proofs when they are ready, unless an edit comes first. */
  void prove() {
    proofsWanted = true;
    worker.run(this::startProofs);
  }

  private void startProofs() {
    if (!proofsWanted || proving) {
      return;
    }
    ProjectSnapshot proved = snapshot();
    proofsWanted = false;
    proving = true;
    worker.runInBackground(
        () -> {
          List<Diagnostic> all = new ArrayList<>(proved.compilation().diagnostics());
          try {
            proved.compilation().project().ifPresent(ir -> all.addAll(Proofs.of(ir, Set.of())));
          } finally {
            worker.run(() -> finishProofs(proved, all));
          }
        });
  }

  @SuppressWarnings("ReferenceEquality") // Each change makes a new snapshot.
  private void finishProofs(ProjectSnapshot proved, List<Diagnostic> all) {
    proving = false;
    if (proved == snapshot) {
      publisher.publish(all);
    }
    startProofs();
  }
}
