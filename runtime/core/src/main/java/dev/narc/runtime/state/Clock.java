package dev.narc.runtime.state;

/** Game time in milliseconds, and the one queue of timers that it sets off. */
public final class Clock {
  /** The duration of something that does not expire. */
  public static final long FOREVER = -1;

  /** The time of something that has not happened. */
  public static final long NEVER = -1;

  /** Time stops here, 73 million years in, so that adding a duration cannot overflow. */
  private static final long END = Long.MAX_VALUE / 4;

  /** Something to do at a set time. A timer can be started again and again. */
  abstract static class Timer extends Heap.Entry {
    abstract void expire();
  }

  private final Heap<Timer> timers = new Heap<>();
  private long now;
  private long started;

  public long now() {
    return now;
  }

  /** Moves time on. Timers expire at their own moments, in the order in which they were started. */
  public void advance(long millis) {
    long target = Math.min(END, now + Math.min(END, millis));
    while (!timers.isEmpty() && timers.first().key() <= target) {
      Timer timer = timers.first();
      timers.remove(timer);
      now = timer.key();
      timer.expire();
    }
    now = target;
  }

  void start(Timer timer, long millis) {
    if (millis == 0) {
      cancel(timer);
      timer.expire();
    } else {
      timers.put(timer, now + Math.min(END, millis), started++);
    }
  }

  void cancel(Timer timer) {
    timers.remove(timer);
  }
}
