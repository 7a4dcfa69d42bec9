package dev.narc.bench;

import dev.narc.valve.Criterion.Comparison;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The numbers that pass a criterion: those from a least to a most, or else all the others. */
record CriterionRange(double least, double most, boolean inside) {
  static CriterionRange of(List<Comparison> comparisons, ToDoubleFunction<Comparison> operand) {
    double least = Double.NEGATIVE_INFINITY;
    double most = Double.POSITIVE_INFINITY;
    boolean inside = true;
    for (Comparison each : comparisons) {
      double bound = operand.applyAsDouble(each);
      switch (each.sign()) {
        case ">" -> least = Math.nextUp(bound);
        case ">=" -> least = bound;
        case "<" -> most = Math.nextDown(bound);
        case "<=" -> most = bound;
        default -> {
          least = bound;
          most = bound;
          inside = each.sign().equals("==");
        }
      }
    }
    return new CriterionRange(least, most, inside);
  }

  boolean holds(double value) {
    return (value >= least && value <= most) == inside;
  }
}
