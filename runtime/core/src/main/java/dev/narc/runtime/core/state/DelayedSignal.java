package dev.narc.runtime.core.state;

import dev.narc.runtime.core.state.SignalQueue.Queued;
import java.util.List;

/** A signal that follows a line, so many milliseconds after it ends or else starts. */
public final class DelayedSignal extends Clock.Timer {
  final Queued signal;
  final long delay;
  private final boolean fromStart;

  public DelayedSignal(Queued signal, boolean fromStart, long delay) {
    this.signal = signal;
    this.fromStart = fromStart;
    this.delay = delay;
  }

  public boolean fromStart() {
    return fromStart;
  }

  /** Whether the actor whom it is for, or whose earshot counts, is still there. */
  public boolean stands() {
    return Entity.present(signal.actor()) != null;
  }

  public static boolean anyStands(List<DelayedSignal> delayedSignals) {
    boolean any = false;
    for (DelayedSignal delayed : delayedSignals) {
      any |= delayed.stands();
    }
    return any;
  }
}
