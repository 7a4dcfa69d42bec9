package dev.narc.runtime.core.state;

/**
 * Counts the work that a world does, so that it can be bounded without a clock. A unit is about one
 * branch or term judged, one actor, script or seating looked at, or one weight summed.
 */
public final class WorkMeter {
  /** For choosing among a contest's branches, besides one for each that its index leads to. */
  public static final int CONTEST = 40;

  /** For a step of a script, or a line that is tried. */
  public static final int STEP = 4;

  /** So many characters of a spoken line are one unit. */
  public static final int CHARACTERS = 4;

  // A double counts exactly up to 2^53. In JavaScript, each sum stored in a long would allocate.
  private double added;
  private double charged;

  /** Counts work that a cache may spare. A save holds no cache, so this bears on no limit. */
  public void add(int units) {
    added += units;
  }

  /** Counts work against {@link SignalLimits}. No cache may change the amount. */
  public void charge(int units) {
    charged += units;
  }

  /** Takes back all that has been charged since {@link #charged} was so much. */
  public void refundTo(long earlier) {
    charged = (double) earlier;
  }

  public long charged() {
    return (long) charged;
  }

  /** Returns the work done since the world was made, restored or reloaded. */
  public long total() {
    return (long) (added + charged);
  }
}
