package dev.narc.runtime.script;

import dev.narc.runtime.eval.Casting;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.eval.Queries;
import dev.narc.runtime.script.Run.Phase;
import dev.narc.runtime.speech.Dice;
import dev.narc.runtime.speech.Speech;
import dev.narc.runtime.speech.Spoken;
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

/** Moves time, and after each thing that the engine reports does all that is due. */
public final class Director {
  final Backstage stage;
  final Runs runs;
  final Guards guards;
  final Prompter prompter;

  /** Whether {@code start} has been raised. That waits until the game has set the world up. */
  boolean begun;

  /** Whether the engine has changed a fact since any work was done. */
  private boolean told;

  private final Clock clock;
  private final Signals signals;
  private final Queries queries;
  private final Runner runner;
  private final Audience audience;
  private final Booking booking;
  private final Consumer<Cue> onUnpause;

  public Director(
      Layout layout,
      State state,
      Casting casting,
      Queries queries,
      Evaluator evaluator,
      Dice dice,
      Speech speech) {
    this.stage = new Backstage(layout, state, casting, evaluator, dice, speech);
    this.clock = state.clock();
    this.signals = state.signals();
    this.queries = queries;
    this.runs = new Runs(stage);
    this.guards = new Guards(stage, runs);
    this.prompter = new Prompter(stage, runs, guards);
    this.onUnpause = prompter::unpause;
    Effects effects = new Effects(stage, runs, evaluator);
    Umpire umpire = new Umpire(stage, effects);
    this.runner = new Runner(stage, runs, prompter, umpire, effects);
    this.audience = new Audience(stage, umpire);
    this.booking = new Booking(stage, runs, prompter, umpire);
  }

  public void attach(Ambience ambience) {
    stage.attach(ambience);
  }

  public Booking booking() {
    return booking;
  }

  /** Says whether lines that start from now on last until the engine finishes them. */
  public void setEngineTiming(boolean byEngine) {
    stage.engineTiming = byEngine;
  }

  /** Gives each line that is left to the engine its usual length, from now on. */
  public void timeOpenLines() {
    for (Run run : runs.where(each -> each.isSpeaking() && !each.isQueued())) {
      clock.start(run, Objects.requireNonNull(run.cue().saying).line().millis());
    }
  }

  /** Notes that a fact may have changed. Paused scripts are checked when things next settle. */
  public void touch() {
    guards.touchFacts();
  }

  /**
   * Likewise for a change by the engine, which may make hundreds in a row. Only the first is news.
   */
  public void touchFromEngine() {
    if (!told) {
      told = true;
      touch();
    }
  }

  /** Likewise for a position. */
  public void touchPositions() {
    guards.touch();
    for (Ambience ambience : stage.ambiences) {
      ambience.moved();
    }
  }

  /** Comes before a signal or a concept from the engine. It raises {@code start} if that is due. */
  public void begin() {
    if (!begun) {
      work(clock.now());
    }
    signals.resetCount();
  }

  /**
   * Answers any signals that a concept has just raised. Its other actions may have changed facts.
   */
  public void followConcept() {
    touch();
    if (!signals.isEmpty() || clock.next() <= clock.now()) {
      work(clock.now());
    }
  }

  /** Does all that is due now. */
  public void settle() {
    if (!begun || guards.touched || stage.stirred) {
      work(clock.now());
    }
  }

  public void advance(long millis) {
    long end = clock.after(millis);
    if (!begun || guards.touched || stage.stirred || clock.next() <= end) {
      work(end);
    } else {
      moveTo(end);
    }
  }

  private void moveTo(long time) {
    if (time > clock.now()) {
      signals.resetCount();
      clock.moveTo(time);
    }
  }

  /**
   * Every call that gives scripts something to do ends here, so all queues are empty between calls.
   */
  private void work(long end) {
    told = false;
    if (!begun) {
      raiseStart();
    }
    queries.holdFailures();
    drain();
    while (clock.next() <= end) {
      moveTo(clock.next());
      drain();
    }
    moveTo(end);
    queries.releaseFailures();
  }

  private void raiseStart() {
    begun = true;
    int start = stage.state.history().find("start");
    if (start >= stage.layout.names().concepts()) {
      Entity player = stage.state.cast().player();
      signals.raise(new Raised(start, Signals.Reach.ACTOR, player, null, Tuple.NONE));
    }
  }

