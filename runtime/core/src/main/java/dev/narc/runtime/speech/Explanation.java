package dev.narc.runtime.speech;

import java.util.List;

/**
 * Why a choice went as it did.
 *
 * @param depth how many calls deep the choice was made
 * @param verdicts one for each branch of the concept, in the order of the source
 */
public record Explanation(int concept, int depth, List<Verdict> verdicts) {
  /** What became of a branch, from the nearest to being said to the furthest. */
  public enum Outcome {
    CHOSEN,
    /** It would have won, but every line of it was used up or passed over. */
    NO_LINE,
    OUTRANKED,
    UNLUCKY,
    COOLING_DOWN,
    USED_UP,
    NEEDS_ROLE,
    FAILED_TERM
  }

  /**
   * One branch's fate.
   *
   * @param detail the position of the term that failed, or the milliseconds of cooldown left
   * @param specificity like {@code freshness}, 0 unless the header fitted
   */
  public record Verdict(int branch, Outcome outcome, long detail, int specificity, int freshness) {}
}
