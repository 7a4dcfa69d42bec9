package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.State;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link ScriptSource} starts and stops scripts, and speaks to the engine. What it starts
 * counts against the limit as a signal does.
 */
public final class ScriptControl {
  private final State state;
  private final ScriptChooser scriptChooser;
  private final EventOutbox outbox;
  private final RunningScripts runs;
  private final LineScheduler lineScheduler;
  private final ResponseChooser responses;
  private final SpatialAnswers spatialAnswers;

  ScriptControl(
      State state,
      ScriptChooser scriptChooser,
      EventOutbox outbox,
      RunningScripts runs,
      LineScheduler lineScheduler,
      ResponseChooser responses,
      SpatialAnswers spatialAnswers) {
    this.state = state;
    this.scriptChooser = scriptChooser;
    this.outbox = outbox;
    this.runs = runs;
    this.lineScheduler = lineScheduler;
    this.responses = responses;
    this.spatialAnswers = spatialAnswers;
  }

  public SpatialAnswers spatialAnswers() {
    return spatialAnswers;
  }

  public ScriptChooser scriptChooser() {
    return scriptChooser;
  }

  /** Starts a script that has been chosen already. */
  public @Nullable ScriptRun perform(RaisedSignal raised, int branch) {
    ScriptRun run = state.limits().admit(raised.signal()) ? start(raised, branch) : null;
    if (run != null) {
      state.history().record(raised);
    }
    return run;
  }

  /** Counts an event, and starts the best of its scripts by the present roll of the dice. */
  public @Nullable ScriptRun answer(RaisedSignal raised) {
    int event = raised.signal();
    state.history().record(raised);
    int branch =
        responses.hasBranches(event) ? responses.hold(event, raised, raised.actor(), null) : -1;
    return branch < 0 ? null : start(raised, branch);
  }

  /** Starts a script of one line, which has no words but these. */
  public @Nullable ScriptRun recite(
      RaisedSignal raised, int branch, Entity speaker, SpokenLine words) {
    ScriptRun run = start(raised, branch);
    if (run != null) {
      run.pendingLine = lineScheduler.pendingLine(run, speaker);
      runs.longLines.setWords(run.pendingLine, words);
    }
    return run;
  }

  private @Nullable ScriptRun start(RaisedSignal raised, int branch) {
    ScriptRun run = runs.start(raised, branch);
    if (run != null) {
      runs.makeReady(run);
    }
    return run;
  }

  /** Runs the actions of an {@code also} branch. */
  public void runAlso(int branch, RaisedSignal raised) {
    responses.runAlso(branch, raised, raised.actor(), null);
  }

  /** Lets a run that is held go on to its follow-ups. */
  public void release(ScriptRun run) {
    if (run.isAtHold()) {
      runs.makeReady(run);
    }
    run.held = false;
  }

  /** Ends a script that has lost one of its cast, or its reason. */
  public void abort(ScriptRun run, IncidentKind kind) {
    runs.drop(run, kind, null);
  }

  public boolean isAnswering(int signal) {
    return runs.hasAny(signal);
  }

  /** Returns the runs that are alive, oldest first, by their serial numbers. */
  public Map<Long, ScriptRun> runs() {
    Map<Long, ScriptRun> bySerial = new LinkedHashMap<>();
    runs.all().forEach(run -> bySerial.put(run.serial, run));
    return bySerial;
  }

  public long nextTicket() {
    return outbox.nextSerial();
  }

  /** Tells the engine of a task that no script waits for. */
  public void tell(EngineTask task) {
    outbox.start(task);
  }

  /** Tells the engine of something for the player. */
  public EngineTask.Prompt prompt(
      Entity actor, EngineTask.Prompt.Purpose purpose, int event, List<List<SpokenLine>> picks) {
    String topic = state.history().name(event);
    EngineTask.Prompt prompt =
        new EngineTask.Prompt(nextTicket(), state.clock().now(), actor, purpose, topic, picks);
    tell(prompt);
    return prompt;
  }

  /** Tells the engine that a prompt no longer stands. */
  public void withdraw(EngineTask.@Nullable Prompt prompt) {
    if (prompt != null) {
      outbox.withdraw(prompt);
    }
  }

  public Trace trace() {
    return scriptChooser.trace();
  }

  /**
   * Returns the run that a line, a menu or an action belongs to, or null if its ticket is stale.
   */
  public @Nullable ScriptRun runOf(long ticket) {
    Clock.Timer holder = outbox.holder(ticket);
    return holder instanceof PendingAction action ? action.run : (ScriptRun) holder;
  }
}
