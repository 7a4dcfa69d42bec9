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
record RequiredInterval(int subject, double least, double most)
    implements Comparable<RequiredInterval> {
  private static final Comparator<RequiredInterval> ORDER =
      Comparator.comparingInt(RequiredInterval::subject)
          .thenComparingDouble(RequiredInterval::least)
          .thenComparingDouble(RequiredInterval::most);

  /** Returns an interval for each value that a branch's terms confine. */
  static List<RequiredInterval> requiredBy(int branch, Branches branches, RangeTests ranges) {
    Map<Integer, RequiredInterval> required = new LinkedHashMap<>();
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
            new RequiredInterval(range.subject(), range.least() + 0.0, range.most() + 0.0),
            RequiredInterval::within);
      }
    }
    return List.copyOf(required.values());
  }

  private RequiredInterval within(RequiredInterval other) {
    return new RequiredInterval(subject, Math.max(least, other.least), Math.min(most, other.most));
  }

  @Override
  public int compareTo(RequiredInterval other) {
    return ORDER.compare(this, other);
  }
}