  public void raise(Raised signal) {
    begin();
    signals.raise(signal);
    work(clock.now());
  }

  /** Runs an action that was compiled apart from the tables, under the present roles. */
  public void act(Evaluator fragment, int node) {
    new Effects(stage, runs, fragment).run(node, stage.state.cast().player(), null);
    touch();
    work(clock.now());
  }

  /** Ends a line or an action. A ticket that is no longer open is ignored. */
  public void finish(long ticket) {
    Clock.Timer holder = stage.outbox.holder(ticket);
    if (holder instanceof Run run) {
      prompter.finish(run);
    } else if (holder instanceof Errand errand) {
      runner.complete(errand);
    }
    workIfBegun();
  }

  public void setMuted(Entity actor, boolean muted) {
    actor.setMuted(muted);
    for (Cue cue; muted && (cue = stage.floor.anyLineOf(actor)) != null; ) {
      runs.drop(cue.run, Fate.MUTED, null);
    }
    workIfBegun();
  }

  /** Ends the runs that need an actor who has just been removed. */
  public void dismiss(Entity actor) {
    for (Run run : runs.where(each -> each.involves(actor))) {
      runs.drop(run, Fate.NEEDS_ACTOR, null);
    }
    stage.floor.forget(actor);
    workIfBegun();
  }

  private void workIfBegun() {
    if (begun) {
      work(clock.now());
    }
  }

  /** Returns the oldest notice that has not been read. */
  public @Nullable Notice poll() {
    return stage.outbox.poll();
  }

  /** Returns the removed actors in unread notices, in order. A save holds only their names. */
  public List<Entity> departed() {
    return stage.outbox.departed();
  }

  /** Whether any script would go on, or any sequel be raised, with time alone. */
  public boolean isBusy() {
    return runs.isAnyUnderWay() || !stage.state.sequels().isEmpty();
  }

  /** Returns what an actor is saying. */
  public @Nullable Spoken lineOf(Entity actor) {
    Cue cue = stage.floor.lineOf(actor);
    return cue == null || cue.saying == null ? null : cue.saying.line();
  }

  /** Every timer of the instant fires first, so that a line that ends now is in nobody's way. */
  private void drain() {
    do {
      for (Clock.Timer timer; (timer = clock.takeDue(false)) != null; ) {
        wake(timer);
      }
    } while (goOn()
        || answerSignal()
        || startWaitingLine()
        || unpause()
        || enforceDeadline()
        || goOnUnprompted());
    stage.stirred = false;
  }

  private boolean goOnUnprompted() {
    for (Ambience ambience : stage.ambiences) {
      if (ambience.goOn()) {
        return true;
      }
    }
    return false;
  }

  private void wake(Clock.Timer timer) {
    touch();
    if (timer instanceof Run run && run.phase == Phase.SPEAKING) {
      prompter.finish(run);
    } else if (timer instanceof Run run) {
      runs.makeReady(run);
    } else if (timer instanceof Sequel sequel) {
      stage.state.sequels().raise(sequel);
    } else if (timer instanceof Errand) {
      runs.ready.add(timer);
    } else {
      for (Ambience ambience : stage.ambiences) {
        ambience.wake(timer);
      }
    }
  }

  private boolean goOn() {
    Clock.Timer next = runs.ready.poll();
    if (next == null) {
      return false;
    }
    touch();
    if (next instanceof Run run) {
      runner.play(run);
    } else {
      runner.complete((Errand) next);
    }
    return true;
  }

  private boolean answerSignal() {
    if (!signals.isEmpty()) {
      touch();
    }
    Occasion occasion = audience.next();
    if (occasion != null) {
      runner.answer(occasion);
    }
    return occasion != null;
  }

  private boolean startWaitingLine() {
    Cue cue = stage.floor.nextToStart();
    if (cue != null) {
      prompter.serve(cue);
    }
    return cue != null;
  }

  private boolean unpause() {
    if (!guards.touched) {
      return false;
    }
    guards.review(onUnpause);
    return true;
  }

  private boolean enforceDeadline() {
    if (clock.takeDue(true) instanceof Run run) {
      prompter.giveUp(run);
      return true;
    }
    return false;
  }
}
