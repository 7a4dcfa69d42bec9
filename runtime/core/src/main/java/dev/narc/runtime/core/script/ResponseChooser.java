package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.MenuChooser;
import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Script;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds a contest: runs every {@code also} branch that fits, and then chooses the winner. */
record ResponseChooser(
    Layout layout,
    State state,
    Evaluator evaluator,
    ScriptChooser scriptChooser,
    MenuChooser menuChooser,
    ScriptActions scriptActions) {

  /** Whether a contest has any branch. One that has none must not move the dice. */
  boolean hasBranches(int contest) {
    return state.history().isInTables(contest)
        && (!layout.index().isEmpty(contest) || !layout.scripts().also(contest).isEmpty());
  }

  /**
   * Returns the winner, -1, or {@link Trace#MENU}. The parent is the frame that the contest follows
   * up, if any.
   */
  int hold(int contest, RaisedSignal raised, Entity me, @Nullable BranchFrame parent) {

    ScriptProgress progress = parent == null ? null : parent.progress;
    List<Integer> also = layout.scripts().also(contest);
    if (progress != null && !progress.doneAlso.isEmpty()) {
      also = new ArrayList<>(also);
      also.removeAll(progress.doneAlso);
    }
    scriptChooser.cast(raised, me);
    scriptChooser.trace().contestOpened(also);
    if (!also.isEmpty()) {
      fitting(also).forEach(branch -> runAlso(branch, raised, me, parent));
      scriptChooser.cast(raised, me);
    }
    int winner = menuChooser.decide(contest, progress);
    scriptChooser
        .trace()
        .contestDecided(raised, me, parent == null ? -1 : parent.script.branch(), progress, winner);
    if (winner >= 0) {
      scriptChooser.choose(contest, winner);
    }
    return winner;
  }

  /**
   * Returns how well an actor would answer a signal, and changes nothing: above 0 with a response,
   * 0 with only an {@code also} branch, and otherwise -1.
   */
  long rate(RaisedSignal raised) {
    int contest = raised.signal();
    scriptChooser.cast(raised, raised.actor());
    scriptChooser.trace().signalTried(raised);
    int best = menuChooser.decide(contest, null);
    if (best != -1) {
      return 1L + scriptChooser.rank(best == Trace.MENU ? menuChooser.first() : best);
    }
    List<Integer> also = layout.scripts().also(contest);
    return also.isEmpty() || fitting(also).isEmpty() ? -1 : 0;
  }

  private List<Integer> fitting(List<Integer> branches) {
    List<Integer> fitting = new ArrayList<>();
    state.work().charge(branches.size());
    for (int branch : branches) {
      if (scriptChooser.rank(branch) >= 0) {
        fitting.add(branch);
      }
    }
    return fitting;
  }

  void runAlso(int branch, RaisedSignal raised, Entity me, @Nullable BranchFrame parent) {
    ScriptProgress progress = parent == null ? null : parent.progress;
    if (progress != null) {
      progress.doneAlso.add(branch);
    }
    scriptChooser.use(branch, me);
    List<Script.Step> steps = layout.scripts().of(branch).steps();
    for (int i = 0; i < steps.size(); i++) {
      Script.Step step = steps.get(i);
      state.work().charge(WorkMeter.STEP);
      if (step.kind() == Script.Kind.ACT) {
        evaluator.bindings().answer(raised, me);
        scriptActions.run(step.node(), me, progress != null && progress.running ? progress : null);
      }
    }
    scriptChooser.finish(branch, me, raised.target());
  }
}
