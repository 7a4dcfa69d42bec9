package dev.narc.runtime.core.state;

import dev.narc.runtime.core.state.SignalQueue.Queued;
import dev.narc.runtime.core.table.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Decides which signals are within the limits of number and of work, and stops a loop that has
 * passed any limit, so that it does not come back on every frame.
 *
 * <p>Each request of the game's has its own allowance of work. What timers start shares one, which
 * game time refills, so a loop with a short delay cannot take a new allowance at each turn.
 */
public final class SignalLimits {
  private static final int MOST_WORK = 2 * Limits.WORK;

  private final EventHistory history;
  private final Problems problems;
  private final WorkMeter work;

  /** What timers have used of their allowance. */
  private final WorkBacklog backlog;

  /** The signals of this instant. */
  private int count;

  /** Whether a limit has been reported in this instant. */
  private boolean reported;

  /** What the meter read when nothing of the present allowance was used. */
  private long unusedAt;

  SignalLimits(EventHistory history, Problems problems, WorkMeter work, Clock clock) {
    this.history = history;
    this.problems = problems;
    this.work = work;
    this.backlog = new WorkBacklog(clock, MOST_WORK);
  }

  /** Counts something that starts scripts of its own accord, and returns whether it may. */
  public boolean admit(int event) {
    return admit(event, null);
  }

  /** Counts one more signal in this instant, and returns whether it may be raised. */
  public boolean admit(Queued signal) {
    work.charge(1 + Cause.length(signal.causes()));
    Cause loop = signal.loop();
    return (loop == null || !loop.stopped) && admit(signal.signal(), loop);
  }

  private boolean admit(int signal, @Nullable Cause loop) {
    if (count == Limits.SIGNALS) {
      refuse(signal, loop, Limits.SIGNALS + " signals in one instant");
      return false;
    }
    count++;
    return allowsWork(signal, loop);
  }

  /** Returns whether there is work to spare for a signal that was admitted earlier. */
  public boolean allowsWork(Queued signal) {
    return work.charged() - unusedAt <= Limits.WORK || allowsWork(signal.signal(), signal.loop());
  }

  /**
   * Returns whether there is work to spare for a script that has started, which has half as much
   * again.
   */
  public boolean allowsScript(RaisedSignal raised) {
    return work.charged() - unusedAt <= MOST_WORK + Limits.WORK
        || allowsWork(raised.signal(), raised.loop());
  }

  /** A loop has only half of the allowance, so that it cannot silence the rest. */
  private boolean allowsWork(int signal, @Nullable Cause loop) {
    boolean allowed = work.charged() - unusedAt <= (loop == null ? MOST_WORK : Limits.WORK);
    if (!allowed) {
      refuse(signal, loop, "work");
    }
    return allowed;
  }

  private void refuse(int signal, @Nullable Cause loop, String limit) {
    if (loop != null) {
      stop(loop, limit);
    } else if (!reported) {
      reported = true;
      problems.report(
          ("`" + history.name(signal) + "` went past the limit of " + limit)
              + ", and the rest were dropped");
    }
  }

  /** Stops a loop for good, since one of its signals has been dropped at a limit. */
  public void stop(Cause loop, String limit) {
    if (!loop.stopped) {
      loop.stopped = true;
      problems.reportUnlessUnread(
          ("`" + history.name(loop.signal) + "` leads back to itself, and that loop was stopped")
              + (" at the limit of " + limit));
    }
  }

  /**
   * Starts the count again, when time moves or the game asks for something new. Finishing a ticket
   * is not that, since a loop could run through it.
   */
  public void resetCount() {
    count = 0;
    reported = false;
  }

  /** Gives what the game has just asked for an allowance of its own. */
  public void allowForRequest() {
    unusedAt = work.charged();
  }

  /** Gives what timers are about to start that which is left of their allowance. */
  public void allowForTimers() {
    unusedAt = work.charged() - backlog.units();
  }

  /** Takes the work of the scripts that timers have just run out of their allowance. */
  public void chargeTimers(long units) {
    backlog.add(units);
  }

  public void save(SaveWriter save) {
    save.out().natural(count).natural(backlog.units());
  }

  public void restore(SaveReader save) {
    count = (int) Math.min(save.in().natural(Limits.SIGNALS + 1), Limits.SIGNALS);
    if (!save.isOfFirstRelease()) {
      backlog.restore(save.in());
    }
  }
}
