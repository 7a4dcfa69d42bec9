package dev.narc.runtime.script;

import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.patch.StepMap;
import dev.narc.runtime.patch.StepMap.Stop;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Declarations.Parameter;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Script;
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
  boolean align(Run run, @Nullable StepMap steps) {
    if (steps == null) {
      run.step = run.turn.script.steps().size();
      return false;
    }
    Spoken line = run.line();
    Stop stop =
        run.cue != null
            ? Stop.AT_LINE
            : run.phase == Run.Phase.SLEEPING ? Stop.AFTER_WAIT : Stop.AT_END;
    int saved = run.step;
    run.step = steps.position(saved, stop, line == null ? "" : line.parts().get(0).id());
    boolean linesUp = steps.linesUp(saved, stop, run.step);
    for (Errand errand : run.errands) {
      errand.step = steps.actionUnderWay(errand.step, errand.task == null, run.step - saved);
      linesUp &= errand.step >= 0;
    }
    return linesUp && hasItsLine(run) && fitsItsSignal(run.occasion) && hasItsSpeaker(run);
  }

  /** Whether a run that has reached a line is at one, and has words for it or can get some. */
  private static boolean hasItsLine(Run run) {
    return run.cue == null
        || (run.step < run.turn.script.steps().size()
            && run.step().kind() == Script.Kind.SPEAK
            && (run.cue.line != null || run.step().pool() >= 0));
  }

  /** Whether a line that has yet to get its words is still for the one who is waiting to say it. */
  private boolean hasItsSpeaker(Run run) {
    if (run.cue == null || run.cue.line != null) {
      return true;
    }
    evaluator.casting().answer(run.occasion, run.turn.me);
    return evaluator.entity(run.step().node()) == run.cue.speaker;
  }

  /** A parameter that is new reads as left out, but one of another type cannot be read at all. */
  private boolean fitsItsSignal(Occasion occasion) {
    boolean fits = state.history().isInTables(occasion.signal());
    for (Parameter now :
        fits ? layout.names().events().get(occasion.signal()).parameters() : List.<Parameter>of()) {
      for (Parameter was : occasion.arguments().parameters()) {
        fits &= !was.name().equals(now.name()) || was.type() == now.type();
      }
    }
    return fits;
  }
}
