package dev.narc.runtime.core.script;

import dev.narc.runtime.core.eval.Actions;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.SignalQueue;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Declarations.Action;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Op;
import org.jspecify.annotations.Nullable;

/** Runs any action of one body of code: those of {@link Actions}, and those that reach further. */
final class ScriptActions {
  private final Layout layout;
  private final State state;
  private final EventOutbox outbox;
  private final RunningScripts runs;
  private final Evaluator evaluator;
  private final Code code;
  private final Actions actions;

  ScriptActions(
      Layout layout, State state, EventOutbox outbox, RunningScripts runs, Evaluator evaluator) {
    this.layout = layout;
    this.state = state;
    this.outbox = outbox;
    this.runs = runs;
    this.evaluator = evaluator;
    this.code = evaluator.code();
    this.actions = new Actions(layout.names().events(), evaluator, state);
  }

  /**
   * Runs an action under the present roles. Returns a task that the script must wait for.
   *
   * @param writer the progress of the branch that has the action, if that is kept
   */
  @Nullable EngineTask run(int node, Entity me, @Nullable ScriptProgress writer) {
    if (code.op(node) == Op.PERFORM) {
      return perform(node, me);
    }
    if (code.op(node) == Op.CANCEL) {
      cancel(node);
    } else {
      state.ownWrites().creditTo(writer);
      actions.run(node);
      state.ownWrites().creditTo(null);
    }
    return null;
  }

  /**
   * Returns the signal that a {@code go} leads to, or null if an argument needs a missing actor.
   */
  SignalQueue.@Nullable Queued destination(int node) {
    return actions.signalOf(node);
  }

  private @Nullable EngineTask perform(int node, Entity me) {
    Action action = layout.names().actions().get(code.operand(node, 0));
    ArgumentValues arguments = ArgumentValues.of(action.parameters());
    evaluator.takeMissed();
    evaluator.fill(arguments, node, 1);
    if (evaluator.takeMissed()) {
      return null;
    }
    long ticket = outbox.nextSerial();
    EngineTask task =
        new EngineTask.Doing(
            ticket, state.clock().now(), me, action.name(), arguments, action.waits());
    return outbox.start(task) && action.waits() ? task : null;
  }

  private void cancel(int node) {
    int signal = code.operand(node, 0);
    evaluator.takeMissed();
    Entity actor = evaluator.optionalEntityAt(node, 1);
    if (evaluator.takeMissed()) {
      return;
    }
    state.work().charge(runs.size() + state.unfinished().size());
    runs.where(each -> each.answers(signal, actor)).forEach(runs::cancel);
    for (ScriptProgress progress : state.unfinished().brokenOff(signal, actor)) {
      state.unfinished().spend(progress);
      runs.tracker.scriptChooser().finish(progress.branch, progress.me(), progress.you());
    }
    for (ScriptSource source : runs.sources) {
      source.cancel(signal, actor);
    }
  }
}
