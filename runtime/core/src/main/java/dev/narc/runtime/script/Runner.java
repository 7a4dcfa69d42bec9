package dev.narc.runtime.script;

import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.script.Run.Phase;
import dev.narc.runtime.speech.Contests;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.Progress;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Script;
import dev.narc.runtime.table.Script.Step;

/** Takes a run's steps, and those of its follow-ups, until it has to wait for something. */
record Runner(
    State state,
    Evaluator evaluator,
    Contests contests,
    Outbox outbox,
    Runs runs,
    Prompter prompter,
    Umpire umpire,
    Effects effects) {

  /** Counts a signal, and plays the best response to it. */
  void answer(Occasion occasion) {
    state.history().record(occasion);
    if (umpire.hasBranches(occasion.signal())) {
      int branch = umpire.hold(occasion.signal(), occasion, occasion.actor(), null);
      Run run = branch < 0 ? null : runs.start(occasion, branch);
      if (run != null) {
        play(run);
      }
    } else {
      contests.trace().signalUnanswered(occasion);
    }
  }

  void play(Run run) {
    // A run that a line has made ready again is already in the queue, and goes on from there.
    for (boolean going = run.phase == Phase.READY; going; going &= run.phase == Phase.READY) {
      if (run.step < run.turn.script.steps().size()) {
        going = take(run, run.step());
      } else if (run.errands.isEmpty() && !run.held) {
        followUp(run);
      } else {
        run.phase = Phase.FINISHING;
      }
    }
  }

  /** Returns false if the run was handed to the prompter. */
  private boolean take(Run run, Step step) {
    evaluator.casting().answer(run.occasion, run.turn.me);
    if (step.kind() == Script.Kind.SPEAK) {
      prompter.request(run);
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

  private void begin(Run run, Step step, int position) {
    Progress progress = run.turn.progress;
    if (progress != null && progress.isDone(position)) {
      return;
    }
    runs.use(run);
    if (step.millis() == 0) {
      act(run, position, run.turn.me);
    } else {
      Errand delayed = new Errand(run, position, run.turn.me, null);
      run.errands.add(delayed);
      state.clock().start(delayed, step.millis());
    }
  }

  private void become(Run run, Step step) {
    Entity actor = evaluator.entity(step.node());
    if (actor == null) {
      runs.drop(run, Fate.NEEDS_ACTOR, null);
    } else {
      run.turn.me = actor;
    }
  }

  private void act(Run run, int step, Entity me) {
    Progress progress = run.turn.progress;
    if (progress != null) {
      progress.doneSteps.add(step);
    }
    Task awaited = effects.run(run.turn.script.steps().get(step).node(), me, progress);
    if (awaited != null) {
      Errand errand = new Errand(run, step, me, awaited);
      run.errands.add(errand);
      outbox.await(awaited, errand);
    }
  }

  /** Runs a delayed action that is due, or closes one that the engine has done. */
  void complete(Errand errand) {
    Run run = errand.run;
    if (run.phase == Phase.ENDED) {
      return;
    }
    run.errands.remove(errand);
    if (errand.task != null) {
      outbox.close(errand.task, Notice.Kind.ENDED);
    } else {
      evaluator.casting().answer(run.occasion, errand.me);
      act(run, errand.step, errand.me);
    }
    if (run.phase == Phase.FINISHING && run.errands.isEmpty()) {
      runs.makeReady(run);
    }
  }

  private void followUp(Run run) {
    Script script = run.turn.script;
    int branch = -1;
    if (script.followUps() >= 0) {
      state.dice().nextRequest();
      branch = umpire.hold(script.followUps(), run.occasion, run.turn.me, run.turn);
    }
    // An `also` branch may have cancelled it.
    if (run.phase == Phase.ENDED) {
      return;
    }
    Progress progress = run.turn.progress;
    if (progress != null && !progress.doneAlso.isEmpty()) {
      runs.use(run);
    }
    int muted =
        branch < 0 && progress != null && script.followUps() >= 0
            ? contests.bestMuted(script.followUps(), progress)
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
