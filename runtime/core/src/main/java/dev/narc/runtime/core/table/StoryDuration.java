package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;

/**
 * A duration on a {@code @clock}, such as {@code 2 run}. It is packed into a long below -1, so that
 * it can stand wherever milliseconds or -1 for "for ever" can.
 */
public final class StoryDuration {
  /**
   * In files, such a duration is this plus its packed value's size, which no count of milliseconds
   * reaches.
   */
  private static final long FILED_FROM = 1L << 62;

  private static final int CLOCK_BITS = 16;

  private StoryDuration() {}

  public static long of(int clock, long count) {
    return -2 - (count << CLOCK_BITS | clock);
  }

  public static boolean is(long duration) {
    return duration < -1;
  }

  public static int clock(long duration) {
    return (int) (-2 - duration) & ((1 << CLOCK_BITS) - 1);
  }

  public static long count(long duration) {
    return (-2 - duration) >> CLOCK_BITS;
  }

  /**
   * Writes any duration. One in milliseconds has {@code bias} added, which is 1 if it may be -1.
   */
  public static void write(long duration, int bias, Encoder out) {
    out.natural(is(duration) ? FILED_FROM - duration : duration + bias);
  }

  /** Reads what {@link #write} wrote, which in milliseconds is at most {@code most}. */
  public static long read(long most, int bias, Decoder in) {
    long filed = in.natural(FILED_FROM - of(-1 >>> -CLOCK_BITS, Limits.TICKS));
    BadFile.require(filed <= most + bias || filed > FILED_FROM + 1, "duration");
    return filed > FILED_FROM ? FILED_FROM - filed : filed - bias;
  }
}
