package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.Limits;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The signals that have been raised and wait to be handled, oldest first. */
public final class SignalQueue {
  /** Whom a signal is for. */
  public enum Reach {
    ACTOR,
    ANYONE,
    EVERYONE
  }

  /**
   * A signal that waits.
   *
   * @param actor whom it is for, or else whose earshot counts. With nobody, all are in earshot.
   */
  public record Queued(
      int signal,
      Reach reach,
      @Nullable Entity actor,
      @Nullable Entity target,
      ArgumentValues arguments) {
    public RaisedSignal on(Entity receiver) {
      return new RaisedSignal(signal, receiver, target, arguments);
    }
  }

  private final Queue<Queued> waiting = new ArrayDeque<>();
  private final EventHistory history;
  private final Problems problems;
  private final ChangeCounter changes;
  private int count;

  SignalQueue(EventHistory history, Problems problems, ChangeCounter changes) {
    this.changes = changes;
    this.history = history;
    this.problems = problems;
  }

  public void raise(Queued signal) {
    if (admit(signal.signal)) {
      waiting.add(signal);
      changes.record();
      history.ownCounts().expect(signal);
    }
  }

  /** Counts one more signal in this instant, and returns whether that is within the limit. */
  public boolean admit(int signal) {
    if (count <= Limits.SIGNALS && ++count > Limits.SIGNALS) {
      problems.report(
          ("`" + history.name(signal) + "` went past the limit of " + Limits.SIGNALS)
              + " signals in one instant, and the rest were dropped; does it raise itself?");
    }
    return count <= Limits.SIGNALS;
  }

  /**
   * Starts the count again, when time moves or the game asks for something new. Finishing a ticket
   * is not that, since a loop could run through it.
   */
  public void resetCount() {
    count = 0;
  }

  public void save(Encoder out) {
    out.natural(count);
  }

  public void restore(Decoder in) {
    count = (int) in.natural(Limits.SIGNALS + 1);
  }

  public boolean isEmpty() {
    return waiting.isEmpty();
  }

  public @Nullable Queued poll() {
    return waiting.poll();
  }
}
