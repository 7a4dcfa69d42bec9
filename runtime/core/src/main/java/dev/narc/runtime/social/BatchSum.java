package dev.narc.runtime.social;

import java.util.List;

/**
 * The sum of some scales, in stages by the roles that their weights read. A stage is added up as
 * soon as its roles are filled, so only the weights that read both {@code you} and {@code them} are
 * weighed for every three actors.
 *
 * @param ofThird the weights that read {@code them} and not {@code you}
 * @param ownPenalties the heaviest of the weights {@code ofMe} that always take something away,
 *     heaviest first. If one holds, the sum may be out of the running before anything is added up.
 * @param pairPenalties such weights among those {@code ofPair}
 */
record BatchSum(
    SumStage ofMe,
    SumStage ofPair,
    SumStage ofThird,
    SumStage ofThree,
    SumStage ofTotal,
    List<Subtotal.Term> ownPenalties,
    List<Subtotal.Term> pairPenalties) {

  /** Returns the most that the stages after {@link #ofMe} can add. */
  double mostBeyondMe() {
    return ofPair.most() + ofThird.most() + ofThree.most() + ofTotal.most();
  }

  /** Adds the weights that read {@code total} to the sums of all the others. */
  int addLast(Batch batch, double[] sums, int word, int lanes, double least) {
    if (lanes == 0 || ofTotal.isEmpty()) {
      return lanes;
    }
    batch.setTotals(sums, word, lanes);
    return ofTotal.addTo(sums, word, lanes, least);
  }
}
