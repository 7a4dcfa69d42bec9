package dev.narc.runtime.social;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.state.WorkBacklog;
import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.Limits;
import java.util.List;

/**
 * How much work rounds and triggers may still do. Game time makes up for what they have done, so a
 * short {@code social-pace} or a run of exchanges that take no time gets no more than a long one.
 *
 * <p>It counts the {@link Batch#work}, and what scripts are charged meanwhile. No cache changes
 * either, so a restored world meets the limit just where the saved one would have.
 */
final class WorkAllowance {
  /** Triggers that were found within the limit may go on firing up to this much. */
  private static final int MOST_USED = 2 * Limits.SOCIAL_WORK;

  private final Batch batch;
  private final WorkMeter meter;
  private final WorkBacklog backlog;

  /** How much was in use when the batch began. */
  private int usedBefore;

  private long chargedBefore;

  /** What scripts had been charged during the batch, when that was last read. */
  private double charges;

  WorkAllowance(Batch batch, State state) {
    this.batch = batch;
    this.meter = state.work();
    this.backlog = new WorkBacklog(state.clock(), MOST_USED);
  }

  /** Starts a batch whose work counts. */
  void begin(List<Entity> present) {
    batch.begin(present);
    usedBefore = backlog.units();
    chargedBefore = meter.charged();
    charges = 0;
  }

  /**
   * Takes in what scripts have been charged so far. The tests of the limit do not, since they come
   * very often and JavaScript allocates a long.
   */
  void readCharges() {
    charges = (double) (meter.charged() - chargedBefore);
  }

  boolean isSpent() {
    return usedWithBatch() > Limits.SOCIAL_WORK;
  }

  boolean isSpentTwice() {
    return usedWithBatch() > MOST_USED;
  }

  void end() {
    readCharges();
    backlog.add((long) (batch.work + charges));
    meter.add((int) batch.work);
  }

  private double usedWithBatch() {
    return usedBefore + batch.work + charges;
  }

  /** Returns 0 if enough is left for a round, and otherwise how long it is until all is. */
  int millisUntilRound() {
    return used() <= Limits.SOCIAL_WORK / 2 ? 0 : 1 + used() / Limits.WORK_PER_MILLI;
  }

  /** Returns how much is in use now. */
  int used() {
    return backlog.units();
  }

  void restore(Decoder in) {
    backlog.restore(in);
  }
}
