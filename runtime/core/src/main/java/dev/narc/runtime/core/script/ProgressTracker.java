package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Options.Scope;
import dev.narc.runtime.core.table.Script;

/**
 * Keeps the {@link ScriptProgress} of a run's frames, from each {@code once} branch down to the
 * first that is fleeting.
 */
record ProgressTracker(Layout layout, State state, ScriptChooser scriptChooser) {

  /** Gives a frame that has just been entered its progress, if it is to have any. */
  void enter(ScriptRun run, BranchFrame frame) {
    ScriptProgress parent = frame.parentProgress();
    if (parent != null) {
      parent.goOnTo(frame.script.branch(), frame.chosenFor, run.raised.arguments());
    }
    if ((parent == null && once(frame) == Scope.NOBODY) || isFleeting(frame, run.raised)) {
      return;
    }
    ScriptProgress progress =
        state.unfinished().open(frame.script.branch(), once(frame), frame.chosenFor, parent);
    if (progress.running) {
      // Of two runs of one script, the first is the one that is taken up again.
      return;
    }
    progress.running = true;
    progress.run = run.serial;
    progress.enclosing = parent;
    frame.progress = progress;
  }

  /**
   * Gives the frames of a run that has been restored their progress. Where the save has none, as
   * when a patch has added the {@code once}, all that lies behind the run counts as done.
   *
   * @param wentOn whether the run had gone on to a follow-up that is lost
   */
  void rejoin(ScriptRun run, boolean wentOn) {
    rejoin(run, run.frame, run.step, wentOn);
  }

  private void rejoin(ScriptRun run, BranchFrame frame, int reached, boolean wentOn) {
    if (frame.parent != null) {
      rejoin(run, frame.parent, frame.parent.script.steps().size(), true);
    }
    if (frame.script.branch() >= 0 && mayRejoin(run, frame)) {
      enter(run, frame);
    }
    ScriptProgress progress = frame.progress;
    if (progress == null || progress.isCast()) {
      return;
    }
    progress.castAs(run.raised, frame.chosenFor);
    progress.writesUnknown = true;
    for (int step = 0; step < reached; step++) {
      if (frame.script.steps().get(step).kind() == Script.Kind.SPEAK) {
        progress.lines.computeIfAbsent(step, unused -> new ScriptProgress.StartedLine()).heard =
            true;
      } else {
        progress.doneSteps.add(step);
      }
    }
    if (!wentOn) {
      run.pendingActions.forEach(
          action -> progress.doneSteps.remove(action.task == null ? action.step : -1));
      if (run.line() != null) {
        progress.lines.put(reached, new ScriptProgress.StartedLine());
      }
    } else if (frame.script.followUps() >= 0) {
      progress.doneAlso.addAll(layout.scripts().also(frame.script.followUps()));
    }
    if (frame.used) {
      start(frame, run.raised);
    }
  }

  /** Whether what is for once in a frame is spent as soon as it starts. */
  boolean isFleeting(BranchFrame frame, RaisedSignal raised) {
    return frame.script.manner().fleeting() || layout.isFleeting(raised.signal());
  }

  /** Whether a frame is for once, and fleeting. */
  boolean isSpentAtStart(BranchFrame frame, RaisedSignal raised) {
    return isFleeting(frame, raised) && once(frame) != Scope.NOBODY;
  }

  /** Notes that a run has come to a menu, from which it goes on if it is broken off. */
  static void reachMenu(ScriptRun run) {
    ScriptProgress progress = run.frame.progress;
    if (progress != null) {
      progress.atMenu = true;
      progress.followUpFor = run.frame.me;
    }
  }

  /** Notes that a line or an action has started in a frame. */
  void start(BranchFrame frame, RaisedSignal raised) {
    if (frame.progress != null && !frame.progress.started) {
      frame.progress.started = true;
      state.history().ownCounts().keepPastOf(raised, frame.progress);
    }
  }

  /** Spends the scripts of a run that has ended, or else leaves them to be taken up again. */
  void leave(ScriptRun run, boolean spent) {
    boolean finished = spent || run.frame.progress == null;
    boolean spoke = false;
    for (BranchFrame frame = run.frame; frame != null; frame = frame.parent) {
      ScriptProgress progress = frame.progress;
      if (isSeen(run, frame, spent && !run.dropped, finished)) {
        scriptChooser.finish(frame.script.branch(), frame.chosenFor, run.raised.target());
      }
      if (progress == null) {
        continue;
      }
      spoke |= !progress.lines.isEmpty();
      progress.running = false;
      progress.enclosing = null;
      if (finished || !progress.started) {
        state
            .unfinished()
            .close(progress.branch, once(frame), frame.chosenFor, frame.parentProgress());
      } else if (spoke && progress.stoppedAt == Clock.NEVER) {
        progress.stoppedAt = state.clock().now();
      }
    }
  }

  /**
   * Whether a frame of a run that is ending counts as seen just now: it has been played to its end,
   * or it is for once and is spent.
   */
  boolean isSeen(ScriptRun run, BranchFrame frame, boolean playedOut, boolean spent) {
    ScriptProgress progress = frame.progress;
    if (layout.identities().event(frame.script.branch()) < 0 || isSpentAtStart(frame, run.raised)) {
      return false;
    }
    boolean started = frame.used || (progress != null && progress.started);
    return started && (playedOut || (once(frame) != Scope.NOBODY && (spent || progress == null)));
  }

  /** Returns when a run's script was broken off, or {@link Clock#NEVER} if it has spoken since. */
  static long takeStop(ScriptRun run) {
    long stop = Clock.NEVER;
    for (BranchFrame frame = run.frame; frame != null; frame = frame.parent) {
      if (frame.progress != null) {
        stop = frame.progress.stoppedAt;
        frame.progress.stoppedAt = Clock.NEVER;
      }
    }
    return stop;
  }

  /** A script that is for once only by a line may have had a second run, with no progress. */
  private boolean mayRejoin(ScriptRun run, BranchFrame frame) {
    ScriptProgress saved =
        state.unfinished().find(frame.script.branch(), once(frame), frame.chosenFor, null);
    return !layout.isOnceByItsLine(frame.script.branch())
        || (saved != null && saved.run == run.serial);
  }

  private Scope once(BranchFrame frame) {
    return layout.onceScope(frame.script.branch());
  }
}
