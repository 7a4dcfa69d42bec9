package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.script.ScriptRun.Phase;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Script;
import dev.narc.runtime.core.table.Script.Step;

/** Takes a run's steps, and those of its follow-ups, until it has to wait for something. */
record StepRunner(
    State state,
    Evaluator evaluator,
    ScriptChooser scriptChooser,
    EventOutbox outbox,
    RunningScripts runs,
    LineScheduler lineScheduler,
    ResponseChooser responses,
    ScriptActions scriptActions) {

  /** Counts a signal, and plays the best response to it. */
  void answer(RaisedSignal raised) {
    state.history().record(raised);
    if (responses.hasBranches(raised.signal())) {
      int branch = responses.hold(raised.signal(), raised, raised.actor(), null);
      ScriptRun run = branch < 0 ? null : runs.start(raised, branch);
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
      if (run.step < run.frame.script.steps().size()) {
        going = take(run, run.step());
      } else if (run.pendingActions.isEmpty() && !run.held) {
        followUp(run);
      } else {
        run.phase = Phase.FINISHING;
      }
    }
  }

  /** Returns false if the run was handed to the line scheduler. */
  private boolean take(ScriptRun run, Step step) {
    evaluator.bindings().answer(run.raised, run.frame.me);
    if (step.kind() == Script.Kind.SPEAK) {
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
      default -> begin(run, step, position);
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
    if (run.phase == Phase.ENDED) {
      return;
    }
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

  private void followUp(ScriptRun run) {
    Script script = run.frame.script;
    int branch = -1;
    if (script.followUps() >= 0) {
      state.dice().nextRequest();
      branch = responses.hold(script.followUps(), run.raised, run.frame.me, run.frame);
    }
    // An `also` branch may have cancelled it.
    if (run.phase == Phase.ENDED) {
      return;
    }
    ScriptProgress progress = run.frame.progress;
    if (progress != null && !progress.doneAlso.isEmpty()) {
      runs.use(run);
    }
    int muted =
        branch < 0 && progress != null && script.followUps() >= 0
            ? scriptChooser.bestMuted(script.followUps(), progress)
            : -1;
    if (branch >= 0) {
      runs.enter(run, branch);
    } else if (muted >= 0) {
      runs.stopBefore(run, muted);
    } else {
      runs.end(run, true);
    }
  }
}
