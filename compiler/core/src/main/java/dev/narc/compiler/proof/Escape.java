package dev.narc.compiler.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A search for a situation in which a formula holds, and no contender is in the way. It gives the
 * solver only those that it has met with, which of thousands are mostly a few.
 *
 * @param found null if there is none, or the search gave up
 * @param blockers those that together leave no way out, or none unless that is proved
 */
record Escape(@Nullable Situation found, List<Contender> blockers) {

  /**
   * Searches among the contenders with a ceiling above a rank, until it has met with so many.
   *
   * @param blocks says when a contender is in the way, which must imply what it is filed by
   */
  static Escape search(
      Prover prover,
      Situation start,
      Field field,
      int above,
      int most,
      Function<Contender, Formula> blocks) {
    List<Contender> met = new ArrayList<>();
    Situation situation = start;
    while (situation != null && met.size() < most) {
      Optional<Contender> blocker = blocker(situation, field, above, blocks);
      if (blocker.isEmpty()) {
        return new Escape(situation, List.of());
      }
      met.add(blocker.get());
      prover.require(blocks.apply(blocker.get()).not());
      situation = prover.solve();
    }
    return new Escape(null, prover.isImpossible() ? met : List.of());
  }

  static Optional<Contender> blocker(
      Situation situation, Field field, int above, Function<Contender, Formula> blocks) {
    return field
        .candidates(situation, above)
        .filter(each -> situation.holds(blocks.apply(each)))
        .findFirst();
  }
}
