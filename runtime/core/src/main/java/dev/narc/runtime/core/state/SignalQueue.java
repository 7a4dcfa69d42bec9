package dev.narc.runtime.core.state;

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
   * @param causes the signals that led to it
   */
  public record Queued(
      int signal,
      Reach reach,
      @Nullable Entity actor,
      @Nullable Entity target,
      ArgumentValues arguments,
      @Nullable Cause causes) {

    /** Makes one that no script has led to. */
    public Queued(
        int signal,
        Reach reach,
        @Nullable Entity actor,
        @Nullable Entity target,
        ArgumentValues arguments) {
      this(signal, reach, actor, target, arguments, null);
    }

    public RaisedSignal on(Entity receiver) {
      return on(receiver, target);
    }

    /** Returns it as raised on an actor, with another target. */
    public RaisedSignal on(Entity receiver, @Nullable Entity otherTarget) {
      return new RaisedSignal(signal, receiver, otherTarget, arguments, causes);
    }

    /** Returns the loop that it is part of, if there is one. */
    @Nullable Cause loop() {
      return Cause.loopOf(signal, causes);
    }
  }

  private final Queue<Queued> waiting = new ArrayDeque<>();
  private final EventHistory history;
  private final SignalLimits limits;
  private final ChangeCounter changes;

  SignalQueue(EventHistory history, SignalLimits limits, ChangeCounter changes) {
    this.changes = changes;
    this.history = history;
    this.limits = limits;
  }

  public void raise(Queued signal) {
    if (limits.admit(signal)) {
      waiting.add(signal);
      changes.record();
      history.ownCounts().expect(signal);
    }
  }

  public boolean isEmpty() {
    return waiting.isEmpty();
  }

  public @Nullable Queued poll() {
    return waiting.poll();
  }
}
