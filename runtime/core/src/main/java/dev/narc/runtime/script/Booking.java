package dev.narc.runtime.script;

import dev.narc.runtime.speech.Contests;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.speech.Trace;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.State;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link ScriptSource} starts and stops scripts, and speaks to the engine. What it starts
 * counts against the limit as a signal does.
 */
public final class Booking {
  private final State state;
  private final Contests contests;
  private final Outbox outbox;
  private final Runs runs;
  private final Prompter prompter;
  private final Umpire umpire;

  Booking(
      State state, Contests contests, Outbox outbox, Runs runs, Prompter prompter, Umpire umpire) {
    this.state = state;
    this.contests = contests;
    this.outbox = outbox;
    this.runs = runs;
    this.prompter = prompter;
    this.umpire = umpire;
  }

  public Contests contests() {
    return contests;
  }

  /** Starts a script that has been chosen already. */
  public @Nullable Run perform(Occasion occasion, int branch) {
    Run run = state.signals().admit(occasion.signal()) ? start(occasion, branch) : null;
    if (run != null) {
      state.history().record(occasion);
    }
    return run;
  }

  /** Counts an event, and starts the best of its scripts by the present roll of the dice. */
  public @Nullable Run answer(Occasion occasion) {
    int event = occasion.signal();
    state.history().record(occasion);
    int branch =
        umpire.hasBranches(event) ? umpire.hold(event, occasion, occasion.actor(), null) : -1;
    return branch < 0 ? null : start(occasion, branch);
  }

  /** Starts a script of one line, which has no words but these. */
  public @Nullable Run recite(Occasion occasion, int branch, Entity speaker, Spoken words) {
    Run run = start(occasion, branch);
    if (run != null) {
      run.cue = prompter.cue(run, speaker);
      run.cue.line = words;
    }
    return run;
  }

  private @Nullable Run start(Occasion occasion, int branch) {
    Run run = runs.start(occasion, branch);
    if (run != null) {
      runs.makeReady(run);
    }
    return run;
  }

  /** Runs the actions of an {@code also} branch. */
  public void runAlso(int branch, Occasion occasion) {
    umpire.runAlso(branch, occasion, occasion.actor(), null);
  }

  /** Lets a run that is held go on to its follow-ups. */
  public void release(Run run) {
    if (run.isAtHold()) {
      runs.makeReady(run);
    }
    run.held = false;
  }

  /** Ends a script that has lost one of its cast, or its reason. */
  public void abort(Run run, Fate fate) {
    runs.drop(run, fate, null);
  }

  public boolean isAnswering(int signal) {
    return runs.hasAny(signal);
  }

  /** Returns the runs that are alive, oldest first, by their serial numbers. */
  public Map<Long, Run> runs() {
    Map<Long, Run> bySerial = new LinkedHashMap<>();
    runs.all().forEach(run -> bySerial.put(run.serial, run));
    return bySerial;
  }

  public long nextTicket() {
    return outbox.nextSerial();
  }

  /** Tells the engine of a task that no script waits for. */
  public void tell(Task task) {
    outbox.start(task);
  }

  /** Tells the engine of something for the player. */
  public Task.Prompt prompt(
      Entity actor, Task.Prompt.Purpose purpose, int event, List<List<Spoken>> picks) {
    String topic = state.history().name(event);
    Task.Prompt prompt =
        new Task.Prompt(nextTicket(), state.clock().now(), actor, purpose, topic, picks);
    tell(prompt);
    return prompt;
  }

  /** Tells the engine that a prompt no longer stands. */
  public void withdraw(Task.@Nullable Prompt prompt) {
    if (prompt != null) {
      outbox.withdraw(prompt);
    }
  }

  public Trace trace() {
    return contests.trace();
  }
}
