package dev.narc.runtime.social;

import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.core.script.EngineTask;
import dev.narc.runtime.core.script.IncidentKind;
import dev.narc.runtime.core.script.ScriptControl;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.EventHistory;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.SignalQueue;
import dev.narc.runtime.core.state.State;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The exchange that is running, from its turn until it has been witnessed. */
final class RunningExchange {
  /** An initiator gives up after this long, and a second more for each metre that it had to go. */
  private static final long PATIENCE = 30_000;

  /** How far it has come. Its position here is its number in saves. */
  enum Phase {
    APPROACHING,
    PLAYING,
    /** Its script has run to its end. */
    PLAYED,
    OVER
  }

  final QueuedExchange queued;
  final Clock.Timer patience = new Clock.Timer(() -> fail(ExchangeObstacle.OUT_OF_REACH));
  Phase phase = Phase.APPROACHING;
  int outcome = -1;

  /** Whether the two began in the same place, and so must stay in one. */
  boolean together;

  /** Where the initiator was last sent. */
  @Nullable Position heading;

  @Nullable ScriptRun run;
  EngineTask.@Nullable Prompt question;

  private final State state;
  private final ScriptControl scriptControl;
  private final Presence presence;
  private final Meetings meetings;
  private final Volition volition;

  RunningExchange(
      State state, ScriptControl scriptControl, Presence presence, QueuedExchange queued) {
    this.state = state;
    this.scriptControl = scriptControl;
    this.presence = presence;
    this.meetings = new Meetings(state.cast().player(), presence, scriptControl);
    this.queued = queued;
    this.volition = queued.volition();
  }

  void begin(int settled) {
    outcome = settled;
    together = volition.me().place() == volition.you().place();
    scriptControl.trace().report(new SocialReports.Began(volition, outcome));
    engage(1);
    reconsider();
  }

  /** Keeps (1) the two from wandering off, or lets (-1) them. */
  void engage(int change) {
    presence.send(volition.me(), change > 0 ? heading : null);
    presence.engage(volition.me(), change);
    presence.engage(volition.you(), change);
  }

  private void reconsider() {
    presence.replan(volition.me());
    presence.replan(volition.you());
  }

  /** Takes one step towards being played, and returns whether there was one to take. */
  boolean goOn() {
    if (phase == Phase.APPROACHING) {
      return approach();
    }
    if (run != null && run.isAtHold() && question == null) {
      question =
          scriptControl.prompt(
              volition.me(),
              EngineTask.Prompt.Purpose.REPLY,
              volition.exchange().event(),
              List.of());
      return true;
    }
    return false;
  }

  private boolean approach() {
    Entity me = volition.me();
    Entity you = volition.you();
    if (!together || !meetings.walks(volition) || meetings.hasArrived(volition)) {
      open();
      return true;
    }
    if (!meetings.hasWay(volition)) {
      fail(ExchangeObstacle.NO_WAY);
      return true;
    }
    if (heading == null) {
      scriptControl.trace().report(new SocialReports.Approaching(volition));
      state.clock().start(patience, PATIENCE + (long) Math.min(1e12, 1000 * me.distanceTo(you)));
    } else if (you.distanceTo(heading) <= Meetings.ELBOW_ROOM / 2) {
      return false;
    }
    head(you.position());
    return true;
  }

  private void head(@Nullable Position destination) {
    heading = destination;
    presence.send(volition.me(), destination);
    presence.replan(volition.me());
  }

  private void open() {
    head(null);
    state.clock().cancel(patience);
    state.dice().returnTo(volition.luck());
    phase = Phase.PLAYING;
    ArgumentValues arguments = Volition.arguments(volition.them(), outcome);
    run =
        scriptControl.answer(
            new RaisedSignal(
                volition.exchange().event(), volition.me(), volition.you(), arguments));
    if (run == null) {
      fail(ExchangeObstacle.NO_BRANCH);
    } else if (outcome < 0) {
      run.hold();
    }
  }

  void reply(int given) {
    ScriptRun held = Objects.requireNonNull(run);
    outcome = given;
    state.changes().record();
    withdraw();
    Volition.setOutcome(held.raised().arguments(), given);
    scriptControl.release(held);
  }

  void ended(ScriptRun ended) {
    if (ended == run) {
      run = null;
      if (ended.wasDropped() || outcome < 0) {
        fail(ExchangeObstacle.CUT_SHORT);
      } else {
        phase = Phase.PLAYED;
      }
    }
  }

  /** Ends it with no outcome, unless it has had one. */
  void fail(ExchangeObstacle obstacle) {
    if (phase.compareTo(Phase.PLAYED) >= 0) {
      return;
    }
    ScriptRun running = run;
    run = null;
    scriptControl.trace().report(new SocialReports.Failed(volition, obstacle));
    if (running != null) {
      scriptControl.abort(running, IncidentKind.NEEDS_ACTOR);
    }
    close();
  }

  /** Counts the outcome, and raises {@code witnessed} on the bystanders among some actors. */
  void publish(List<Entity> present, int witnessed) {
    EventHistory history = state.history();

    history.record(
        volition.exchange().eventOf(outcome),
        Entity.present(volition.me()),
        Entity.present(volition.you()));
    ArgumentValues news = ArgumentValues.of(SocialTable.WITNESSED.parameters());
    news.put(0, 0, history.name(volition.exchange().event()));
    news.put(1, 0, SocialTable.OUTCOMES.get(outcome));
    news.put(2, 0, volition.you());
    news.put(3, 0, volition.them());
    for (Entity witness : present) {
      if (witness != volition.me()
          && witness != volition.you()
          && witness != state.cast().player()
          && meetings.overhears(witness, volition)) {
        state
            .signals()
            .raise(
                new SignalQueue.Queued(
                    witnessed, SignalQueue.Reach.ACTOR, witness, volition.me(), news));
      }
    }
    close();
  }

  private void close() {
    phase = Phase.OVER;
    state.clock().cancel(patience);
    withdraw();
    engage(-1);
    reconsider();
  }

  private void withdraw() {
    scriptControl.withdraw(question);
    question = null;
  }
}
