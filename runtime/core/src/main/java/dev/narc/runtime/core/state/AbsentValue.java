package dev.narc.runtime.core.state;

import dev.narc.runtime.core.table.Type;
import org.jspecify.annotations.Nullable;

/**
 * The value of a variable, a network or a relation that the tables lack, or have with another type.
 *
 * @param other the second actor of a network or a relation, which has the type bool
 * @param written false only for an earlier value of a variable that had not been written
 * @param deadline when it expires, or {@link Clock#FOREVER}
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
    return millis == Clock.FOREVER ? Clock.FOREVER : clock.after(millis);
  }

  /** Whether it has not expired, and its actors are still there. */
  boolean stands(Clock clock) {
    return (deadline == Clock.FOREVER || deadline > clock.now())
        && !holder.isRemoved()
        && (other == null || !other.isRemoved());
  }

  long remaining(Clock clock) {
    return deadline == Clock.FOREVER ? Clock.FOREVER : deadline - clock.now();
  }
}
