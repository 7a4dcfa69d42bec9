package dev.narc.compiler.lower;

import java.util.List;

/** Counts how many of some stretches of one value hold at once. */
final class Overlaps {
  private final double[] starts;
  private final double[] ends;

  private Overlaps(double[] starts, double[] ends) {
    this.starts = starts;
    this.ends = ends;
  }

  static Overlaps of(List<Stretch> stretches) {
    return new Overlaps(
        stretches.stream().mapToDouble(Stretch::least).sorted().toArray(),
        stretches.stream().mapToDouble(Stretch::most).sorted().toArray());
  }

  int size() {
    return starts.length;
  }

  /** Returns how many hold where one of them only just does. */
  int with(Stretch stretch) {
    double value = Double.isFinite(stretch.least()) ? stretch.least() : stretch.most();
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
