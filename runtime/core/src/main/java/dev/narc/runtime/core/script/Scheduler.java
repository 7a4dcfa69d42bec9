package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.LineChooser;
import dev.narc.runtime.core.choose.MenuChooser;
import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.eval.Queries;
import dev.narc.runtime.core.script.ScriptRun.Phase;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.ChangeCounter;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.DelayedSignal;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.SignalQueue;
import dev.narc.runtime.core.state.SignalQueue.Queued;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Moves time, and does all that is due. Every call that gives scripts something to do ends in
 * {@link #runUntil}.
 */
public final class Scheduler {
  final Layout layout;
  final State state;
  final Evaluator evaluator;
  final EventOutbox outbox;
  final SpeakerQueues queues;
  final RunningScripts runs;
  final WhileChecker whileChecker;
  final LineScheduler lineScheduler;
  final MenuRunner menus;

  /** Whether {@code start} has been raised. That waits until the game has set the world up. */
  boolean begun;

  private final Clock clock;
  private final ChangeCounter changes;
  private final Queries queries;
  private final StepRunner runner;
  private final SignalRouter router;
  private final ScriptControl scriptControl;
  private final Peeker peeker;
  private final Consumer<PendingLine> onUnpause;

  /** The count of changes when there was last nothing left to do. */
  private int idleAt = -1;

  public Scheduler(
      Layout layout, State state, Queries queries, Evaluator evaluator, LineChooser lineChooser) {
    ScriptChooser scriptChooser = new ScriptChooser(lineChooser);
    this.layout = layout;
    this.state = state;
    this.evaluator = evaluator;
    this.clock = state.clock();
    this.changes = state.changes();
    this.queries = queries;
    this.outbox = new EventOutbox(state);
    this.queues = new SpeakerQueues(state.work());
    this.runs = new RunningScripts(layout, state, lineChooser, scriptChooser, outbox, queues);
    this.whileChecker = new WhileChecker(layout.branches(), state, evaluator, scriptChooser, runs);
    ScriptActions scriptActions = new ScriptActions(layout, state, outbox, runs, evaluator);
    ResponseChooser responses =
        new ResponseChooser(
            layout,
            state,
            evaluator,
            scriptChooser,
            new MenuChooser(layout, scriptChooser),
            scriptActions);
    this.menus = new MenuRunner(responses, lineChooser, outbox, runs, whileChecker);
    this.peeker = new Peeker(responses, lineChooser, runs);
    this.lineScheduler =
        new LineScheduler(
            layout, state, evaluator, lineChooser, outbox, queues, runs, whileChecker, menus);
    this.onUnpause = lineScheduler::unpause;
    this.runner =
        new StepRunner(
            state,
            evaluator,
            scriptChooser,
            outbox,
            runs,
            lineScheduler,
            responses,
            menus,
            whileChecker,
            scriptActions);
    SpatialAnswers spatialAnswers = new SpatialAnswers(queries, state.work());
    this.router = new SignalRouter(layout, state, scriptChooser, queues, responses, spatialAnswers);
    this.scriptControl =
        new ScriptControl(
            state, scriptChooser, outbox, runs, lineScheduler, responses, spatialAnswers);
  }

  /** Says what else starts scripts, in the order in which they get to. */
  public void setSources(List<? extends ScriptSource> sources) {
    runs.sources = sources.toArray(new ScriptSource[0]);
  }

  public ScriptControl scriptControl() {
    return scriptControl;
  }

  /** Says whether lines that start from now on last until the engine finishes them. */
  public void setEngineTiming(boolean byEngine) {
    lineScheduler.engineTiming = byEngine;
  }

  /** Gives each line that is left to the engine its usual length, from now on. */
  public void timeOpenLines() {
    for (ScriptRun run :
        runs.where(each -> each.isSpeaking() && !each.isQueued() && each.menu == null)) {
      clock.start(run, Objects.requireNonNull(run.pendingLine().saying).line().millis());
    }
  }

  /**
   * Does all that is due up to a time, and moves the clock there. All queues are empty afterwards.
   */
  public void runUntil(long end) {
    if (idleAt != changes.count() || clock.next() <= end) {
      runDue(end);
    } else {
      moveTo(end);
    }
  }

  /**
   * Moves the clock to a time with nobody acting on the way. A line whose patience would have run
   * out is dropped, and all else that would have fallen due does so at the end.
   */
  public void skipTo(long end) {
    catchUp();
    if (end == clock.now()) {
      return;
    }
    // They are dropped before time moves, so that one that comes back knows how long it has been.
    for (Clock.Timer timer : clock.deadlinesBefore(end)) {
      if (timer instanceof ScriptRun run && run.phase != Phase.ENDED) {
        lineScheduler.giveUp(run);
      }
    }
    state.limits().resetCount();
    clock.jumpTo(end);
    changes.record();
    catchUp();
  }

  /** Has the sources asked at the next chance, though no fact has changed. */
  public void askSourcesSoon() {
    idleAt = changes.count() - 1;
  }

  /** Runs what is due now. */
  public void catchUp() {
    if (idleAt != changes.count() || clock.next() <= clock.now()) {
      runDue(clock.now());
    }
  }

  /**
   * It stands apart so that the tests that lead to it, which are all that most frames need, are
   * inlined.
   */
  private void runDue(long end) {
    raiseStartOnce();
    queries.holdFailures();
    state.limits().allowForRequest();
    runInstant();
    while (clock.next() <= end) {
      moveTo(clock.next());
      state.limits().allowForTimers();
      state.limits().chargeTimers(runInstant());
    }
    moveTo(end);
    queries.releaseFailures();
  }

  private void moveTo(long time) {
    if (time > clock.now()) {
      state.limits().resetCount();
      clock.moveTo(time);
    }
  }

  private void raiseStartOnce() {
    int start = begun ? -1 : state.history().find("start");
    begun = true;
    if (start >= layout.names().concepts()) {
      state
          .signals()
          .raise(
              new Queued(
                  start,
                  SignalQueue.Reach.ACTOR,
                  state.cast().player(),
                  null,
                  ArgumentValues.NONE));
    }
  }

  /**
   * Comes before a request from the game, which {@code start} must precede, and which has its own
   * limit of signals.
   */
  public void beginRequest() {
    if (!begun) {
      catchUp();
    }
    state.limits().resetCount();
    state.limits().allowForRequest();
  }

  /** Whether a signal or a timer is due now. A line that the game asks for starts nothing else. */
  public boolean hasSignalOrTimer() {
    return !state.signals().isEmpty() || clock.next() <= clock.now();
  }

  public void raise(Queued signal) {
    beginRequest();
    state.signals().raise(signal);
    catchUp();
  }

  /** Runs an action that was compiled apart from the tables, under the present roles. */
  public void act(Evaluator fragment, int node) {
    new ScriptActions(layout, state, outbox, runs, fragment).run(node, state.cast().player(), null);
    changes.record();
    catchUp();
  }

  /** Ends a line or an action. A ticket that is no longer open is ignored. */
  public void finish(long ticket) {
    Clock.Timer holder = outbox.holder(ticket);
    if (holder instanceof ScriptRun run && run.menu == null) {
      lineScheduler.finish(run);
    } else if (holder instanceof PendingAction action) {
      runner.complete(action);
    }
    runIfBegun();
  }

  /** Answers a menu, and returns false if its ticket is stale. */
  public boolean choose(long ticket, int position) {
    catchUp();
    state.limits().resetCount();
    state.limits().allowForRequest();
    boolean chosen =
        outbox.holder(ticket) instanceof ScriptRun run
            && run.menu != null
            && menus.choose(run, position);
    catchUp();
    return chosen;
  }

  /** Returns the menu that stands under a ticket, if one does. */
  public EngineTask.@Nullable Menu menuOf(long ticket) {
    return outbox.holder(ticket) instanceof ScriptRun run && run.menu != null
        ? run.menu.offer
        : null;
  }

  /** Ends the script of a menu as a cut does. A ticket that is no longer open is ignored. */
  public void dismissMenu(long ticket) {
    if (outbox.holder(ticket) instanceof ScriptRun run && run.menu != null) {
      runs.drop(run, IncidentKind.DISMISSED, null);
      changes.record();
    }
    runIfBegun();
  }

  /** Whether {@code start} has been raised. */
  public boolean hasBegun() {
    return begun;
  }

  public Peeker peeker() {
    return peeker;
  }

  public void setMuted(Entity actor, boolean muted) {
    state.cast().setMuted(actor, muted);
    for (PendingLine line; muted && (line = queues.anyLineOf(actor)) != null; ) {
      runs.drop(line.run, IncidentKind.MUTED, null);
    }
    runIfBegun();
  }

  /** Ends the runs that need an actor who has just been removed. */
  public void dismiss(Entity actor) {
    state.work().add(runs.size());
    for (ScriptRun run : runs.where(each -> each.involves(actor))) {
      runs.drop(run, IncidentKind.NEEDS_ACTOR, null);
    }
    queues.forget(actor);
    runIfBegun();
  }

  private void runIfBegun() {
    if (begun) {
      catchUp();
    }
  }

  /** Returns the oldest notice that has not been read. */
  public @Nullable TaskNotice poll() {
    return outbox.poll();
  }

  /** Returns the removed actors in unread notices, in order. A save holds only their names. */
  public List<Entity> departed() {
    return outbox.departed();
  }

  /** Whether any script would go on, or any delayed signal be raised, with time alone. */
  public boolean isBusy() {
    return runs.isAnyUnderWay() || !state.delayedSignals().isEmpty();
  }

  /** Returns what an actor is saying. */
  public @Nullable SpokenLine lineOf(Entity actor) {
    PendingLine line = queues.lineOf(actor);
    return line == null || line.saying == null ? null : line.saying.line();
  }

  /**
   * Does all that is due now, and returns the work that scripts took. Every timer of the instant
   * fires first, so that a line that ends now is in nobody's way.
   */
  private long runInstant() {
    long scriptWork = 0;
    boolean ranScript;
    do {
      for (Clock.Timer timer; (timer = clock.takeDue(false)) != null; ) {
        wake(timer);
      }
      idleAt = changes.count();
      long before = state.work().charged();
      ranScript = takeStep() || answerSignal() || startWaitingLine();
      scriptWork += state.work().charged() - before;
    } while (ranScript
        || unpause()
        || menus.review()
        || enforceDeadline()
        || askSources()
        || idleAt != changes.count());
    return scriptWork;
  }

  private void wake(Clock.Timer timer) {
    if (timer instanceof ScriptRun run && run.menu != null && run.phase == Phase.SPEAKING) {
      menus.expire(run);
    } else if (timer instanceof ScriptRun run && run.phase == Phase.SPEAKING) {
      lineScheduler.finish(run);
    } else if (timer instanceof ScriptRun run) {
      runs.makeReady(run);
    } else if (timer instanceof DelayedSignal delayed) {
      state.delayedSignals().raise(delayed);
    } else if (timer instanceof PendingAction) {
      runs.ready.add(timer);
    }
  }

  private boolean takeStep() {
    Clock.Timer next = runs.ready.poll();
    if (next instanceof ScriptRun run) {
      runner.play(run);
    } else if (next instanceof PendingAction action) {
      runner.complete(action);
    }
    return next != null;
  }

  private boolean answerSignal() {
    RaisedSignal raised = router.next();
    if (raised != null) {
      runner.answer(raised);
    }
    return raised != null;
  }

  private boolean startWaitingLine() {
    PendingLine line = queues.nextToStart();
    if (line != null) {
      lineScheduler.serve(line);
    }
    return line != null;
  }

  private boolean unpause() {
    boolean due = whileChecker.isReviewDue();
    if (due) {
      whileChecker.review(onUnpause);
    }
    return due;
  }

  private boolean enforceDeadline() {
    if (clock.takeDue(true) instanceof ScriptRun run) {
      lineScheduler.giveUp(run);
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
