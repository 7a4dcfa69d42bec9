package dev.narc.runtime.state;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entity's timers for its tags, or for its values. They are kept to be used again. */
final class Expiries {
  /** Undoes a tag or a value when its time is up. */
  interface Undo {
    void undo(Entity entity, int key);
  }

  private static final class Expiry extends Clock.Timer {
    private final Undo undo;
    private final Entity entity;
    private final int subject;

    Expiry(Undo undo, Entity entity, int subject) {
      this.undo = undo;
      this.entity = entity;
      this.subject = subject;
    }

    @Override
    void expire() {
      undo.undo(entity, subject);
    }
  }

  private final Slots slots = new Slots();
  private final List<Expiry> timers = new ArrayList<>();

  /** Starts or restarts the timer for a key, or cancels it if {@code millis} is forever. */
  void schedule(Clock clock, long millis, Undo undo, Entity entity, int key) {
    Expiry timer = find(key);
    if (millis >= 0) {
      if (timer == null) {
        timer = new Expiry(undo, entity, key);
        slots.add(key);
        timers.add(timer);
      }
      clock.startExpiry(timer, millis);
    } else if (timer != null) {
      clock.cancel(timer);
    }
  }

  /** Returns the milliseconds that are left for a key, or {@link Clock#FOREVER}. */
  long remaining(Clock clock, int key) {
    Expiry timer = find(key);
    return timer == null || !timer.isQueued() ? Clock.FOREVER : timer.key() - clock.now();
  }

  boolean isAnyRunning() {
    for (int i = 0; i < timers.size(); i++) {
      if (timers.get(i).isQueued()) {
        return true;
      }
    }
    return false;
  }

  void cancelAll(Clock clock) {
    timers.forEach(clock::cancel);
  }

  private @Nullable Expiry find(int key) {
    int slot = timers.isEmpty() ? -1 : slots.find(key);
    return slot < 0 ? null : timers.get(slot);
  }
}
