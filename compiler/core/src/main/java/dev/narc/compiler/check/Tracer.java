package dev.narc.compiler.check;

import dev.narc.compiler.syntax.Name;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes the {@link Trace} of a block. Outside {@link #trace} it ignores what it is told. */
final class Tracer {
  private @Nullable Trace current;

  Trace trace(Runnable checking) {
    Trace trace = new Trace();
    current = trace;
    checking.run();
    current = null;
    return trace;
  }

  void asked(String name) {
    if (current != null) {
      current.asked.add(name);
    }
  }

  void tagged(Name tag, int times) {
    if (current != null) {
      current.tags.count(tag, times);
    }
  }

  void derived(long hash, int earlier) {
    if (current != null) {
      current.derivations.add(new Ids.Derivation(hash, earlier));
    }
  }

  void did(Consumer<Blocks> step) {
    if (current != null) {
      current.steps.add(step);
    }
  }

  void spoil() {
    if (current != null) {
      current.spoilt = true;
    }
  }
}
