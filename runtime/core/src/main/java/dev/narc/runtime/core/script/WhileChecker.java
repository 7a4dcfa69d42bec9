package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.script.ScriptRun.Phase;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.Branches;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Checks the headers of scripts marked {@code while}, and watches those that are paused.
 *
 * <p>A paused script is checked after every change. One whose header reads the time or a query is
 * also checked on a grid of game time, which no length of frame can shift.
 */
final class WhileChecker {

  final Clock.Timer nextCheck = new Clock.Timer();

  private final Branches branches;
  private final State state;
  private final Evaluator evaluator;
  private final ScriptChooser scriptChooser;
  private final RunningScripts runs;
  private int reviewedAt;
  private int failedBranch;
  private int failedTerm;

  WhileChecker(
      Branches branches,
      State state,
      Evaluator evaluator,
      ScriptChooser scriptChooser,
      RunningScripts runs) {
    this.branches = branches;
    this.state = state;
    this.evaluator = evaluator;
    this.scriptChooser = scriptChooser;
    this.runs = runs;
  }

  /** Returns whether a run may start its line. If not, it has been paused or ended. */
  boolean admit(ScriptRun run) {
    if (hold(run)) {
      return true;
    }
    scriptChooser.trace().report(new RunIncident.FailedCheck(failedBranch, failedTerm));
    if (run.manner().resume() == 0) {
      runs.drop(run, IncidentKind.STALE, null);
    } else {
      pause(run.pendingLine());
    }
    return false;
  }

  /** Whether a run's headers that are marked {@code while} hold. */
  boolean hold(ScriptRun run) {
    evaluator.takeDrifted();
    boolean hasOwn = false;
    for (BranchFrame frame = run.frame; frame != null; frame = frame.parent) {
      if (frame.script.manner().rechecks()) {
        hasOwn = true;
        scriptChooser.cast(run.raised, frame.chosenFor);
        failedBranch = frame.script.branch();
        failedTerm = scriptChooser.failingTerm(failedBranch, frame.progress);
        if (failedTerm >= 0) {
          return false;
        }
      }
    }
    return hasOwn || run.carried == null || hold(run.carried.guards());
  }

  private boolean hold(List<CarriedManner.Guard> guards) {
    for (int i = 0; i < guards.size(); i++) {
      CarriedManner.Guard guard = guards.get(i);
      long failing = guard.stands() ? failingTerms(guard, null) & ~guard.waived() : 0;
      if (failing != 0) {
        failedBranch = guard.branch();
        failedTerm = Long.numberOfTrailingZeros(failing);
        return false;
      }
    }
    return true;
  }

  /**
   * Returns a bit for each term of a header that fails. The last bit stands for all from there on.
   */
  private long failingTerms(CarriedManner.Guard guard, @Nullable ScriptProgress progress) {
    scriptChooser.cast(guard.raised(), guard.me());
    long failing = 0;
    for (int term = 0; term < branches.termCount(guard.branch()); term++) {
      failing |=
          scriptChooser.fails(guard.branch(), term, progress)
              ? 1L << Math.min(term, Long.SIZE - 1)
              : 0;
    }
    return failing;
  }

  /**
   * Finishes a run's branches, and returns the headers that are to be checked after its {@code go}.
   */
  List<CarriedManner.Guard> finishBranches(ScriptRun run) {
    List<CarriedManner.Guard> guards = new ArrayList<>();
    for (BranchFrame frame = run.frame; frame != null; frame = frame.parent) {
      if (frame.script.manner().rechecks()) {
        CarriedManner.Guard guard =
            new CarriedManner.Guard(frame.script.branch(), run.raised, frame.chosenFor, 0);
        guards.add(guard.waiving(~failingTerms(guard, frame.progress)));
      }
    }
    runs.finishBranches(run);
    // A term that held until the branch had finished, and fails now, fails by the script's own
    // doing.
    guards.replaceAll(guard -> guard.waiving(guard.waived() & failingTerms(guard, null)));
    return guards.isEmpty() && run.carried != null ? run.carried.guards() : guards;
  }

  private void pause(PendingLine line) {
    if (line.limit == Clock.NEVER) {
      line.limit = state.clock().after(line.run.manner().resume());
    }
    // One that has words was cut, and may have had its preface, which is stale now.
    line.interrupted |= line.words != null;
    line.run.phase = Phase.PAUSED;
    runs.paused.add(line);
    state.clock().startDeadline(line.run, line.limit);
    watch(line);
    runs.note(line.run, IncidentKind.PAUSED, null);
  }

  /** Whether anything has changed since the paused scripts were checked. */
  boolean isReviewDue() {
    return !runs.paused.isEmpty() && reviewedAt != state.changes().count();
  }

  /** Hands over the paused lines whose headers hold again. */
  void review(Consumer<PendingLine> unpause) {
    reviewedAt = state.changes().count();
    state.clock().cancel(nextCheck);
    state.work().charge(WorkMeter.STEP * runs.paused.size());
    // A game may change a fact on every frame, so this does without an iterator, which is garbage.
    for (PendingLine line = runs.paused.isEmpty() ? null : runs.paused.first();
        line != null;
        line = runs.paused.higher(line)) {
      if (hold(line.run)) {
        unpause.accept(line);
      } else {
        watch(line);
      }
    }
  }

  /** Plans the next check of a line whose header has just failed, if time alone could mend that. */
  private void watch(PendingLine line) {
    if (evaluator.takeDrifted()) {
      long pausedAt = line.limit - line.run.manner().resume();
      state.clock().startWithin(nextCheck, state.clock().untilNextCheck(pausedAt));
    }
  }
}
