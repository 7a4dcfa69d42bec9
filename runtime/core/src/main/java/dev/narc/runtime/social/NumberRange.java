package dev.narc.runtime.social;

import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.SocialTies;

/** The least and the most that a number can be, whatever the facts are. */
record NumberRange(double least, double most) {
  static final NumberRange ANY =
      new NumberRange(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  static final NumberRange NOT_NEGATIVE = new NumberRange(0, Double.POSITIVE_INFINITY);

  /** Returns the range of a node that reads a number from the world. */
  static NumberRange ofLeaf(Code code, int node, SocialTies ties) {
    return switch (code.op(node)) {
      case TIMES, SINCE, TICKS_SINCE, LIKES, DISLIKES, DISTANCE -> NOT_NEGATIVE;
      case NETWORK -> {
        SocialTies.Network network = ties.networkOf(code.operand(node, 0));
        yield new NumberRange(Math.min(0, network.min()), Math.max(0, network.max()));
      }
      default -> ANY;
    };
  }

  static NumberRange between(double one, double other) {
    return new NumberRange(Math.min(one, other), Math.max(one, other));
  }

  /** Returns the least range that holds both. */
  NumberRange or(NumberRange other) {
    return new NumberRange(Math.min(least, other.least), Math.max(most, other.most));
  }

  boolean admitsZero() {
    return least <= 0 && most >= 0;
  }
}
