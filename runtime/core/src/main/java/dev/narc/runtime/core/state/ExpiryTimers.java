package dev.narc.runtime.core.state;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entity's timers for its tags, or for its values. They are kept to be used again. */
final class ExpiryTimers {
  /** Undoes a tag or a value when its time is up. */
  interface Undo {
    void undo(Entity entity, int key);
  }

  private final DenseSlots slots = new DenseSlots();
  private final List<Clock.Timer> timers = new ArrayList<>();

  /** Whether it has never had a timer, as is so for most holders. Every write asks. */
  private boolean unused = true;

  /** Starts or restarts the timer for a key, or cancels it if {@code millis} is forever. */
  void schedule(Clock clock, long millis, Undo undo, Entity entity, int key) {
    if (millis == Clock.FOREVER && unused) {
      return;
    }
    if (clock.isInTrial()) {
      if (Clock.isInstant(millis)) {
        undo.undo(entity, key);
      }
    } else {
      restart(clock, millis, undo, entity, key);
    }
  }

  /** Does as {@link #schedule}, also in a trial. */
  void restart(Clock clock, long millis, Undo undo, Entity entity, int key) {
    Clock.Timer timer = find(key);
    if (millis != Clock.FOREVER) {
      if (timer == null) {
        timer = new Clock.Timer(() -> undo.undo(entity, key));
        unused = false;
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
    Clock.Timer timer = find(key);
    return timer == null || !timer.isQueued() ? Clock.FOREVER : clock.remaining(timer);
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

  private Clock.@Nullable Timer find(int key) {
    int slot = unused ? -1 : slots.find(key);
    return slot < 0 ? null : timers.get(slot);
  }
}
