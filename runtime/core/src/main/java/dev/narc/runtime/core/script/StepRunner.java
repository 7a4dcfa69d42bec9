package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.script.ScriptRun.Phase;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.SignalQueue;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.Script;
import dev.narc.runtime.core.table.Script.Step;
import java.util.ArrayList;
import java.util.List;

/** Takes a run's steps, and those of its follow-ups, until it has to wait for something. */
record StepRunner(
    State state,
    Evaluator evaluator,
    ScriptChooser scriptChooser,
    EventOutbox outbox,
    RunningScripts runs,
    LineScheduler lineScheduler,
    ResponseChooser responses,
    MenuRunner menus,
    WhileChecker whileChecker,
    ScriptActions scriptActions) {

  /** Counts a signal, and plays the best response to it. */
  void answer(RaisedSignal raised) {
    state.history().record(raised);
    if (responses.hasBranches(raised.signal())) {
      int branch = responses.hold(raised.signal(), raised, raised.actor(), null);
      ScriptRun run = branch == -1 ? null : runs.start(raised, branch);
      if (run != null && branch == Trace.MENU) {
        menus.reach(run);
      }
      if (run != null) {
        play(run);
      }
    } else {
      scriptChooser.trace().signalUnanswered(raised);
    }
  }

  void play(ScriptRun run) {
    // A run that a line has made ready again is already in the queue, and goes on from there.
    for (boolean going = run.phase == Phase.READY; going; going &= run.phase == Phase.READY) {
      if (!runs.mayGoOn(run)) {
        return;
      }
      if (run.step == 1 && run.menu == null && run.frame.script.menuRole().reply()) {
        scriptChooser.cast(run.raised, run.frame.me);
        runs.goOnWhereStopped(run);
      }
      if (run.step < run.frame.script.steps().size()) {
        // An edit can put steps between a run and its menu.
        run.menu = null;
        going = take(run, run.step());
      } else if (run.pendingActions.isEmpty() && !run.held) {
        going = goOn(run);
      } else {
        run.phase = Phase.FINISHING;
      }
    }
  }

  /** Returns false if the run was handed to the line scheduler. */
  private boolean take(ScriptRun run, Step step) {
    state.work().charge(WorkMeter.STEP);
    evaluator.bindings().answer(run.raised, run.frame.me);
    if (step.kind() == Script.Kind.SPEAK && !lineScheduler.isSkipped(run)) {
      lineScheduler.request(run);
      return false;
    }
    int position = run.step++;
    switch (step.kind()) {
      case WAIT -> {
        run.phase = Phase.SLEEPING;
        state.clock().start(run, step.millis());
      }
      case AS -> become(run, step);
      case ACT -> begin(run, step, position);
      case SPEAK, GO -> {}
    }
    return true;
  }

  private void begin(ScriptRun run, Step step, int position) {
    ScriptProgress progress = run.frame.progress;
    if (progress != null && progress.isDone(position)) {
      return;
    }
    runs.use(run);
    if (step.millis() == 0) {
      act(run, position, run.frame.me);
    } else {
      PendingAction delayed = new PendingAction(run, position, run.frame.me, null);
      run.pendingActions.add(delayed);
      state.clock().start(delayed, step.millis());
    }
  }

  private void become(ScriptRun run, Step step) {
    Entity actor = evaluator.entity(step.node());
    if (actor == null) {
      runs.drop(run, IncidentKind.NEEDS_ACTOR, null);
    } else {
      run.frame.me = actor;
    }
  }

  private void act(ScriptRun run, int step, Entity me) {
    ScriptProgress progress = run.frame.progress;
    if (progress != null) {
      progress.doneSteps.add(step);
    }
    EngineTask awaited = scriptActions.run(run.frame.script.steps().get(step).node(), me, progress);
    if (awaited != null) {
      PendingAction action = new PendingAction(run, step, me, awaited);
      run.pendingActions.add(action);
      outbox.await(awaited, action);
    }
  }

  /** Runs a delayed action that is due, or closes one that the engine has done. */
  void complete(PendingAction action) {
    ScriptRun run = action.run;
    if (run.phase == Phase.ENDED || (action.task == null && !runs.mayGoOn(run))) {
      return;
    }
    state.work().charge(WorkMeter.STEP);
    run.pendingActions.remove(action);
    if (action.task != null) {
      outbox.close(action.task, TaskNotice.Kind.ENDED);
    } else {
      evaluator.bindings().answer(run.raised, action.me);
      act(run, action.step, action.me);
    }
    if (run.phase == Phase.FINISHING && run.pendingActions.isEmpty()) {
      runs.makeReady(run);
    }
  }

  /**
   * Moves a run on from a branch that has taken all its steps. Returns false if it was handed to
   * the line scheduler.
   */
  private boolean goOn(ScriptRun run) {
    if (run.menu == null && run.frame.script.destination() >= 0 && !go(run)) {
      return false;
    }
    int branch = -1;
    if (run.menu != null) {
      branch = menus.holdAgain(run);
    } else if (run.contest() >= 0
        && (run.frame.hasBranch() || responses.hasBranches(run.contest()))) {
      state.dice().nextRequest();
      branch =
          responses.hold(
              run.contest(), run.raised, run.frame.me, run.frame.hasBranch() ? run.frame : null);
    }
    // An `also` branch may have cancelled it.
    if (run.phase == Phase.ENDED) {
      return false;
    }
    ScriptProgress progress = run.frame.progress;
    if (progress != null && !progress.doneAlso.isEmpty()) {
      runs.use(run);
    }
    if (branch == Trace.MENU) {
      menus.reach(run);
      lineScheduler.request(run);
    } else if (branch < 0) {
      finish(run);
    } else if (run.menu != null) {
      menus.enter(run, branch);
    } else {
      runs.enter(run, branch);
    }
    return branch >= 0;
  }

  /**
   * Ends a run that has no follow-up. A {@code once} stays unfinished if only a muted speaker keeps
   * one out.
   */
  private void finish(ScriptRun run) {
    ScriptProgress progress = run.frame.progress;
    int muted =
        progress == null || run.contest() < 0
            ? -1
            : scriptChooser.bestMuted(run.contest(), progress);
    if (progress != null
        && run.contest() >= 0
        && scriptChooser.hasMutedReply(run.contest(), progress)) {
      ProgressTracker.reachMenu(run);
      runs.drop(run, IncidentKind.NEEDS_ACTOR, null);
    } else if (muted >= 0) {
      runs.stopBefore(run, muted);
    } else {
      runs.end(run, true);
    }
  }

  /**
   * Finishes a run's branches, and turns it to the signal of its {@code go}. Returns false if that
   * has ended it.
   */
  private boolean go(ScriptRun run) {
    BranchFrame frame = run.frame;
    evaluator.bindings().answer(run.raised, frame.me);
    SignalQueue.Queued signal = scriptActions.destination(frame.script.destination());
    if (signal == null || !state.limits().admit(signal)) {
      runs.drop(run, signal == null ? IncidentKind.NEEDS_ACTOR : IncidentKind.CANCELLED, null);
      return false;
    }
    RaisedSignal next = signal.on(frame.me, run.raised.target());
    if (!responses.layout().isSignal(next.signal())) {
      runs.use(run);
      runs.end(run, true);
      for (ScriptSource source : runs.sources) {
        source.begin(next);
      }
      return false;
    }
    List<Integer> signals =
        new ArrayList<>(run.carried == null ? List.of() : run.carried.signals());
    state.work().charge(signals.size());
    if (!signals.contains(run.raised.signal())) {
      signals.add(run.raised.signal());
    }
    runs.redirect(
        run,
        next,
        new CarriedManner(frame.priority, frame.manner, whileChecker.finishBranches(run), signals));
    state.clock().stories().advance(next.signal());
    state.history().record(next);
    return true;
  }
}
