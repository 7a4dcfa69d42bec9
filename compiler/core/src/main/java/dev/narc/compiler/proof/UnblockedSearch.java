package dev.narc.compiler.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A search for a situation in which a formula holds, and no branch blocks it. The solver is given
 * only the branches that blocked an earlier try, which are mostly a few of thousands.
 *
 * @param found null if there is none, or the search gave up
 * @param blockers the branches that together block every situation, or none unless that is proved
 */
record UnblockedSearch(@Nullable Situation found, List<EncodedBranch> blockers) {

  /**
   * Searches among the branches that can rank {@code above} a rank, and gives up after {@code
   * most}.
   *
   * @param blocks says when a branch blocks, which must imply what the index files it by
   */
  static UnblockedSearch search(
      Prover prover,
      Situation start,
      EncodedBranchIndex index,
      int above,
      int most,
      Function<EncodedBranch, Formula> blocks) {
    List<EncodedBranch> met = new ArrayList<>();
    Situation situation = start;
    while (situation != null && met.size() < most) {
      Optional<EncodedBranch> blocker = blocker(situation, index, above, blocks);
      if (blocker.isEmpty()) {
        return new UnblockedSearch(situation, List.of());
      }
      met.add(blocker.get());
      prover.require(blocks.apply(blocker.get()).not());
      situation = prover.solve();
    }
    return new UnblockedSearch(null, prover.isImpossible() ? met : List.of());
  }

  static Optional<EncodedBranch> blocker(
      Situation situation,
      EncodedBranchIndex index,
      int above,
      Function<EncodedBranch, Formula> blocks) {
    return index
        .candidates(situation, above)
        .filter(each -> situation.holds(blocks.apply(each)))
        .findFirst();
  }
}
