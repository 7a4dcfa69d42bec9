package dev.narc.lsp;

import dev.narc.compiler.Recompiler;
import dev.narc.compiler.Snapshot;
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
  final Sources sources;
  private final Recompiler recompiler = new Recompiler();
  private final Worker worker;
  private final Publisher publisher;
  private final Consumer<String> complaints;

  /** Null from a change until it is next needed. */
  private @Nullable Snapshot snapshot;

  private boolean proofsWanted;
  private boolean proving;
  private boolean unreadable;

  OpenProject(Path root, Worker worker, Publisher publisher, Consumer<String> complaints) {
    this.sources = new Sources(root);
    this.worker = worker;
    this.publisher = publisher;
    this.complaints = complaints;
  }

  Snapshot snapshot() {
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
      unread.ifPresent(complaints);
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
    Snapshot proved = snapshot();
    proofsWanted = false;
    proving = true;
    worker.runBeside(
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
  private void finishProofs(Snapshot proved, List<Diagnostic> all) {
    proving = false;
    if (proved == snapshot) {
      publisher.publish(all);
    }
    startProofs();
  }
}
