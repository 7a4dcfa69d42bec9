package dev.narc.runtime.state;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.table.Limits;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The signals that have been raised and wait to be handled, oldest first. */
public final class Signals {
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
  public record Raised(
      int signal, Reach reach, @Nullable Entity actor, @Nullable Entity target, Tuple arguments) {
    public Occasion on(Entity receiver) {
      return new Occasion(signal, receiver, target, arguments);
    }
  }

  private final Queue<Raised> waiting = new ArrayDeque<>();
  private final History history;
  private final Problems problems;
  private final Changes changes;
  private int count;

  Signals(History history, Problems problems, Changes changes) {
    this.changes = changes;
    this.history = history;
    this.problems = problems;
  }

  public void raise(Raised signal) {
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

  public @Nullable Raised poll() {
    return waiting.poll();
  }
}
