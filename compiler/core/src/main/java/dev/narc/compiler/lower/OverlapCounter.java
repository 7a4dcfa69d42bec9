package dev.narc.compiler.lower;

import java.util.List;

/** Counts how many of some intervals of one value hold at once. */
final class OverlapCounter {
  private final double[] starts;
  private final double[] ends;

  private OverlapCounter(double[] starts, double[] ends) {
    this.starts = starts;
    this.ends = ends;
  }

  static OverlapCounter of(List<RequiredInterval> intervals) {
    return new OverlapCounter(
        intervals.stream().mapToDouble(RequiredInterval::least).sorted().toArray(),
        intervals.stream().mapToDouble(RequiredInterval::most).sorted().toArray());
  }

  int size() {
    return starts.length;
  }

  /** Returns how many of the intervals hold at the edge of the given one. */
  int with(RequiredInterval interval) {
    double value = Double.isFinite(interval.least()) ? interval.least() : interval.most();
    return countBelow(starts, Math.nextUp(value)) - countBelow(ends, value);
  }

  private static int countBelow(double[] sorted, double value) {
    int low = 0;
    for (int high = sorted.length; low < high; ) {
      int middle = (low + high) >>> 1;
      if (sorted[middle] < value) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
