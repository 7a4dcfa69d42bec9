package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.SignalQueue;
import dev.narc.runtime.core.state.SignalQueue.Queued;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Op;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Finds whom each signal is for, in the order in which they were raised. */
final class SignalRouter {
  private final Layout layout;
  private final State state;
  private final ScriptChooser scriptChooser;
  private final SpeakerQueues queues;
  private final ResponseChooser responses;
  private final SpatialAnswers spatialAnswers;
  private final SignalQueue signals;

  /** The signal for everyone that is being handled, and those who have yet to handle it. */
  private @Nullable Queued forEveryone;

  private final Queue<Entity> addressed = new ArrayDeque<>();

  /** Stands for a signal on each actor in turn who might answer it. */
  private final RaisedSignal supposed;

  SignalRouter(
      Layout layout,
      State state,
      ScriptChooser scriptChooser,
      SpeakerQueues queues,
      ResponseChooser responses,
      SpatialAnswers spatialAnswers) {
    this.layout = layout;
    this.state = state;
    this.scriptChooser = scriptChooser;
    this.queues = queues;
    this.responses = responses;
    this.spatialAnswers = spatialAnswers;
    this.signals = state.signals();
    this.supposed = new RaisedSignal(-1, state.cast().player(), null, ArgumentValues.NONE);
    if (layout.code().uses(Op.SIGNAL_ANYONE) || layout.code().uses(Op.SIGNAL_EVERYONE)) {
      state.cast().index().watchPositions(layout.scripts().hearing());
    }
  }

  /** Returns the next signal to handle, with the dice rolled for it, or null. */
  @Nullable RaisedSignal next() {
    if (!addressed.isEmpty() && !state.limits().allowsWork(Objects.requireNonNull(forEveryone))) {
      addressed.clear();
    }
    for (Queued queued; addressed.isEmpty() && (queued = signals.poll()) != null; ) {
      if (!state.limits().allowsWork(queued)) {
        continue;
      }
      state.clock().stories().advance(queued.signal());
      Entity receiver =
          switch (queued.reach()) {
            case ACTOR -> {
              roll(queued.signal());
              yield Entity.present(queued.actor());
            }
            case ANYONE -> bestInEarshot(queued);
            case EVERYONE -> {
              addressAllInEarshot(queued);
              yield null;
            }
          };
      if (receiver != null) {
        return queued.on(receiver);
      }
      if (addressed.isEmpty()) {
        unheard(queued);
      }
    }
    if (addressed.isEmpty()) {
      forEveryone = null;
      return null;
    }
    roll(Objects.requireNonNull(forEveryone).signal());
    return forEveryone.on(addressed.remove());
  }

  private void roll(int signal) {
    if (responses.hasBranches(signal)) {
      state.dice().nextRequest();
    }
  }

  private void unheard(Queued queued) {
    state.history().record(queued.signal(), null, null);
    scriptChooser.trace().signalUnheard(queued);
  }

  /** The signal itself has been counted against the limit, and stands for the first to hear it. */
  private void addressAllInEarshot(Queued queued) {
    forEveryone = queued;
    for (Entity actor : hearers(queued)) {
      if (!addressed.isEmpty() && !state.limits().admit(queued)) {
        return;
      }
      addressed.add(actor);
    }
  }

  /** All are judged by one roll, so a branch's {@code chance} does not grow with the crowd. */
  private @Nullable Entity bestInEarshot(Queued queued) {
    if (!responses.hasBranches(queued.signal())) {
      return null;
    }
    state.dice().nextRequest();
    Entity best = null;
    long bestStanding = -1;
    for (Entity actor : hearers(queued)) {
      if (!state.limits().allowsWork(queued)) {
        return null;
      }
      if (!actor.isMuted()) {
        supposed.standFor(queued.signal(), actor, queued.target(), queued.arguments());
        long standing = standing(actor, responses.rate(supposed));
        if (standing > bestStanding) {
          best = actor;
          bestStanding = standing;
        }
      }
    }
    return best;
  }

  /** Among equal fits one who is not speaking goes first, and then the dice decide. */
  private long standing(Entity actor, long fit) {
    long free = queues.lineOf(actor) == null ? 1 : 0;
    return fit << 31 | free << 30 | state.dice().tie(actor.name().hashCode(), 0) >> 1;
  }

  /** Returns those in a signal's earshot, earliest created first. */
  private Collection<Entity> hearers(Queued queued) {
    Entity origin = queued.actor();
    Collection<Entity> hearers =
        origin == null
            ? state.cast().actors().values()
            : state.cast().index().inEarshot(origin, layout.scripts().hearing());
    state.work().charge(hearers.size());
    if (origin != null && spatialAnswers.answersHearing()) {
      hearers.removeIf(actor -> !hears(actor, origin));
    }
    return hearers;
  }

  private boolean hears(Entity listener, Entity speaker) {
    boolean hears = spatialAnswers.canHear(listener, speaker);
    if (!hears) {
      scriptChooser.trace().report(new SpatialAnswers.Unheard(listener, speaker));
    }
    return hears;
  }
}
