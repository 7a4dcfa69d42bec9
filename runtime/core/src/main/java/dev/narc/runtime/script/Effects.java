package dev.narc.runtime.script;

import dev.narc.runtime.eval.Actions;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Progress;
import dev.narc.runtime.state.Tuple;
import dev.narc.runtime.table.Code;
import dev.narc.runtime.table.Declarations.Action;
import dev.narc.runtime.table.Op;
import org.jspecify.annotations.Nullable;

/** Runs any action of one body of code: those of {@link Actions}, and those that reach further. */
final class Effects {
  private final Backstage stage;
  private final Runs runs;
  private final Evaluator evaluator;
  private final Code code;
  private final Actions actions;

  Effects(Backstage stage, Runs runs, Evaluator evaluator) {
    this.stage = stage;
    this.runs = runs;
    this.evaluator = evaluator;
    this.code = evaluator.code();
    this.actions =
        new Actions(stage.layout.names().events(), evaluator, stage.state, stage.casting);
  }

  /**
   * Runs an action under the present roles. Returns a task that the script must wait for.
   *
   * @param writer the progress of the branch that has the action, if that is kept
   */
  @Nullable Task run(int node, Entity me, @Nullable Progress writer) {
    if (code.op(node) == Op.PERFORM) {
      return perform(node, me);
    }
    if (code.op(node) == Op.CANCEL) {
      cancel(node);
    } else {
      stage.state.ownWrites().creditTo(writer);
      actions.run(node);
      stage.state.ownWrites().creditTo(null);
    }
    return null;
  }

  private @Nullable Task perform(int node, Entity me) {
    Action action = stage.layout.names().actions().get(code.operand(node, 0));
    Tuple arguments = Tuple.of(action.parameters());
    evaluator.takeMissed();
    evaluator.fill(arguments, node, 1);
    if (evaluator.takeMissed()) {
      return null;
    }
    long ticket = stage.outbox.nextSerial();
    Task task =
        new Task.Doing(ticket, stage.clock.now(), me, action.name(), arguments, action.waits());
    return stage.outbox.start(task) && action.waits() ? task : null;
  }

  private void cancel(int node) {
    int signal = code.operand(node, 0);
    evaluator.takeMissed();
    Entity actor = evaluator.optionalEntityAt(node, 1);
    if (evaluator.takeMissed()) {
      return;
    }
    for (Run run :
        runs.where(
            each ->
                each.occasion.signal() == signal
                    && (actor == null || each.occasion.actor() == actor))) {
      runs.cancel(run);
    }
    stage.state.unfinished().cancel(signal, actor);
    for (Ambience ambience : stage.ambiences) {
      ambience.cancel(signal, actor);
    }
  }
}
