package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.patch.StepMap;
import dev.narc.runtime.core.patch.StepMap.Stop;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Declarations.Parameter;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Script;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a restored run at its place in a script that may have been edited since it was saved. */
record RunAligner(Layout layout, State state, Evaluator evaluator) {
  /**
   * Moves a run to the step that it stands at now, and returns whether it can go on from there. If
   * it cannot, it is left after the last of the steps that it had taken.
   *
   * @param steps null if its branch is gone, and it has been put back to the end of the one above
   */
  boolean align(ScriptRun run, @Nullable StepMap steps) {
    if (steps == null) {
      run.step = run.frame.script.steps().size();
      return false;
    }
    SpokenLine line = run.line();
    Stop stop =
        run.pendingLine != null && run.menu == null
            ? Stop.AT_LINE
            : run.phase == ScriptRun.Phase.SLEEPING ? Stop.AFTER_WAIT : Stop.AT_END;
    int saved = run.step;
    run.step = steps.position(saved, stop, line == null ? "" : line.parts().get(0).id());
    boolean linesUp = steps.linesUp(saved, stop, run.step);
    for (PendingAction action : run.pendingActions) {
      action.step = steps.actionUnderWay(action.step, action.task == null, run.step - saved);
      linesUp &= action.step >= 0;
    }
    return linesUp
        && fitsItsSignal(run.raised)
        && (run.menu != null || (hasItsLine(run) && hasItsSpeaker(run)));
  }

  /** Whether a run that is at a menu of a block's own replies can go on. */
  boolean fitsOutside(ScriptRun run) {
    return fitsItsSignal(run.raised)
        && layout.isSignal(run.raised.signal())
        && run.step == 0
        && run.pendingActions.isEmpty();
  }

  /** Whether a run that has reached a line is at one, and has words for it or can get some. */
  private static boolean hasItsLine(ScriptRun run) {
    return run.pendingLine == null
        || (run.step < run.frame.script.steps().size()
            && run.step().kind() == Script.Kind.SPEAK
            && (run.pendingLine.words != null || run.step().pool() >= 0));
  }

  /** Whether a line that has yet to get its words is still for the one who is waiting to say it. */
  private boolean hasItsSpeaker(ScriptRun run) {
    if (run.pendingLine == null || run.pendingLine.words != null) {
      return true;
    }
    evaluator.bindings().answer(run.raised, run.frame.me);
    return evaluator.entity(run.step().node()) == run.pendingLine.speaker;
  }

  /** A parameter that is new reads as left out, but one of another type cannot be read at all. */
  private boolean fitsItsSignal(RaisedSignal raised) {
    boolean fits = state.history().isInTables(raised.signal());
    for (Parameter now :
        fits ? layout.names().events().get(raised.signal()).parameters() : List.<Parameter>of()) {
      for (Parameter was : raised.arguments().parameters()) {
        fits &= !was.name().equals(now.name()) || was.type() == now.type();
      }
    }
    return fits;
  }
}
