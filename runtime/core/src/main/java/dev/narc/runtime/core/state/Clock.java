package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.StoryDuration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Game time in milliseconds, and the one queue of timers.
 *
 * <p>At one moment, tags and values expire first, then scripts wake in the order in which their
 * timers were started, and deadlines come last. So what lasts 3 s is over for whoever looks after 3
 * s, and a line with 3 s of patience still gets a speaker who is free just then.
 */
public final class Clock {
  /** The duration of something that does not expire. */
  public static final long FOREVER = -1;

  /** The time of something that has not happened. */
  public static final long NEVER = -1;

  /** Time stops here, 73 million years in, so that adding a duration cannot overflow. */
  public static final long END = Long.MAX_VALUE / 4;

  // Among timers that are due together, expiries have the least tie-break and deadlines the
  // greatest.
  private static final long EXPIRIES = 0;
  private static final long DEADLINES = 2 * END;

  private static final long GRID = 100;
  private static final long CHECKS_PER_DOUBLING = 1000;

  /** Something that is due at a set time. A timer can be started again and again. */
  public static class Timer extends IndexedHeap.Entry {
    private final @Nullable Runnable action;

    /** The {@code @clock} that it runs on, or -1 if that is game time. */
    int storyClock = -1;

    /** Makes a timer that does nothing by itself. Falling due counts as a change. */
    public Timer() {
      this(null);
    }

    public Timer(@Nullable Runnable action) {
      this.action = action;
    }

    void expire() {
      if (action != null) {
        action.run();
      }
    }
  }

  private final IndexedHeap<Timer> timers = new IndexedHeap<>();
  private final ChangeCounter changes;
  private final StoryClocks stories;
  private long now;
  private long started;

  Clock(ChangeCounter changes, StoryClocks stories) {
    this.stories = stories;
    this.changes = changes;
  }

  void restore(Decoder in) {
    now = in.natural(END);
    started = in.natural(END);
  }

  public void save(Encoder out) {
    out.natural(now).natural(started);
  }

  public long now() {
    return now;
  }

  /** Returns the time after so many more milliseconds. */
  public long after(long millis) {
    return Math.min(END, now + Math.min(END, millis));
  }

  /** Returns when the first timer is due, which is past the end of time if there is none. */
  public long next() {
    return timers.leastKey();
  }

  /**
   * Returns how long it is until something that has waited since a time should be checked again.
   * The checks lie on a grid that no length of frame can shift, and which widens so that even years
   * take few.
   */
  public long untilNextCheck(long since) {
    long grid =
        GRID * Long.highestOneBit(Math.max(1, (now - since) / (GRID * CHECKS_PER_DOUBLING)));
    return grid - now % grid;
  }

  /** Moves on to a time, before which no timer may be due. */
  public void moveTo(long time) {
    now = time;
  }

  /** Returns the timers whose deadlines lie before a time, earliest first. */
  public List<Timer> deadlinesBefore(long time) {
    List<Timer> missed = new ArrayList<>();
    for (Timer timer : takeUpTo(time - 1)) {
      timers.put(timer, timer.key(), timer.tieBreak());
      if (timer.tieBreak() >= DEADLINES) {
        missed.add(timer);
      }
    }
    return missed;
  }

  /**
   * Moves on to a time, and makes each timer that would have run out on the way due then, in the
   * order in which they would have.
   */
  public void jumpTo(long time) {
    now = time;
    for (Timer timer : takeUpTo(time)) {
      boolean keepsTurn = timer.tieBreak() == EXPIRIES || timer.tieBreak() >= DEADLINES;
      timers.put(timer, time, keepsTurn ? timer.tieBreak() : ++started);
    }
  }

  private List<Timer> takeUpTo(long time) {
    List<Timer> due = new ArrayList<>();
    while (next() <= time) {
      due.add(timers.first());
      timers.remove(timers.first());
    }
    return due;
  }

  /** Takes the first timer, if it is due now and is or is not a deadline, as asked. */
  public @Nullable Timer takeDue(boolean deadline) {
    if (next() > now || (timers.first().tieBreak() >= DEADLINES) != deadline) {
      return null;
    }
    Timer timer = timers.first();
    timers.remove(timer);
    if (!deadline) {
      changes.record();
    }
    timer.expire();
    return timer;
  }

  public void start(Timer timer, long millis) {
    timers.put(timer, now + Math.min(END, millis), ++started);
  }

  /** Starts a timer, unless it is due at least that soon already. */
  public void startWithin(Timer timer, long millis) {
    if (!timer.isQueued() || now + millis < timer.key()) {
      start(timer, millis);
    }
  }

  public void startDeadline(Timer timer, long time) {
    timers.put(timer, Math.max(now, time), DEADLINES + ++started);
  }

  /**
   * Starts a timer for milliseconds or a {@link StoryDuration}. Expiries do not bear on each other,
   * so they need no order.
   */
  void startExpiry(Timer timer, long duration) {
    if (duration > 0 && timer.storyClock < 0) {
      timers.put(timer, now + Math.min(END, duration), EXPIRIES);
      return;
    }
    cancel(timer);
    if (isInstant(duration)) {
      timer.expire();
    } else if (duration > 0) {
      startExpiry(timer, duration);
    } else {
      stories.start(timer, duration);
    }
  }

  static boolean isInstant(long duration) {
    return duration == 0 || (StoryDuration.is(duration) && StoryDuration.count(duration) == 0);
  }

  /** Returns what is left of a running timer, in milliseconds or as a {@link StoryDuration}. */
  long remaining(Timer timer) {
    return timer.storyClock < 0 ? timer.key() - now : stories.remaining(timer);
  }

  boolean isInTrial() {
    return changes.trial.isActive();
  }

  public StoryClocks stories() {
    return stories;
  }

  public void cancel(Timer timer) {
    if (timer.storyClock < 0) {
      timers.remove(timer);
    } else {
      stories.cancel(timer);
    }
  }

  /** Writes when a timer is due, if it is running. */
  public void save(Timer timer, Encoder out) {
    out.flag(timer.isQueued());
    if (timer.isQueued()) {
      out.natural(timer.key() - now).natural(timer.tieBreak() % DEADLINES);
    }
  }

  public void restore(Timer timer, boolean deadline, Decoder in) {
    if (in.flag()) {
      timers.put(timer, now + in.natural(END), in.natural(started) + (deadline ? DEADLINES : 0));
    }
  }
}
