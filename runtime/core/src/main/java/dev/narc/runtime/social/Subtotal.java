package dev.narc.runtime.social;

import java.util.List;

/** The sum of some weights of one scale, in thousandths. The exchanges that have it share it. */
final class Subtotal extends BatchNode {
  /** An amount in thousandths, which counts where its condition holds and no actor is missing. */
  record Term(BatchNode amount, BatchCondition condition) {
    int reads() {
      return amount.reads | condition.reads();
    }

    /** Returns those of some lanes in which it counts, and has its amount worked out there. */
    int countsIn(int along, int word, int lanes) {
      int fitting = condition.admits(along, word, lanes);
      if (fitting != 0) {
        amount.evaluate(along, word, fitting);
      }
      return fitting & ~amount.missed;
    }

    /** Returns the most that it can add. */
    double most() {
      return Math.max(0, amount.bounds().most());
    }
  }

  private final Term[] terms;

  Subtotal(Batch batch, List<Term> terms) {
    super(batch, readBy(terms), new NumberRange(Double.NEGATIVE_INFINITY, mostOf(terms)));
    this.terms = terms.toArray(new Term[0]);
  }

  @Override
  int compute(int word, int lanes) {
    batch.fill(numbers, word, lanes, 0);
    for (Term term : terms) {
      add(term.amount, word, term.countsIn(axis, word, lanes));
    }
    return 0;
  }

  private void add(BatchNode amount, int word, int lanes) {
    int shared = amount.sharedLane(axis);
    for (int rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Batch.first(word, rest);
      numbers[lane] += amount.numbers[shared < 0 ? lane : shared];
    }
    batch.countLanes(lanes);
  }

  /** Returns the most that it can be for {@code me}, with anyone in the other roles. */
  double mostForMe() {
    double most = 0;
    for (Term term : terms) {
      most += term.most() > 0 && term.condition.admitsMe() ? term.most() : 0;
    }
    batch.work += terms.length;
    return most;
  }

  private static int readBy(List<Term> terms) {
    int reads = RolesRead.NONE;
    for (Term term : terms) {
      reads |= term.reads();
    }
    return reads;
  }

  private static double mostOf(List<Term> terms) {
    double most = 0;
    for (Term term : terms) {
      most += term.most();
    }
    return most;
  }
}
