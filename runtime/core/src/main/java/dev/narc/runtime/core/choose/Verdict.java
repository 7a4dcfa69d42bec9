package dev.narc.runtime.core.choose;

/**
 * Whether a branch fits and, if it does not, what keeps it out.
 *
 * @param detail the position of the term, step or role that failed, or the cooldown that is left
 * @param specificity 0 unless the header fitted
 * @param freshness 0 unless the header fitted
 * @param unfinished whether it is a {@code once} script, or part of one, that has started and not
 *     finished
 */
public record Verdict(
    int branch, Result result, long detail, int specificity, int freshness, boolean unfinished) {
  /** What became of a branch, from the nearest to being said to the furthest. */
  public enum Result {
    CHOSEN,
    /** It is marked {@code also}, and ran. */
    ALSO,
    /** It is a reply, and is in the menu. */
    OFFERED,
    /** It would have won, but every line of it was used up or passed over. */
    NO_LINE,
    /** It fits. */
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

  public Verdict(int branch, Result result, long detail) {
    this(branch, result, detail, 0, 0, false);
  }

  public Verdict as(Result other, long otherDetail) {
    return new Verdict(branch, other, otherDetail, specificity, freshness, unfinished);
  }
}
