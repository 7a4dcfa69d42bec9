package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.IntStack;
import dev.narc.runtime.core.choose.LineChooser;
import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.eval.Actions;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.Script;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a signal or a concept would give just now. It does all that bears on the choice, as a
 * trial, and then takes that back.
 */
public final class Peeker {
  private final ResponseChooser responses;
  private final Layout layout;
  private final State state;
  private final Evaluator evaluator;
  private final LineChooser lineChooser;
  private final ScriptChooser scriptChooser;
  private final RunningScripts runs;
  private final Actions actions;
  private final RaisedSignal raised;
  private final IntStack also = new IntStack();

  /** The runs that the trial has cancelled, whose claims it has lifted. */
  private final List<ScriptRun> cancelled = new ArrayList<>();

  private long request;
  private long luck;

  Peeker(ResponseChooser responses, LineChooser lineChooser, RunningScripts runs) {
    this.responses = responses;
    this.layout = responses.layout();
    this.state = responses.state();
    this.evaluator = responses.evaluator();
    this.scriptChooser = responses.scriptChooser();
    this.lineChooser = lineChooser;
    this.runs = runs;
    this.actions = new Actions(layout.names().events(), evaluator, state);
    this.raised = new RaisedSignal(-1, state.cast().player(), null, ArgumentValues.NONE);
  }

  /** Returns the branch that a concept would be said from, or -1. */
  public int concept(int concept, Entity me, @Nullable Entity you) {
    begin(concept);
    try {
      return lineChooser.peek(me, concept, you);
    } finally {
      end();
    }
  }

  /** Returns the branch that would answer a signal, -1, or {@link Trace#MENU}. */
  public int signal(int signal, Entity me, @Nullable Entity you, ArgumentValues arguments) {
    if (!responses.hasBranches(signal)) {
      return -1;
    }
    raised.standFor(signal, me, you, arguments);
    begin(signal);
    try {
      tryAlso(layout.scripts().also(signal));
      scriptChooser.cast(raised, me);
      return responses.menuChooser().decide(signal, null);
    } finally {
      end();
    }
  }

  /** Whether what the last peek found is for once: its branch, or a reply of its menu. */
  public boolean isNew(int winner) {
    return winner == Trace.MENU
        ? responses.menuChooser().hasNews()
        : layout.onceScope(winner) != Options.Scope.NOBODY;
  }

  private void begin(int event) {
    request = state.dice().request();
    luck = state.dice().luck();
    state.trial().begin();
    state.clock().stories().advanceInTrial(event);
    state.dice().nextRequest();
  }

  private void end() {
    while (!cancelled.isEmpty()) {
      runs.claim(cancelled.remove(cancelled.size() - 1), 1);
    }
    state.trial().end();
    state.dice().returnTo(request, luck);
  }

  private void tryAlso(List<Integer> branches) {
    also.truncate(0);
    for (int i = 0; i < branches.size(); i++) {
      scriptChooser.cast(raised, raised.actor());
      if (scriptChooser.rank(branches.get(i)) >= 0) {
        also.push(branches.get(i));
      }
    }
    for (int i = 0; i < also.size(); i++) {
      List<Script.Step> steps = layout.scripts().of(also.get(i)).steps();
      for (int step = 0; step < steps.size(); step++) {
        if (steps.get(step).kind() == Script.Kind.ACT) {
          tryAction(steps.get(step).node());
        }
      }
      scriptChooser.finish(also.get(i), raised.actor(), raised.target());
    }
  }

  private void tryAction(int node) {
    evaluator.bindings().answer(raised, raised.actor());
    if (layout.code().op(node) != Op.CANCEL) {
      actions.run(node);
      return;
    }
    evaluator.takeMissed();
    Entity actor = evaluator.optionalEntityAt(node, 1);
    if (!evaluator.takeMissed()) {
      tryCancel(layout.code().operand(node, 0), actor);
    }
  }

  /** Cancelling spends what has started, and frees what has only been chosen. */
  private void tryCancel(int signal, @Nullable Entity actor) {
    for (ScriptRun run = runs.oldest(); run != null; run = run.newer) {
      if (!run.answers(signal, actor) || cancelled.contains(run)) {
        continue;
      }
      cancelled.add(run);
      runs.claim(run, -1);
      for (BranchFrame frame = run.frame; frame != null; frame = frame.parent) {
        if (runs.tracker.isSeen(run, frame, false, true)) {
          scriptChooser.finish(frame.script.branch(), frame.chosenFor, run.raised.target());
        }
        if (frame.progress != null) {
          state.trial().close(frame.progress);
        }
      }
    }
    if (state.unfinished().isEmpty()) {
      return;
    }
    for (ScriptProgress progress : state.unfinished().brokenOff(signal, actor)) {
      state.trial().close(progress);
      scriptChooser.finish(progress.branch, progress.me(), progress.you());
    }
  }
}
