package dev.narc.runtime.social;

import dev.narc.runtime.core.table.Op;

/** The tests that are made of other nodes. */
final class LogicFormulas {
  private LogicFormulas() {}

  record Not(BatchNode test) implements Formula {
    @Override
    public int reads() {
      return test.reads;
    }

    @Override
    public int compute(BatchNode node, int word, int lanes) {
      int truths = test.evaluate(node.axis, word, lanes);
      node.missed = test.missed;
      return ~truths;
    }
  }

  /** A test from {@code @define}, which is false wherever it reads a missing actor. */
  record Definition(BatchNode test) implements Formula {
    @Override
    public int reads() {
      return test.reads;
    }

    @Override
    public int compute(BatchNode node, int word, int lanes) {
      int truths = test.holds(node.axis, word, lanes);
      node.missed = test.missed;
      return truths;
    }
  }

  /** An {@code and} or an {@code or}. Each lane goes only as far as the test that settles it. */
  static final class Junction implements Formula {
    private final BatchNode[] tests;

    /** All bits set if a true test settles a lane, and none if a false one does. */
    private final int settling;

    Junction(Op op, BatchNode[] tests) {
      this.tests = tests;
      this.settling = op == Op.OR ? -1 : 0;
    }

    @Override
    public int reads() {
      return BatchNode.readBy(tests);
    }

    @Override
    public int compute(BatchNode node, int word, int lanes) {
      int open = lanes;
      for (int i = 0; i < tests.length && open != 0; i++) {
        int truths = tests[i].evaluate(node.axis, word, open);
        node.missed |= tests[i].missed & open;
        open &= truths ^ settling;
        node.batch.work++;
      }
      return open ^ settling;
    }
  }

  /** Compares two numbers. They are never NaN, so each is less, equal or greater. */
  static final class Comparison implements Formula {
    private final BatchNode left;
    private final BatchNode right;
    private final int ifLess;
    private final int ifEqual;
    private final int ifGreater;

    Comparison(Op op, BatchNode left, BatchNode right) {
      this.left = left;
      this.right = right;
      this.ifLess = op == Op.LESS || op == Op.AT_MOST ? 1 : 0;
      this.ifEqual = op == Op.LESS || op == Op.GREATER ? 0 : 1;
      this.ifGreater = op == Op.GREATER || op == Op.AT_LEAST ? 1 : 0;
    }

    @Override
    public int reads() {
      return left.reads | right.reads;
    }

    @Override
    public int compute(BatchNode node, int word, int lanes) {
      left.evaluate(node.axis, word, lanes);
      node.missed = left.missed;
      right.evaluate(node.axis, word, lanes);
      node.missed |= right.missed;
      int leftLane = left.sharedLane(node.axis);
      int rightLane = right.sharedLane(node.axis);
      double[] lefts = left.numbers;
      double[] rights = right.numbers;
      int truths = 0;
      for (int rest = lanes; rest != 0; rest &= rest - 1) {
        int lane = Batch.first(word, rest);
        double one = lefts[leftLane < 0 ? lane : leftLane];
        truths |= compare(one, rights[rightLane < 0 ? lane : rightLane]) << lane;
      }
      node.batch.countLanes(lanes);
      return truths;
    }

    private int compare(double one, double other) {
      return one < other ? ifLess : one > other ? ifGreater : ifEqual;
    }
  }
}
