package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.table.Limits;

/** Work that has been done, less what game time has since made up for. */
public final class WorkBacklog {
  private final Clock clock;
  private final int most;
  private int units;
  private long unitsAt;

  public WorkBacklog(Clock clock, int most) {
    this.clock = clock;
    this.most = most;
  }

  /** Returns how much is left of it now. */
  public int units() {
    long passed = Math.min(clock.now() - unitsAt, most);
    return (int) Math.max(0, units - passed * Limits.WORK_PER_MILLI);
  }

  public void add(long done) {
    units = (int) Math.min(most, units() + done);
    unitsAt = clock.now();
  }

  /** Reads what {@link #units} gave, into a backlog that is new. */
  public void restore(Decoder in) {
    add(in.natural(most));
  }
}
