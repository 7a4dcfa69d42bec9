package dev.narc.bench;

import dev.narc.bench.Court.Test;
import dev.narc.bench.Court.Weight;

/**
 * A round of volitions as a game's programmer would write it: facts in arrays, each weight looked
 * at once for each pair, an exit at its first failed test, and one sum for each intent.
 */
record PlainRound(Court court) {
  /** Returns the sum of each actor's highest volition, or 0. */
  double[] highest() {
    double[] highest = new double[Court.ACTORS];
    double[] ofIntents = new double[Court.INTENTS];
    for (int me = 0; me < Court.ACTORS; me++) {
      for (int you = 0; you < Court.ACTORS; you++) {
        if (me == you) {
          continue;
        }
        for (int i = 0; i < Court.INTENTS; i++) {
          ofIntents[i] = sum(court.ofIntents.get(i), me, you);
        }
        for (int i = 0; i < Court.EXCHANGES; i++) {
          double sum = ofIntents[Court.intentOf(i)] + sum(court.ofExchanges.get(i), me, you);
          highest[me] = Math.max(highest[me], sum);
        }
      }
    }
    return highest;
  }

  private double sum(Weight[] weights, int me, int you) {
    double[] feelings = court.feelings[me][you];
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
            case MY_TAG -> (court.tags[me] >>> index & 1) != 0;
            case YOUR_TAG -> (court.tags[you] >>> index & 1) != 0;
            case MY_RELATION -> (court.relations[me][index] >>> you & 1) != 0;
            case YOUR_RELATION -> (court.relations[you][index] >>> me & 1) != 0;
            case YOUR_ANY_RELATION -> court.relations[you][index] != 0;
            case TIMES_BELOW -> court.times[you][me][index] < test.bound();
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
