package dev.narc.runtime.core.script;

import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import org.jspecify.annotations.Nullable;

/** An action that keeps its branch from finishing: it is delayed, or the engine is doing it. */
final class PendingAction extends Clock.Timer {
  final ScriptRun run;

  /** Its position in the script, which an edit may change. */
  int step;

  final Entity me;

  /** What the engine is doing, or null while the action is delayed. */
  final @Nullable EngineTask task;

  PendingAction(ScriptRun run, int step, Entity me, @Nullable EngineTask task) {
    this.run = run;
    this.step = step;
    this.me = me;
    this.task = task;
  }
}
