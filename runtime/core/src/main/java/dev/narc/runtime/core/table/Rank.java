package dev.narc.runtime.core.table;

/** A priority and a score packed into one int, so that the better branch has the greater rank. */
public final class Rank {
  /** The freshness of a branch that has not been used lately. */
  public static final int FRESH = 1000;

  private static final int SCORE_BITS = 27;

  /** The most terms whose score fits. A header and a {@code @for} line together hold fewer. */
  static final int MAX_TERMS = (1 << SCORE_BITS) / FRESH - Limits.BOOST - 2;

  private Rank() {}

  /** Returns the rank of a branch for which that many terms count. */
  public static int of(Options options, int terms, int freshness) {
    int score = (specificity(options, terms) + 1) * freshness;
    return (Limits.LEAST_PRIORITY - options.priority()) << SCORE_BITS | score;
  }

  /**
   * Returns the rank of an unfinished script, which is above every score of its priority.
   *
   * @param goesOn whether it would go on from where it stopped, which is better than starting again
   */
  public static int ofUnfinished(Options options, boolean goesOn) {
    return ((Limits.LEAST_PRIORITY - options.priority() + 1) << SCORE_BITS) - (goesOn ? 1 : 2);
  }

  public static int specificity(Options options, int terms) {
    return Math.max(0, terms + options.boost());
  }
}
