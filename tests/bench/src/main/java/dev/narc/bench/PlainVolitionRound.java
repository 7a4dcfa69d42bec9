package dev.narc.bench;

import dev.narc.bench.SocialWorkload.Test;
import dev.narc.bench.SocialWorkload.Weight;

/**
 * A round of volitions as a game's programmer would write it: facts in arrays, each weight looked
 * at once for each pair, an exit at its first failed test, and one sum for each intent.
 */
record PlainVolitionRound(SocialWorkload workload) {
  /** Returns the sum of each actor's highest volition, or 0. */
  double[] highest() {
    double[] highest = new double[SocialWorkload.ACTORS];
    double[] ofIntents = new double[SocialWorkload.INTENTS];
    for (int me = 0; me < SocialWorkload.ACTORS; me++) {
      for (int you = 0; you < SocialWorkload.ACTORS; you++) {
        if (me == you) {
          continue;
        }
        for (int i = 0; i < SocialWorkload.INTENTS; i++) {
          ofIntents[i] = sum(workload.ofIntents.get(i), me, you);
        }
        for (int i = 0; i < SocialWorkload.EXCHANGES; i++) {
          double sum =
              ofIntents[SocialWorkload.intentOf(i)] + sum(workload.ofExchanges.get(i), me, you);
          highest[me] = Math.max(highest[me], sum);
        }
      }
    }
    return highest;
  }

  private double sum(Weight[] weights, int me, int you) {
    double[] feelings = workload.feelings[me][you];
    double sum = 0;
    for (Weight weight : weights) {
      if (allHold(weight.tests(), me, you, feelings)) {
        sum +=
            weight.sign() * (weight.feeling() < 0 ? weight.amount() : feelings[weight.feeling()]);
      }
    }
    return sum;
  }

  private boolean allHold(Test[] tests, int me, int you, double[] feelings) {
    for (Test test : tests) {
      int index = test.index();
      boolean found =
          switch (test.kind()) {
            case MY_TAG -> (workload.tags[me] >>> index & 1) != 0;
            case YOUR_TAG -> (workload.tags[you] >>> index & 1) != 0;
            case MY_RELATION -> (workload.relations[me][index] >>> you & 1) != 0;
            case YOUR_RELATION -> (workload.relations[you][index] >>> me & 1) != 0;
            case YOUR_ANY_RELATION -> workload.relations[you][index] != 0;
            case TIMES_BELOW -> workload.times[you][me][index] < test.bound();
            case FEELING_ABOVE -> feelings[index] > test.bound();
            case FEELING_BELOW -> feelings[index] < test.bound();
          };
      if (found == test.negated()) {
        return false;
      }
    }
    return true;
  }
}
