package dev.narc.runtime.social;

import dev.narc.runtime.core.eval.Arithmetic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A run of weights, sorted by how often they have to be weighed. Each sort is one array, in which a
 * weight is its amount, its number of tests, and those tests.
 */
final class SortedWeights {
  /** Those that are the same whoever {@code them} is. */
  final int[] ofPair;

  final int[] ofThree;
  final int[] ofTotal;

  SortedWeights(List<SocialTable.Weight> weights, RolesRead reads) {
    List<SocialTable.Weight> pair = new ArrayList<>();
    List<SocialTable.Weight> three = new ArrayList<>();
    List<SocialTable.Weight> total = new ArrayList<>();
    for (SocialTable.Weight weight : weights) {
      int read = reads.of(weight);
      ((read & RolesRead.TOTAL) != 0 ? total : (read & RolesRead.THEM) != 0 ? three : pair)
          .add(weight);
    }
    ofPair = pack(pair, reads);
    ofThree = pack(three, reads);
    ofTotal = pack(total, reads);
  }

  /** The tests that read least go first, since they are known soonest. */
  static int[] pack(List<SocialTable.Weight> weights, RolesRead reads) {
    List<Integer> cells = new ArrayList<>();
    for (SocialTable.Weight weight : weights) {
      List<Integer> tests = new ArrayList<>(weight.tests());
      tests.sort(Comparator.comparingInt(reads::of));
      cells.add(weight.amount());
      cells.add(tests.size());
      cells.addAll(tests);
    }
    int[] packed = new int[cells.size()];
    for (int i = 0; i < packed.length; i++) {
      packed[i] = cells.get(i);
    }
    return packed;
  }

  /**
   * Returns an amount in whole thousandths. Those add up exactly, so no sum depends on the order of
   * its weights, and {@code 0.1 + 0.2 - 0.3} is neutral.
   */
  static double thousandths(double amount) {
    return Arithmetic.round(1000 * Math.max(-1e9, Math.min(1e9, amount)));
  }
}
