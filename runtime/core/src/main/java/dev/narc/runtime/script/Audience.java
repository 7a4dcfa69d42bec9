package dev.narc.runtime.script;

import dev.narc.runtime.speech.Contests;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.Signals;
import dev.narc.runtime.state.Signals.Raised;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Layout;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Finds whom each signal is for, in the order in which they were raised. */
final class Audience {
  private final Layout layout;
  private final State state;
  private final Contests contests;
  private final Floor floor;
  private final Umpire umpire;
  private final Signals signals;

  /** Those who have yet to handle a signal for everyone. */
  private final Queue<Occasion> addressed = new ArrayDeque<>();

  Audience(Layout layout, State state, Contests contests, Floor floor, Umpire umpire) {
    this.layout = layout;
    this.state = state;
    this.contests = contests;
    this.floor = floor;
    this.umpire = umpire;
    this.signals = state.signals();
  }

  /** Returns the next signal to handle, with the dice rolled for it, or null. */
  @Nullable Occasion next() {
    for (Raised raised; addressed.isEmpty() && (raised = signals.poll()) != null; ) {
      Entity receiver =
          switch (raised.reach()) {
            case ACTOR -> {
              roll(raised.signal());
              yield Entity.present(raised.actor());
            }
            case ANYONE -> bestInEarshot(raised);
            case EVERYONE -> {
              addressAllInEarshot(raised);
              yield null;
            }
          };
      if (receiver != null) {
        return raised.on(receiver);
      }
      if (addressed.isEmpty()) {
        unheard(raised);
      }
    }
    Occasion next = addressed.poll();
    if (next != null) {
      roll(next.signal());
    }
    return next;
  }

  private void roll(int signal) {
    if (umpire.hasBranches(signal)) {
      state.dice().nextRequest();
    }
  }

  private void unheard(Raised raised) {
    state.history().record(raised.signal(), null, null);
    contests.trace().signalUnheard(raised);
  }

  /** The signal itself has been counted against the limit, and stands for the first to hear it. */
  private void addressAllInEarshot(Raised raised) {
    for (Entity actor : state.cast().actors().values()) {
      if (hears(actor, raised.actor())) {
        if (!addressed.isEmpty() && !signals.admit(raised.signal())) {
          return;
        }
        addressed.add(raised.on(actor));
      }
    }
  }

  /** All are judged by one roll, so a branch's {@code chance} does not grow with the crowd. */
  private @Nullable Entity bestInEarshot(Raised raised) {
    if (!umpire.hasBranches(raised.signal())) {
      return null;
    }
    state.dice().nextRequest();
    Entity best = null;
    long bestStanding = -1;
    for (Entity actor : state.cast().actors().values()) {
      if (!actor.isMuted() && hears(actor, raised.actor())) {
        long standing = standing(actor, umpire.audition(raised.on(actor)));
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
    long free = floor.lineOf(actor) == null ? 1 : 0;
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
