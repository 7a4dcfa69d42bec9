package dev.narc.runtime.script;

import dev.narc.runtime.patch.StepMap;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.table.Declarations.Parameter;
import dev.narc.runtime.table.Script;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a restored run at its place in a script that may have been edited since it was saved. */
record RunAligner(Backstage stage) {
  /**
   * Moves a run to the step that it stands at now, and returns whether it can go on from there. If
   * it cannot, it is left after the last of the steps that it had taken.
   *
   * @param steps null if its branch is gone, and it has been put back to the end of the one above
   */
  boolean align(Run run, @Nullable StepMap steps) {
    int size = run.turn.script.steps().size();
    if (steps == null) {
      run.step = size;
      return false;
    }
    Spoken line = run.line();
    int now = steps.lineUp(run.step, run.cue != null, line == null ? "" : line.parts().get(0).id());
    run.step = Math.min(size, now < 0 ? steps.after(run.step) : now);
    return run.step == now
        && fitsItsScript(run)
        && fitsItsSignal(run.occasion)
        && hasItsSpeaker(run);
  }

  private static boolean fitsItsScript(Run run) {
    List<Script.Step> steps = run.turn.script.steps();
    boolean fits =
        run.cue == null
            || (isKind(steps, run.step, Script.Kind.SPEAK)
                && (run.cue.line != null || run.step().pool() >= 0));
    for (Errand errand : run.errands) {
      fits &= isKind(steps, errand.step, Script.Kind.ACT);
    }
    return fits;
  }

  /** Whether a line that has yet to get its words is still for the one who is waiting to say it. */
  private boolean hasItsSpeaker(Run run) {
    if (run.cue == null || run.cue.line != null) {
      return true;
    }
    stage.casting.answer(run.occasion, run.turn.me);
    return stage.evaluator.entity(run.step().node()) == run.cue.speaker;
  }

  /** A parameter that is new reads as left out, but one of another type cannot be read at all. */
  private boolean fitsItsSignal(Occasion occasion) {
    boolean fits = stage.state.history().isInTables(occasion.signal());
    for (Parameter now :
        fits
            ? stage.layout.names().events().get(occasion.signal()).parameters()
            : List.<Parameter>of()) {
      for (Parameter was : occasion.arguments().parameters()) {
        fits &= !was.name().equals(now.name()) || was.type() == now.type();
      }
    }
    return fits;
  }

  private static boolean isKind(List<Script.Step> steps, int step, Script.Kind kind) {
    return step >= 0 && step < steps.size() && steps.get(step).kind() == kind;
  }
}
