package dev.narc.runtime.speech;

import java.util.List;

/**
 * Why the choice of a concept's branch went as it did.
 *
 * @param depth how many calls deep the choice was made
 * @param verdicts one for each branch of the concept, in the order of the source
 */
public record Explanation(int concept, int depth, List<Verdict> verdicts) {
  /** What became of a branch, from the nearest to being said to the furthest. */
  public enum Outcome {
    CHOSEN,
    /** It is marked {@code also}, and ran. */
    ALSO,
    /** It would have won, but every line of it was used up or passed over. */
    NO_LINE,
    OUTRANKED,
    /** A line of its script has no take left to say. */
    NO_TAKE,
    MUTED,
    /** Its script needs a speaker who is not there. */
    NEEDS_ACTOR,
    /** No occupant is left for one of a scene's roles. */
    UNCAST,
    UNLUCKY,
    COOLING_DOWN,
    USED_UP,
    /** It cannot be used twice just now, and a script that is about to use it waits. */
    CLAIMED,
    /** It is unfinished, and cannot go on with the follow-up in which it stopped. */
    FOLLOW_UP_BLOCKED,
    NEEDS_ROLE,
    FAILED_TERM
  }

  /**
   * One branch's fate.
   *
   * @param detail the position of the term, step or role that failed, or the milliseconds of
   *     cooldown left
   * @param specificity like {@code freshness}, 0 unless the header fitted
   * @param unfinished whether it is a {@code once} script, or part of one, that has started and not
   *     finished
   */
  public record Verdict(
      int branch,
      Outcome outcome,
      long detail,
      int specificity,
      int freshness,
      boolean unfinished) {
    public Verdict(int branch, Outcome outcome, long detail, int specificity, int freshness) {
      this(branch, outcome, detail, specificity, freshness, false);
    }

    public Verdict as(Outcome other, long otherDetail) {
      return new Verdict(branch, other, otherDetail, specificity, freshness, unfinished);
    }
  }
}
