package dev.narc.runtime.scenes;

import dev.narc.runtime.core.eval.Arithmetic;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Op;
import java.util.List;

/**
 * The bounds of an operation, from those of its operands. It does the evaluator's arithmetic in the
 * evaluator's order, and rounding keeps the order of numbers, so no margin is needed.
 */
final class CombinedBounds extends Bounds {
  private final Code code;
  private final int node;
  private final Bounds[] operands;

  CombinedBounds(Code code, int node, List<Bounds> operands) {
    this.code = code;
    this.node = node;
    this.operands = operands.toArray(new Bounds[0]);
  }

  /** Whether the bounds of a node follow from those of its operands. */
  static boolean suit(Code code, int node) {
    return switch (code.op(node)) {
      case NEGATE, ARITHMETIC, MIN, MAX, ABS, ROUND -> true;
      case NOT, AND, OR, LESS, AT_MOST, GREATER, AT_LEAST -> true;
      case EQUAL -> code.type(code.operand(node, 0)).isNumeric();
      default -> false;
    };
  }

  @Override
  int update(double[] values, int cast, int free) {
    Op op = code.op(node);
    int work = operands[0].update(values, cast, free);
    set(operands[0].least, operands[0].most);
    switch (op) {
      case NEGATE -> set(-most, -least);
      case NOT -> set(1 - most, 1 - least);
      case ABS -> set(Math.max(0, Math.max(least, -most)), Math.max(-least, most));
      case ROUND -> set(Arithmetic.round(least), Arithmetic.round(most));
      default -> {
        for (int i = 1; i < operands.length && readsOn(op); i++) {
          work += operands[i].update(values, cast, free);
          combine(op, operands[i], i);
        }
      }
    }
    return work;
  }

  /** Whether, for some cast, the result so far leads on to the next operand. */
  private boolean readsOn(Op op) {
    return hasValue() && !(op == Op.AND && most == 0) && !(op == Op.OR && least == 1);
  }

  private void combine(Op op, Bounds next, int position) {
    if (op == Op.AND || op == Op.OR) {
      double settled = op == Op.AND ? 0 : 1;
      boolean maySettle = least == settled || most == settled;
      set(next.least, next.most);
      if (maySettle) {
        include(settled);
      }
    } else if (!next.hasValue()) {
      clear();
    } else {
      switch (op) {
        case MIN -> set(Math.min(least, next.least), Math.min(most, next.most));
        case MAX -> set(Math.max(least, next.least), Math.max(most, next.most));
        case LESS -> setTruth(most < next.least, least < next.most);
        case AT_MOST -> setTruth(most <= next.least, least <= next.most);
        case GREATER -> setTruth(least > next.most, most > next.least);
        case AT_LEAST -> setTruth(least >= next.most, most >= next.least);
        case EQUAL ->
            setTruth(
                most <= next.least && least >= next.most, least <= next.most && most >= next.least);
        default -> apply(code.operand(node, 2 * position - 1), next);
      }
    }
  }

  private void setTruth(boolean always, boolean ever) {
    set(always ? 1 : 0, ever ? 1 : 0);
  }

  private void apply(int operator, Bounds next) {
    double from = least;
    double to = most;
    clear();
    include(Arithmetic.apply(from, operator, next.least));
    if (from == to && next.least == next.most) {
      return;
    }
    // The extremes lie at the corners, unless the result jumps somewhere between them.
    boolean jumps =
        operator == '%'
            || (operator == '/' && next.least <= 0 && next.most >= 0)
            || !Double.isFinite(to - from)
            || !Double.isFinite(next.most - next.least);
    if (jumps) {
      set(-ENDLESS, ENDLESS);
    } else {
      include(Arithmetic.apply(from, operator, next.most));
      include(Arithmetic.apply(to, operator, next.least));
      include(Arithmetic.apply(to, operator, next.most));
    }
  }
}
