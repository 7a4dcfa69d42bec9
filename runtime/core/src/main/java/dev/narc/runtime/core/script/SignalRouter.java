package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.SignalQueue;
import dev.narc.runtime.core.state.SignalQueue.Queued;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Finds whom each signal is for, in the order in which they were raised. */
final class SignalRouter {
  private final Layout layout;
  private final State state;
  private final ScriptChooser scriptChooser;
  private final SpeakerQueues queues;
  private final ResponseChooser responses;
  private final SignalQueue signals;

  /** Those who have yet to handle a signal for everyone. */
  private final Queue<RaisedSignal> addressed = new ArrayDeque<>();

  SignalRouter(
      Layout layout,
      State state,
      ScriptChooser scriptChooser,
      SpeakerQueues queues,
      ResponseChooser responses) {
    this.layout = layout;
    this.state = state;
    this.scriptChooser = scriptChooser;
    this.queues = queues;
    this.responses = responses;
    this.signals = state.signals();
  }

  /** Returns the next signal to handle, with the dice rolled for it, or null. */
  @Nullable RaisedSignal next() {
    for (Queued queued; addressed.isEmpty() && (queued = signals.poll()) != null; ) {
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
    RaisedSignal next = addressed.poll();
    if (next != null) {
      roll(next.signal());
    }
    return next;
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
    for (Entity actor : state.cast().actors().values()) {
      if (hears(actor, queued.actor())) {
        if (!addressed.isEmpty() && !signals.admit(queued.signal())) {
          return;
        }
        addressed.add(queued.on(actor));
      }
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
    for (Entity actor : state.cast().actors().values()) {
      if (!actor.isMuted() && hears(actor, queued.actor())) {
        long standing = standing(actor, responses.rate(queued.on(actor)));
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

  private boolean hears(Entity actor, @Nullable Entity origin) {
    if (origin == null || origin == actor) {
      return origin == null;
    }
    return (actor.hasPosition() && origin.hasPosition())
        ? actor.distanceTo(origin) <= layout.scripts().hearing()
        : actor.place() == origin.place();
  }
}
