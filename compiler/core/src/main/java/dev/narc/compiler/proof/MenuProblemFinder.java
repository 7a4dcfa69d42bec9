package dev.narc.compiler.proof;

import static java.util.Objects.requireNonNull;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the branches that replies always hide, and the replies whose priority hides the others.
 *
 * @param dead gets each hidden branch that could not play even if a speaker were muted
 */
record MenuProblemFinder(Map<String, Contest> contests, Set<Branch> dead, Diagnostics diagnostics) {
  /** Reports a branch that can fit, and returns whether there was anything to report. */
  boolean report(EncodedBranch encoded) {
    return reportHidden(encoded) || reportHiding(encoded);
  }

  /** A branch that several events share must be hidden in each. */
  private boolean reportHidden(EncodedBranch encoded) {
    List<EncodedBranch> hiders = new ArrayList<>();
    for (String event : encoded.branch.events()) {
      Contest contest = requireNonNull(contests.get(event));
      List<EncodedBranch> winners =
          contest.replies.isEmpty() ? List.of() : contest.winnersWhileUnmuted(encoded);
      List<EncodedBranch> replies = winners.stream().filter(each -> each.menuRole.reply()).toList();
      // A reply that hides other replies is reported itself, once for them all.
      if (replies.isEmpty()
          || (encoded.menuRole.reply()
              && replies.stream().anyMatch(each -> standsAlone(each, contest)))) {
        return false;
      }
      hiders.addAll(replies);
      if (replies.stream().anyMatch(each -> contest.alwaysBeats(each, encoded))) {
        dead.add(encoded.branch);
      }
    }
    diagnostics.report(
        encoded.branch.span(),
        Fault.HIDDEN_BY_REPLIES,
        encoded.isInMenu()
            ? Hint.PRIORITY_OF_REPLIES.with(EncodedBranch.positions(hiders))
            : Hint.AFTER_OR_PRIORITY.with(EncodedBranch.positions(hiders)));
    return true;
  }

  private boolean reportHiding(EncodedBranch encoded) {
    for (String event : encoded.branch.events()) {
      Contest contest = requireNonNull(contests.get(event));
      if (standsAlone(encoded, contest)) {
        List<EncodedBranch> hidden =
            contest.replies.values().stream()
                .flatMap(List::stream)
                .filter(other -> other.priority() > encoded.priority())
                .limit(Contest.MOST_RIVALS)
                .filter(other -> !Prover.isImpossible(List.of(encoded.header, other.header)))
                .toList();
        List<EncodedBranch> lost =
            hidden.stream().filter(other -> contest.alwaysBeats(encoded, other)).toList();
        lost.forEach(each -> dead.add(each.branch));
        if (!hidden.isEmpty()) {
          diagnostics.report(
              encoded.branch.span(),
              Fault.HIDES_REPLIES,
              Hint.SAME_PRIORITY.with(
                  lost.isEmpty()
                      ? "leaves out " + EncodedBranch.positions(hidden)
                      : EncodedBranch.positions(lost) + " can never be chosen"));
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Whether a reply has been given a priority that no other has, and so makes a menu of one.
   * Several with one priority are taken for a menu that is meant to come first.
   */
  private static boolean standsAlone(EncodedBranch encoded, Contest contest) {
    return encoded.menuRole.reply()
        && encoded.isPromoted
        && requireNonNull(contest.replies.get(encoded.priority())).size() == 1;
  }
}
