package dev.narc.runtime.state;

import dev.narc.runtime.state.Signals.Raised;
import java.util.List;

/** A signal that follows a line, so many milliseconds after it ends or else starts. */
public final class Sequel extends Clock.Timer {
  final Raised signal;
  final long delay;
  private final boolean fromStart;

  public Sequel(Raised signal, boolean fromStart, long delay) {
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

  public static boolean anyStands(List<Sequel> sequels) {
    boolean any = false;
    for (Sequel sequel : sequels) {
      any |= sequel.stands();
    }
    return any;
  }
}
