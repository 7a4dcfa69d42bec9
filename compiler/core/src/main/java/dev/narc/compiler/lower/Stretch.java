package dev.narc.compiler.lower;

import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.HeaderTerm;
import dev.narc.runtime.core.table.RangeTests;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The values of one node of code, from the least to the most, outside which a branch cannot fit.
 */
record Stretch(int subject, double least, double most) implements Comparable<Stretch> {
  private static final Comparator<Stretch> ORDER =
      Comparator.comparingInt(Stretch::subject)
          .thenComparingDouble(Stretch::least)
          .thenComparingDouble(Stretch::most);

  /** Returns a stretch for each value that a branch's terms confine. */
  static List<Stretch> requiredBy(int branch, Branches branches, RangeTests ranges) {
    Map<Integer, Stretch> required = new LinkedHashMap<>();
    for (int i = 0; i < branches.termCount(branch); i++) {
      int term = branches.term(branches.firstTerm(branch) + i);
      RangeTests.Range range =
          HeaderTerm.kind(term) == HeaderTerm.TEST ? ranges.of(HeaderTerm.operand(term)) : null;
      if (range != null
          && range.inside()
          && (Double.isFinite(range.least()) || Double.isFinite(range.most()))) {
        // Adding 0 turns -0 into 0, so that sorting agrees with comparing.
        required.merge(
            range.subject(),
            new Stretch(range.subject(), range.least() + 0.0, range.most() + 0.0),
            Stretch::within);
      }
    }
    return List.copyOf(required.values());
  }

  private Stretch within(Stretch other) {
    return new Stretch(subject, Math.max(least, other.least), Math.min(most, other.most));
  }

  @Override
  public int compareTo(Stretch other) {
    return ORDER.compare(this, other);
  }
}
