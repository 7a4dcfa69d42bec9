package dev.narc.runtime.script;

import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.script.Run.Phase;
import dev.narc.runtime.speech.Contests;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.State;
import java.util.function.Consumer;

/**
 * Checks the headers of scripts marked {@code while}, and watches those that are paused.
 *
 * <p>A paused script is checked after every change. One whose header reads the time or a query is
 * also checked on a grid of game time, which no length of frame can shift.
 */
final class Guards {

  final Clock.Timer nextCheck = new Clock.Timer();

  private final State state;
  private final Evaluator evaluator;
  private final Contests contests;
  private final Runs runs;
  private int reviewedAt;
  private int failedBranch;
  private int failedTerm;

  Guards(State state, Evaluator evaluator, Contests contests, Runs runs) {
    this.state = state;
    this.evaluator = evaluator;
    this.contests = contests;
    this.runs = runs;
  }

  /** Returns whether a run may start its line. If not, it has been paused or ended. */
  boolean admit(Run run) {
    if (hold(run)) {
      return true;
    }
    contests.trace().report(new Incident.FailedCheck(failedBranch, failedTerm));
    if (run.turn.script.manner().resume() == 0) {
      runs.drop(run, Fate.STALE, null);
    } else {
      pause(run.cue());
    }
    return false;
  }

  private boolean hold(Run run) {
    evaluator.takeDrifted();
    for (Turn turn = run.turn; turn != null; turn = turn.parent) {
      if (turn.script.manner().rechecks()) {
        contests.cast(run.occasion, turn.chosenFor);
        failedBranch = turn.script.branch();
        failedTerm = contests.failingTerm(failedBranch, turn.progress);
        if (failedTerm >= 0) {
          return false;
        }
      }
    }
    return true;
  }

  private void pause(Cue cue) {
    if (cue.limit == Clock.NEVER) {
      cue.limit = state.clock().after(cue.run.turn.script.manner().resume());
    }
    // One that has words was cut, and may have had its preface, which is stale now.
    cue.interrupted |= cue.line != null;
    cue.run.phase = Phase.PAUSED;
    runs.paused.add(cue);
    state.clock().startDeadline(cue.run, cue.limit);
    watch(cue);
    runs.note(cue.run, Fate.PAUSED, null);
  }

  /** Whether anything has changed since the paused scripts were checked. */
  boolean isReviewDue() {
    return !runs.paused.isEmpty() && reviewedAt != state.changes().count();
  }

  /** Hands over the paused lines whose headers hold again. */
  void review(Consumer<Cue> unpause) {
    reviewedAt = state.changes().count();
    state.clock().cancel(nextCheck);
    // A game may change a fact on every frame, so this does without an iterator, which is garbage.
    for (Cue cue = runs.paused.isEmpty() ? null : runs.paused.first();
        cue != null;
        cue = runs.paused.higher(cue)) {
      if (hold(cue.run)) {
        unpause.accept(cue);
      } else {
        watch(cue);
      }
    }
  }

  /** Plans the next check of a line whose header has just failed, if time alone could mend that. */
  private void watch(Cue cue) {
    if (evaluator.takeDrifted()) {
      long pausedAt = cue.limit - cue.run.turn.script.manner().resume();
      state.clock().startWithin(nextCheck, state.clock().untilNextCheck(pausedAt));
    }
  }
}
