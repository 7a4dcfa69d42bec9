package dev.narc.runtime.social;

import dev.narc.runtime.core.eval.Arithmetic;

/** The numbers that are made of other nodes. Each gives what the {@link Evaluator} would. */
final class BatchArithmetic {
  // These are operators too, besides those of Arithmetic.
  static final int MIN = -1;
  static final int MAX = -2;

  private BatchArithmetic() {}

  /** What can be done to one number. */
  enum Function {
    NEGATE,
    ABS,
    ROUND,
    THOUSANDTHS;

    double apply(double value) {
      if (this == THOUSANDTHS) {
        return ExchangeWeigher.thousandths(value);
      }
      return this == NEGATE ? -value : this == ABS ? Math.abs(value) : Arithmetic.round(value);
    }

    /** Each only rises or only falls on either side of 0. */
    NumberRange apply(NumberRange of) {
      NumberRange ends = NumberRange.between(apply(of.least()), apply(of.most()));
      return of.admitsZero() ? ends.or(new NumberRange(0, 0)) : ends;
    }
  }

  /** A function of one number. */
  static final class Application extends BatchNode {
    private final Function function;
    private final BatchNode operand;

    Application(Function function, BatchNode operand) {
      super(operand.batch, operand.reads, function.apply(operand.bounds()));
      this.function = function;
      this.operand = operand;
    }

    @Override
    int compute(int word, int lanes) {
      operand.evaluate(axis, word, lanes);
      missed = operand.missed;
      for (int rest = lanes; rest != 0; rest &= rest - 1) {
        int lane = Batch.first(word, rest);
        numbers[lane] = function.apply(operand.numbers[lane]);
      }
      batch.countLanes(lanes);
      return 0;
    }
  }

  /** Applies operators from left to right. The first of them stands after the first operand. */
  static final class Chain extends BatchNode {
    private final BatchNode[] operands;
    private final int[] operators;

    Chain(BatchNode[] operands, int[] operators) {
      super(operands[0].batch, readBy(operands), boundsOf(operands, operators));
      this.operands = operands;
      this.operators = operators;
    }

    @Override
    int compute(int word, int lanes) {
      for (int i = 0; i < operands.length; i++) {
        BatchNode operand = operands[i];
        operand.evaluate(axis, word, lanes);
        missed |= operand.missed;
        int shared = operand.sharedLane(axis);
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
          int lane = Batch.first(word, rest);
          double value = operand.numbers[shared < 0 ? lane : shared];
          numbers[lane] = i == 0 ? value : apply(numbers[lane], operators[i - 1], value);
        }
        batch.countLanes(lanes);
      }
      return 0;
    }

    private static double apply(double left, int operator, double right) {
      if (operator >= 0) {
        return Arithmetic.apply(left, operator, right);
      }
      return operator == MIN ? Math.min(left, right) : Math.max(left, right);
    }

    private static NumberRange boundsOf(BatchNode[] operands, int[] operators) {
      NumberRange bounds = operands[0].bounds();
      for (int i = 1; i < operands.length; i++) {
        bounds = boundsOf(bounds, operators[i - 1], operands[i].bounds());
      }
      return bounds;
    }

    /** A result that only rises or only falls with each operand has its extremes at theirs. */
    private static NumberRange boundsOf(NumberRange left, int operator, NumberRange right) {
      boolean monotonic =
          switch (operator) {
            case '+', '-', '*', MIN, MAX -> true;
            case '/' -> !right.admitsZero() && Double.isFinite(right.least() + right.most());
            default -> false;
          };
      return monotonic
          ? boundsOf(left.least(), operator, right).or(boundsOf(left.most(), operator, right))
          : NumberRange.ANY;
    }

    private static NumberRange boundsOf(double left, int operator, NumberRange right) {
      return NumberRange.between(
          apply(left, operator, right.least()), apply(left, operator, right.most()));
    }
  }
}
