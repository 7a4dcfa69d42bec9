package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.state.SignalQueue.Queued;
import dev.narc.runtime.core.table.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Decides which signals are within the limits of one instant, and stops a loop that has passed any
 * limit, so that it does not come back on every frame.
 */
public final class SignalLimits {
  private final EventHistory history;
  private final Problems problems;
  private final WorkMeter work;
  private int count;

  /** Whether a limit of this instant has been reported. */
  private boolean reported;

  SignalLimits(EventHistory history, Problems problems, WorkMeter work) {
    this.history = history;
    this.problems = problems;
    this.work = work;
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
    if (count < Limits.SIGNALS) {
      count++;
      return allowsWork(signal, loop);
    }
    refuse(signal, loop, Limits.SIGNALS + " signals");
    return false;
  }

  /** Returns whether this instant has work to spare for a signal that was admitted earlier. */
  public boolean allowsWork(Queued signal) {
    return !work.isPastLimit() || allowsWork(signal.signal(), signal.loop());
  }

  private boolean allowsWork(int signal, @Nullable Cause loop) {
    if (work.isPastLimit()) {
      refuse(signal, loop, "work");
    }
    return !work.isPastLimit();
  }

  private void refuse(int signal, @Nullable Cause loop, String what) {
    if (loop != null) {
      stop(loop, what + " in one instant");
    } else if (!reported) {
      problems.report(
          ("`" + history.name(signal) + "` went past the limit of " + what)
              + " in one instant, and the rest were dropped");
    }
    reported = true;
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

  public void save(Encoder out) {
    out.natural(count + (reported && count == Limits.SIGNALS ? 1 : 0));
  }

  public void restore(Decoder in) {
    long saved = in.natural(Limits.SIGNALS + 1);
    count = (int) Math.min(saved, Limits.SIGNALS);
    reported = saved > Limits.SIGNALS;
  }
}
