package dev.narc.runtime.social;

import dev.narc.runtime.core.eval.Arithmetic;

/** The numbers that are made of other nodes. */
final class NumberFormulas {
  // These are operators too, besides those of Arithmetic.
  static final int MIN = -1;
  static final int MAX = -2;

  // What can be done to one number. Reading an enum's constant is slow in JavaScript and in C.
  static final int NEGATE = 0;
  static final int ABS = 1;
  static final int ROUND = 2;
  static final int THOUSANDTHS = 3;

  private NumberFormulas() {}

  /** A number that is written out. */
  record Constant(double value) implements Formula {
    @Override
    public int reads() {
      return RolesRead.NONE;
    }

    @Override
    public NumberRange range() {
      return new NumberRange(value, value);
    }

    @Override
    public int compute(BatchNode node, int word, int lanes) {
      node.numbers[0] = value;
      return 0;
    }
  }

  /** A function of one number. */
  record Application(int function, BatchNode operand) implements Formula {
    @Override
    public int reads() {
      return operand.reads;
    }

    /** Each function only rises or only falls on either side of 0. */
    @Override
    public NumberRange range() {
      NumberRange of = operand.range();
      NumberRange ends = NumberRange.between(apply(of.least()), apply(of.most()));
      return of.admitsZero() ? ends.or(new NumberRange(0, 0)) : ends;
    }

    @Override
    public int compute(BatchNode node, int word, int lanes) {
      operand.evaluate(node.axis, word, lanes);
      node.missed = operand.missed;
      for (int rest = lanes; rest != 0; rest &= rest - 1) {
        int lane = Batch.first(word, rest);
        node.numbers[lane] = apply(operand.numbers[lane]);
      }
      node.batch.countLanes(lanes);
      return 0;
    }

    double apply(double value) {
      return switch (function) {
        case NEGATE -> -value;
        case ABS -> Math.abs(value);
        case ROUND -> Arithmetic.round(value);
        default -> ExchangeWeigher.thousandths(value);
      };
    }
  }

  /** Applies operators from left to right. The first of them stands after the first operand. */
  static final class Chain implements Formula {
    private final BatchNode[] operands;
    private final int[] operators;

    Chain(BatchNode[] operands, int[] operators) {
      this.operands = operands;
      this.operators = operators;
    }

    @Override
    public int reads() {
      return BatchNode.readBy(operands);
    }

    @Override
    public int compute(BatchNode node, int word, int lanes) {
      for (int i = 0; i < operands.length; i++) {
        BatchNode operand = operands[i];
        operand.evaluate(node.axis, word, lanes);
        node.missed |= operand.missed;
        int shared = operand.sharedLane(node.axis);
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
          int lane = Batch.first(word, rest);
          double value = operand.numbers[shared < 0 ? lane : shared];
          node.numbers[lane] = i == 0 ? value : apply(node.numbers[lane], operators[i - 1], value);
        }
        node.batch.countLanes(lanes);
      }
      node.batch.work += operators.length;
      return 0;
    }

    private static double apply(double left, int operator, double right) {
      if (operator >= 0) {
        return Arithmetic.apply(left, operator, right);
      }
      return operator == MIN ? Math.min(left, right) : Math.max(left, right);
    }

    @Override
    public NumberRange range() {
      NumberRange range = operands[0].range();
      for (int i = 1; i < operands.length; i++) {
        range = rangeOf(range, operators[i - 1], operands[i].range());
      }
      return range;
    }

    /** A result that only rises or only falls with each operand has its extremes at theirs. */
    private static NumberRange rangeOf(NumberRange left, int operator, NumberRange right) {
      boolean monotonic =
          switch (operator) {
            case '+', '-', '*', MIN, MAX -> true;
            case '/' -> !right.admitsZero() && Double.isFinite(right.least() + right.most());
            default -> false;
          };
      return monotonic
          ? rangeOf(left.least(), operator, right).or(rangeOf(left.most(), operator, right))
          : NumberRange.ANY;
    }

    private static NumberRange rangeOf(double left, int operator, NumberRange right) {
      return NumberRange.between(
          apply(left, operator, right.least()), apply(left, operator, right.most()));
    }
  }
}
