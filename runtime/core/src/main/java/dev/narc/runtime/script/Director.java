package dev.narc.runtime.script;

import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.eval.Queries;
import dev.narc.runtime.script.Run.Phase;
import dev.narc.runtime.speech.Contests;
import dev.narc.runtime.speech.Speech;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.state.Changes;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.Sequel;
import dev.narc.runtime.state.Signals;
import dev.narc.runtime.state.Signals.Raised;
import dev.narc.runtime.state.State;
import dev.narc.runtime.state.Tuple;
import dev.narc.runtime.table.Layout;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Moves time, and does all that is due. Every call that gives scripts something to do ends in
 * {@link #runUntil}.
 */
public final class Director {
  final Layout layout;
  final State state;
  final Evaluator evaluator;
  final Outbox outbox;
  final Floor floor = new Floor();
  final Runs runs;
  final Guards guards;
  final Prompter prompter;

  /** Whether {@code start} has been raised. That waits until the game has set the world up. */
  boolean begun;

  private final Clock clock;
  private final Changes changes;
  private final Queries queries;
  private final Runner runner;
  private final Audience audience;
  private final Booking booking;
  private final Consumer<Cue> onUnpause;

  /** The count of changes when there was last nothing left to do. */
  private int idleAt = -1;

  public Director(Layout layout, State state, Queries queries, Evaluator evaluator, Speech speech) {
    Contests contests = new Contests(speech);
    this.layout = layout;
    this.state = state;
    this.evaluator = evaluator;
    this.clock = state.clock();
    this.changes = state.changes();
    this.queries = queries;
    this.outbox = new Outbox(state);
    this.runs = new Runs(layout, state, speech, contests, outbox, floor);
    this.guards = new Guards(state, evaluator, contests, runs);
    this.prompter = new Prompter(layout, state, evaluator, speech, outbox, floor, runs, guards);
    this.onUnpause = prompter::unpause;
    Effects effects = new Effects(layout, state, outbox, runs, evaluator);
    Umpire umpire = new Umpire(layout, state, evaluator, contests, effects);
    this.runner = new Runner(state, evaluator, contests, outbox, runs, prompter, umpire, effects);
    this.audience = new Audience(layout, state, contests, floor, umpire);
    this.booking = new Booking(state, contests, outbox, runs, prompter, umpire);
  }

  /** Says what else starts scripts, in the order in which they get to. */
  public void setSources(List<? extends ScriptSource> sources) {
    runs.sources = sources.toArray(new ScriptSource[0]);
  }

  public Booking booking() {
    return booking;
  }

  /** Says whether lines that start from now on last until the engine finishes them. */
  public void setEngineTiming(boolean byEngine) {
    prompter.engineTiming = byEngine;
  }

  /** Gives each line that is left to the engine its usual length, from now on. */
  public void timeOpenLines() {
    for (Run run : runs.where(each -> each.isSpeaking() && !each.isQueued())) {
      clock.start(run, Objects.requireNonNull(run.cue().saying).line().millis());
    }
  }

  /**
   * Does all that is due up to a time, and moves the clock there. All queues are empty afterwards.
   */
  public void runUntil(long end) {
    if (idleAt != changes.count() || clock.next() <= end) {
      raiseStartOnce();
      queries.holdFailures();
      runInstant();
      while (clock.next() <= end) {
        moveTo(clock.next());
        runInstant();
      }
      moveTo(end);
      queries.releaseFailures();
    } else {
      moveTo(end);
    }
  }

  private void moveTo(long time) {
    if (time > clock.now()) {
      state.signals().resetCount();
      clock.moveTo(time);
    }
  }

  private void raiseStartOnce() {
    int start = begun ? -1 : state.history().find("start");
    begun = true;
    if (start >= layout.names().concepts()) {
      state
          .signals()
          .raise(new Raised(start, Signals.Reach.ACTOR, state.cast().player(), null, Tuple.NONE));
    }
  }

  /**
   * Comes before a request from the game, which {@code start} must precede, and which has its own
   * limit of signals.
   */
  public void beginRequest() {
    if (!begun) {
      runUntil(clock.now());
    }
    state.signals().resetCount();
  }

  /** Whether a signal or a timer is due now. A line that the game asks for starts nothing else. */
  public boolean hasSignalOrTimer() {
    return !state.signals().isEmpty() || clock.next() <= clock.now();
  }

  public void raise(Raised signal) {
    beginRequest();
    state.signals().raise(signal);
    runUntil(clock.now());
  }

  /** Runs an action that was compiled apart from the tables, under the present roles. */
  public void act(Evaluator fragment, int node) {
    new Effects(layout, state, outbox, runs, fragment).run(node, state.cast().player(), null);
    changes.record();
    runUntil(clock.now());
  }

  /** Ends a line or an action. A ticket that is no longer open is ignored. */
  public void finish(long ticket) {
    Clock.Timer holder = outbox.holder(ticket);
    if (holder instanceof Run run) {
      prompter.finish(run);
    } else if (holder instanceof Errand errand) {
      runner.complete(errand);
    }
    runIfBegun();
  }

  public void setMuted(Entity actor, boolean muted) {
    state.cast().setMuted(actor, muted);
    for (Cue cue; muted && (cue = floor.anyLineOf(actor)) != null; ) {
      runs.drop(cue.run, Fate.MUTED, null);
    }
    runIfBegun();
  }

  /** Ends the runs that need an actor who has just been removed. */
  public void dismiss(Entity actor) {
    for (Run run : runs.where(each -> each.involves(actor))) {
      runs.drop(run, Fate.NEEDS_ACTOR, null);
    }
    floor.forget(actor);
    runIfBegun();
  }

  private void runIfBegun() {
    if (begun) {
      runUntil(clock.now());
    }
  }

  /** Returns the oldest notice that has not been read. */
  public @Nullable Notice poll() {
    return outbox.poll();
  }

  /** Returns the removed actors in unread notices, in order. A save holds only their names. */
  public List<Entity> departed() {
    return outbox.departed();
  }

  /** Whether any script would go on, or any sequel be raised, with time alone. */
  public boolean isBusy() {
    return runs.isAnyUnderWay() || !state.sequels().isEmpty();
  }

  /** Returns what an actor is saying. */
  public @Nullable Spoken lineOf(Entity actor) {
    Cue cue = floor.lineOf(actor);
    return cue == null || cue.saying == null ? null : cue.saying.line();
  }

  /** Every timer of the instant fires first, so that a line that ends now is in nobody's way. */
  private void runInstant() {
    do {
      for (Clock.Timer timer; (timer = clock.takeDue(false)) != null; ) {
        wake(timer);
      }
      idleAt = changes.count();
    } while (takeStep()
        || answerSignal()
        || startWaitingLine()
        || unpause()
        || enforceDeadline()
        || askSources()
        || idleAt != changes.count());
  }

  private void wake(Clock.Timer timer) {
    if (timer instanceof Run run && run.phase == Phase.SPEAKING) {
      prompter.finish(run);
    } else if (timer instanceof Run run) {
      runs.makeReady(run);
    } else if (timer instanceof Sequel sequel) {
      state.sequels().raise(sequel);
    } else if (timer instanceof Errand) {
      runs.ready.add(timer);
    }
  }

  private boolean takeStep() {
    Clock.Timer next = runs.ready.poll();
    if (next instanceof Run run) {
      runner.play(run);
    } else if (next instanceof Errand errand) {
      runner.complete(errand);
    }
    return next != null;
  }

  private boolean answerSignal() {
    Occasion occasion = audience.next();
    if (occasion != null) {
      runner.answer(occasion);
    }
    return occasion != null;
  }

  private boolean startWaitingLine() {
    Cue cue = floor.nextToStart();
    if (cue != null) {
      prompter.serve(cue);
    }
    return cue != null;
  }

  private boolean unpause() {
    boolean due = guards.isReviewDue();
    if (due) {
      guards.review(onUnpause);
    }
    return due;
  }

  private boolean enforceDeadline() {
    if (clock.takeDue(true) instanceof Run run) {
      prompter.giveUp(run);
      return true;
    }
    return false;
  }

  private boolean askSources() {
    for (ScriptSource source : runs.sources) {
      if (source.goOn()) {
        return true;
      }
    }
    return false;
  }
}
