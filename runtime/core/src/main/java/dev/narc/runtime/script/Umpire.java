package dev.narc.runtime.script;

import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.speech.Contests;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.Progress;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Script;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds a contest: runs every {@code also} branch that fits, and then chooses the winner. */
record Umpire(Layout layout, State state, Evaluator evaluator, Contests contests, Effects effects) {

  /** Whether a contest has any branch. One that has none must not move the dice. */
  boolean hasBranches(int contest) {
    return state.history().isInTables(contest)
        && (!layout.index().isEmpty(contest) || !layout.scripts().also(contest).isEmpty());
  }

  /** Returns the winner, or -1. The parent is the turn that the contest follows up, if any. */
  int hold(int contest, Occasion occasion, Entity me, @Nullable Turn parent) {

    Progress progress = parent == null ? null : parent.progress;
    List<Integer> also = layout.scripts().also(contest);
    if (progress != null && !progress.doneAlso.isEmpty()) {
      also = new ArrayList<>(also);
      also.removeAll(progress.doneAlso);
    }
    contests.cast(occasion, me);
    contests.trace().contestOpened(also);
    if (!also.isEmpty()) {
      fitting(also).forEach(branch -> runAlso(branch, occasion, me, parent));
      contests.cast(occasion, me);
    }
    int winner = contests.best(contest, progress);
    contests
        .trace()
        .contestDecided(
            occasion, me, parent == null ? -1 : parent.script.branch(), progress, winner);
    if (winner >= 0) {
      contests.choose(contest, winner);
    }
    return winner;
  }

  /**
   * Returns how well an actor would answer a signal, and changes nothing: above 0 with a response,
   * 0 with only an {@code also} branch, and otherwise -1.
   */
  long audition(Occasion occasion) {
    int contest = occasion.signal();
    contests.cast(occasion, occasion.actor());
    contests.trace().signalTried(occasion);
    int best = contests.best(contest, null);
    if (best >= 0) {
      return 1L + contests.rank(best);
    }
    return fitting(layout.scripts().also(contest)).isEmpty() ? -1 : 0;
  }

  private List<Integer> fitting(List<Integer> branches) {
    List<Integer> fitting = new ArrayList<>();
    for (int branch : branches) {
      if (contests.rank(branch) >= 0) {
        fitting.add(branch);
      }
    }
    return fitting;
  }

  void runAlso(int branch, Occasion occasion, Entity me, @Nullable Turn parent) {
    Progress progress = parent == null ? null : parent.progress;
    if (progress != null) {
      progress.doneAlso.add(branch);
    }
    contests.use(branch, me);
    for (Script.Step step : layout.scripts().of(branch).steps()) {
      if (step.kind() == Script.Kind.ACT) {
        evaluator.casting().answer(occasion, me);
        effects.run(step.node(), me, progress != null && progress.running ? progress : null);
      }
    }
  }
}
