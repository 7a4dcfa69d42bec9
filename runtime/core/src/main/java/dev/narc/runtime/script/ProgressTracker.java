package dev.narc.runtime.script;

import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.Progress;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Options.Scope;
import dev.narc.runtime.table.Script;

/**
 * Keeps the {@link Progress} of a run's turns, from each {@code once} branch down to the first that
 * is fleeting.
 */
record ProgressTracker(Layout layout, State state) {

  /** Gives a turn that has just been entered its progress, if it is to have any. */
  void enter(Run run, Turn turn) {
    Progress parent = turn.parentProgress();
    if (parent != null) {
      parent.goOnTo(turn.script.branch(), turn.chosenFor, run.occasion.arguments());
    }
    if ((parent == null && once(turn) == Scope.NOBODY) || isFleeting(turn, run.occasion)) {
      return;
    }
    Progress progress =
        state.unfinished().open(turn.script.branch(), once(turn), turn.chosenFor, parent);
    if (progress.running) {
      // Of two runs of one script, the first is the one that is taken up again.
      return;
    }
    progress.running = true;
    progress.run = run.serial;
    progress.enclosing = parent;
    turn.progress = progress;
  }

  /**
   * Gives the turns of a run that has been restored their progress. Where the save has none, as
   * when a patch has added the {@code once}, all that lies behind the run counts as done.
   *
   * @param wentOn whether the run had gone on to a follow-up that is lost
   */
  void rejoin(Run run, boolean wentOn) {
    rejoin(run, run.turn, run.step, wentOn);
  }

  private void rejoin(Run run, Turn turn, int reached, boolean wentOn) {
    if (turn.parent != null) {
      rejoin(run, turn.parent, turn.parent.script.steps().size(), true);
    }
    if (turn.script.branch() >= 0 && mayRejoin(run, turn)) {
      enter(run, turn);
    }
    Progress progress = turn.progress;
    if (progress == null || progress.isCast()) {
      return;
    }
    progress.castAs(run.occasion, turn.chosenFor);
    progress.writesUnknown = true;
    for (int step = 0; step < reached; step++) {
      if (turn.script.steps().get(step).kind() == Script.Kind.SPEAK) {
        progress.lines.computeIfAbsent(step, unused -> new Progress.StartedLine()).heard = true;
      } else {
        progress.doneSteps.add(step);
      }
    }
    if (!wentOn) {
      run.errands.forEach(
          errand -> progress.doneSteps.remove(errand.task == null ? errand.step : -1));
      if (run.line() != null) {
        progress.lines.put(reached, new Progress.StartedLine());
      }
    } else if (turn.script.followUps() >= 0) {
      progress.doneAlso.addAll(layout.scripts().also(turn.script.followUps()));
    }
    if (turn.used) {
      start(turn, run.occasion);
    }
  }

  /** Whether what is for once in a turn is spent as soon as it starts. */
  boolean isFleeting(Turn turn, Occasion occasion) {
    return turn.script.manner().fleeting() || layout.isFleeting(occasion.signal());
  }

  /** Notes that a line or an action has started in a turn. */
  void start(Turn turn, Occasion occasion) {
    if (turn.progress != null && !turn.progress.started) {
      turn.progress.started = true;
      state.history().ownCounts().keepPastOf(occasion, turn.progress);
    }
  }

  /** Spends the scripts of a run that has ended, or else leaves them to be taken up again. */
  void leave(Run run, boolean spent) {
    boolean finished = spent || run.turn.progress == null;
    boolean spoke = false;
    for (Turn turn = run.turn; turn != null; turn = turn.parent) {
      Progress progress = turn.progress;
      if (progress == null) {
        continue;
      }
      spoke |= !progress.lines.isEmpty();
      progress.running = false;
      progress.enclosing = null;
      if (finished || !progress.started) {
        state
            .unfinished()
            .close(progress.branch, once(turn), turn.chosenFor, turn.parentProgress());
      } else if (spoke && progress.stoppedAt == Clock.NEVER) {
        progress.stoppedAt = state.clock().now();
      }
    }
  }

  /** Returns when a run's script was broken off, or {@link Clock#NEVER} if it has spoken since. */
  static long takeStop(Run run) {
    long stop = Clock.NEVER;
    for (Turn turn = run.turn; turn != null; turn = turn.parent) {
      if (turn.progress != null) {
        stop = turn.progress.stoppedAt;
        turn.progress.stoppedAt = Clock.NEVER;
      }
    }
    return stop;
  }

  /** A script that is for once only by a line may have had a second run, with no progress. */
  private boolean mayRejoin(Run run, Turn turn) {
    Progress saved =
        state.unfinished().find(turn.script.branch(), once(turn), turn.chosenFor, null);
    return !layout.isOnceByItsLine(turn.script.branch())
        || (saved != null && saved.run == run.serial);
  }

  private Scope once(Turn turn) {
    return layout.onceScope(turn.script.branch());
  }
}
