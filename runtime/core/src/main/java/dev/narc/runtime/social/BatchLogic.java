package dev.narc.runtime.social;

import dev.narc.runtime.core.table.Op;

/** The tests that are made of other nodes. Each gives what the {@link Evaluator} would. */
final class BatchLogic {
  private BatchLogic() {}

  static final class Not extends BatchNode {
    private final BatchNode test;

    Not(BatchNode test) {
      super(test.batch, test.reads, null);
      this.test = test;
    }

    @Override
    int compute(int word, int lanes) {
      int truths = test.evaluate(axis, word, lanes);
      missed = test.missed;
      return ~truths;
    }
  }

  /** A test from {@code @define}, which is false wherever it reads a missing actor. */
  static final class Definition extends BatchNode {
    private final BatchNode test;

    Definition(BatchNode test) {
      super(test.batch, test.reads, null);
      this.test = test;
    }

    @Override
    int compute(int word, int lanes) {
      int truths = test.holds(axis, word, lanes);
      missed = test.missed;
      return truths;
    }
  }

  /** An {@code and} or an {@code or}. Each lane goes only as far as the test that settles it. */
  static final class Junction extends BatchNode {
    private final BatchNode[] tests;

    /** All bits set if a true test settles a lane, and none if a false one does. */
    private final int settling;

    Junction(Batch batch, Op op, BatchNode[] tests) {
      super(batch, readBy(tests), null);
      this.tests = tests;
      this.settling = op == Op.OR ? -1 : 0;
    }

    @Override
    int compute(int word, int lanes) {
      int open = lanes;
      for (int i = 0; i < tests.length && open != 0; i++) {
        int truths = tests[i].evaluate(axis, word, open);
        missed |= tests[i].missed & open;
        open &= truths ^ settling;
      }
      return open ^ settling;
    }
  }

  /** Compares two numbers. They are never NaN, so each is less, equal or greater. */
  static final class Comparison extends BatchNode {
    private final BatchNode left;
    private final BatchNode right;
    private final int ifLess;
    private final int ifEqual;
    private final int ifGreater;

    Comparison(Op op, BatchNode left, BatchNode right) {
      super(left.batch, readBy(left, right), null);
      this.left = left;
      this.right = right;
      this.ifLess = op == Op.LESS || op == Op.AT_MOST ? 1 : 0;
      this.ifEqual = op == Op.LESS || op == Op.GREATER ? 0 : 1;
      this.ifGreater = op == Op.GREATER || op == Op.AT_LEAST ? 1 : 0;
    }

    @Override
    int compute(int word, int lanes) {
      left.evaluate(axis, word, lanes);
      missed = left.missed;
      right.evaluate(axis, word, lanes);
      missed |= right.missed;
      int leftLane = left.sharedLane(axis);
      int rightLane = right.sharedLane(axis);
      int truths = 0;
      for (int rest = lanes; rest != 0; rest &= rest - 1) {
        int lane = Batch.first(word, rest);
        double one = left.numbers[leftLane < 0 ? lane : leftLane];
        double other = right.numbers[rightLane < 0 ? lane : rightLane];
        truths |= (one < other ? ifLess : one > other ? ifGreater : ifEqual) << lane;
      }
      batch.countLanes(lanes);
      return truths;
    }
  }
}
