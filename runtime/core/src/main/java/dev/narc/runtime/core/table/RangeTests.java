package dev.narc.runtime.core.table;

import org.jspecify.annotations.Nullable;

/**
 * Finds the tests that only ask whether one value lies in a range, such as {@code me.health < 20}
 * or {@code world.map != "docks"}. The index forks on those, and they are judged without evaluating
 * code.
 */
public final class RangeTests {
  private static final double ENDLESS = Double.POSITIVE_INFINITY;

  /**
   * What such a test asks. Both ends are included, and text is its number in the {@link
   * ComparedTexts}.
   *
   * @param subject the node of the value
   * @param slot if the subject is a variable of the speaker or of the world, its {@linkplain
   *     Declarations#slotsOfVariables slot}, and otherwise -1
   * @param personal whether it is the speaker's
   * @param inside whether the test holds inside the range, and not outside it
   * @param written whether the variable must also have been written
   */
  public record Range(
      int subject,
      int slot,
      boolean personal,
      double least,
      double most,
      boolean inside,
      boolean written) {
    /** It makes no jump, which the processor would often guess wrong. */
    @SuppressWarnings("ShortCircuitBoolean")
    public boolean admits(double value, boolean isWritten) {
      return (((value >= least) & (value <= most)) == inside) & (isWritten | !written);
    }

    private Range but(double newLeast, double newMost, boolean newInside, boolean newWritten) {
      return new Range(subject, slot, personal, newLeast, newMost, newInside, newWritten);
    }
  }

  private final Code code;
  private final int[] slots;
  private final ComparedTexts lexicon;
  private final @Nullable Range[] ranges;

  public RangeTests(Code code, Declarations names) {
    this.slots = names.slotsOfVariables();
    this.code = code;
    this.lexicon = new ComparedTexts(code.strings().size());
    this.ranges = new Range[code.size()];
    for (int node = 0; node < ranges.length; node++) {
      ranges[node] = find(node);
    }
  }

  /** Returns null unless the node is such a test, or a variable, which is its own subject. */
  public @Nullable Range of(int node) {
    return ranges[node];
  }

  public ComparedTexts lexicon() {
    return lexicon;
  }

  private @Nullable Range find(int node) {
    return switch (code.op(node)) {
      case EQUAL, LESS, AT_MOST, GREATER, AT_LEAST -> comparison(node);
      case VARIABLE -> between(node, 1, 1);
      case PARAMETER -> code.type(node) == Type.BOOL ? between(node, 1, 1) : null;
      case HAS ->
          between(code.operand(node, 0), -ENDLESS, ENDLESS).but(-ENDLESS, ENDLESS, true, true);
      case DEFINITION -> ranges[code.definitions().get(code.operand(node, 0)).node()];
      case AND -> intersection(node);
      case NOT -> {
        Range inner = ranges[code.operand(node, 0)];
        yield inner == null || inner.written
            ? null
            : inner.but(inner.least, inner.most, !inner.inside, false);
      }
      default -> null;
    };
  }

  private @Nullable Range comparison(int node) {
    boolean mirrored = !Double.isFinite(constant(code.operand(node, 1)));
    double bound = constant(code.operand(node, mirrored ? 0 : 1));
    int subject = code.operand(node, mirrored ? 1 : 0);
    Op op = code.op(node);
    if (!Double.isFinite(bound)) {
      return null;
    } else if (op == Op.EQUAL) {
      return between(subject, bound, bound);
    }
    boolean strict = op == Op.LESS || op == Op.GREATER;
    return (op == Op.LESS || op == Op.AT_MOST) != mirrored
        ? between(subject, -ENDLESS, strict ? Math.nextDown(bound) : bound)
        : between(subject, strict ? Math.nextUp(bound) : bound, ENDLESS);
  }

  /** Returns NaN unless the node is a number or a text as written. */
  private double constant(int node) {
    return switch (code.op(node)) {
      case NUMBER -> code.number(code.operand(node, 0));
      case NEGATE -> -constant(code.operand(node, 0));
      case TEXT -> lexicon.add(code.strings().get(code.operand(node, 0)));
      default -> Double.NaN;
    };
  }

  private Range between(int subject, double least, double most) {
    Op holder = code.op(subject) == Op.VARIABLE ? code.op(code.operand(subject, 1)) : Op.NOBODY;
    int slot = holder == Op.ME || holder == Op.WORLD ? slots[code.operand(subject, 0)] : -1;
    return new Range(subject, slot, holder == Op.ME, least, most, true, false);
  }

  private @Nullable Range intersection(int node) {
    Range all = null;
    for (int i = 0; i < code.operandCount(node); i++) {
      Range part = ranges[code.operand(node, i)];
      if (part == null || !part.inside || (all != null && part.subject != all.subject)) {
        return null;
      }
      all =
          all == null
              ? part
              : all.but(
                  Math.max(all.least, part.least),
                  Math.min(all.most, part.most),
                  true,
                  all.written || part.written);
    }
    return all;
  }
}
