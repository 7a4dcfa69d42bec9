package dev.narc.runtime.core.state;

import dev.narc.runtime.core.table.Type;
import org.jspecify.annotations.Nullable;

/**
 * The value of a variable, a network or a relation that the tables lack, or have with another type.
 *
 * @param other the second actor of a network or a relation, which has the type bool
 * @param written false only for an earlier value of a variable that had not been written
 * @param deadline when it expires, {@link Clock#FOREVER}, or a {@link StoryDuration} that does not
 *     run while it is absent
 */
record AbsentValue(
    Entity holder,
    @Nullable Entity other,
    String name,
    Type type,
    double number,
    @Nullable Object reference,
    boolean written,
    long deadline) {

  static long deadline(Clock clock, long millis) {
    return millis < 0 ? millis : clock.after(millis);
  }

  /** Whether it has not expired, and its actors are still there. */
  boolean stands(Clock clock) {
    return (deadline < 0 || deadline > clock.now())
        && !holder.isRemoved()
        && (other == null || !other.isRemoved());
  }

  long remaining(Clock clock) {
    return deadline < 0 ? deadline : deadline - clock.now();
  }
}
