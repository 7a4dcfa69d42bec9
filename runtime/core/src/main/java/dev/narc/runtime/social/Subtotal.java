package dev.narc.runtime.social;

import java.util.List;

/** The sum of some weights of one scale, in thousandths. The exchanges that have it share it. */
final class Subtotal implements Formula {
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
      return Math.max(0, amount.range().most());
    }
  }

  /**
   * Past so many terms, going through them again costs more than any lanes that could be spared.
   */
  private static final int MANY_TERMS = 24;

  private final Term[] terms;

  /** Its value. */
  final BatchNode node;

  Subtotal(Batch batch, List<Term> terms) {
    this.terms = terms.toArray(new Term[0]);
    this.node = new BatchNode(batch, this);
  }

  @Override
  public int reads() {
    int reads = RolesRead.NONE;
    for (Term term : terms) {
      reads |= term.reads();
    }
    return reads;
  }

  @Override
  public NumberRange range() {
    double most = 0;
    for (Term term : terms) {
      most += term.most();
    }
    return new NumberRange(Double.NEGATIVE_INFINITY, most);
  }

  /** Returns the most that it can be for anyone. */
  double most() {
    return node.range().most();
  }

  /** Returns its numbers, which are worked out in at least these lanes. */
  double[] in(int word, int lanes) {
    node.evaluate(node.axis, word, terms.length > MANY_TERMS ? node.batch.others(word) : lanes);
    node.batch.countLanes(lanes);
    return node.numbers;
  }

  @Override
  public int compute(BatchNode sum, int word, int lanes) {
    sum.batch.fill(sum.numbers, word, lanes, 0);
    for (Term term : terms) {
      int counted = term.countsIn(sum.axis, word, lanes);
      if (counted != 0) {
        add(term.amount, word, counted);
      }
    }
    return 0;
  }

  private void add(BatchNode amount, int word, int lanes) {
    int shared = amount.sharedLane(node.axis);
    for (int rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Batch.first(word, rest);
      node.numbers[lane] += amount.numbers[shared < 0 ? lane : shared];
    }
    node.batch.countLanes(lanes);
  }

  /** Returns the most that it can be for {@code me}, with anyone in the other roles. */
  double mostForMe() {
    double most = 0;
    for (Term term : terms) {
      most += term.most() > 0 && term.condition.admitsMe() ? term.most() : 0;
    }
    node.batch.work += terms.length;
    return most;
  }
}
