package dev.narc.runtime.script;

import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import org.jspecify.annotations.Nullable;

/** An action that keeps its branch from finishing: it is delayed, or the engine is doing it. */
final class Errand extends Clock.Timer {
  final Run run;

  /** Its position in the script, which an edit may change. */
  int step;

  final Entity me;

  /** What the engine is doing, or null while the action is delayed. */
  final @Nullable Task task;

  Errand(Run run, int step, Entity me, @Nullable Task task) {
    this.run = run;
    this.step = step;
    this.me = me;
    this.task = task;
  }
}
