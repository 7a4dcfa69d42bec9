package dev.narc.compiler.proof;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The branches that compete for one event, or to follow up one branch. */
final class Contest {
  /** Each branch is compared with at most this many others, or the time would be quadratic. */
  static final int MOST_RIVALS = 32;

  /** The replies, by priority. */
  final Map<Integer, List<EncodedBranch>> replies;

  /** The branches that nothing but their terms can stop. */
  private final EncodedBranchIndex rivals;

  Contest(List<EncodedBranch> entrants) {
    this.replies =
        entrants.stream()
            .filter(each -> each.menuRole.reply())
            .collect(Collectors.groupingBy(EncodedBranch::priority));
    this.rivals =
        new EncodedBranchIndex(entrants.stream().filter(each -> each.unstoppable).toList());
  }

  /**
   * Returns ordinary branches of which one always beats a branch, or none unless that is proved.
   */
  List<EncodedBranch> winnersOver(EncodedBranch loser, Prover prover, Situation fitting) {
    prover.require(loser.fits);
    return search(
        loser,
        loser.fits,
        prover,
        fitting,
        rival -> rival.menuRole.reply() ? Formula.FALSE : rival.fits.and(beats(rival, loser)));
  }

  /**
   * Returns branches of which one always beats a branch while nobody is muted, or none unless that
   * is proved. Replies are among the rivals.
   */
  List<EncodedBranch> winnersWhileUnmuted(EncodedBranch loser) {
    Prover prover = new Prover();
    prover.require(loser.fitsUnmuted);
    Situation fitting = prover.solve();
    return fitting == null
        ? List.of()
        : search(
            loser,
            loser.fitsUnmuted,
            prover,
            fitting,
            rival -> rival.fitsUnmuted.and(beats(rival, loser)));
  }

  /** Whether one branch beats another whenever that fits, whoever is muted. */
  boolean alwaysBeats(EncodedBranch rival, EncodedBranch loser) {
    return rival.unstoppable
        && rival.branch.events().containsAll(loser.branch.events())
        && Prover.isImpossible(List.of(loser.fits, rival.fits.and(beats(rival, loser)).not()));
  }

  private List<EncodedBranch> search(
      EncodedBranch loser,
      Formula fits,
      Prover prover,
      Situation fitting,
      Function<EncodedBranch, Formula> blocks) {
    // Nothing of its own priority beats a reply, and a long menu should not be searched for that.
    int above = loser.menuRole.reply() ? loser.ceiling() : loser.floor();
    List<EncodedBranch> blockers =
        UnblockedSearch.search(prover, fitting, rivals, above, MOST_RIVALS, blocks).blockers();
    return Prover.smallestConflict(fits, blockers, rival -> blocks.apply(rival).not());
  }

  /** What silence leads to is chosen only among the branches that have {@code after}. */
  private Formula beats(EncodedBranch rival, EncodedBranch loser) {
    boolean menuLeadsThere = loser.isInMenu() && replies.containsKey(loser.priority());
    boolean menuGoesAhead = !rival.isInMenu() && rival.priority() == loser.priority();
    return menuLeadsThere && menuGoesAhead ? Formula.FALSE : rival.beats(loser);
  }
}
