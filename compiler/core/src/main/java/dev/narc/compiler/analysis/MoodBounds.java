package dev.narc.compiler.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** A set of moods: for each of a talk's emotions, the least and the most that it can be. */
final class MoodBounds {
  final double[] least;
  final double[] most;

  MoodBounds(double[] least, double[] most) {
    this.least = least;
    this.most = most;
  }

  static MoodBounds at(double[] point) {
    return new MoodBounds(point.clone(), point.clone());
  }

  MoodBounds copy() {
    return new MoodBounds(least.clone(), most.clone());
  }

  MoodBounds plus(MoodBounds other) {
    MoodBounds sum = copy();
    for (int i = 0; i < least.length; i++) {
      sum.least[i] += other.least[i];
      sum.most[i] += other.most[i];
    }
    return sum;
  }

  /** Scales both ends by a factor, which must not be negative. */
  MoodBounds times(double factor) {
    DoubleUnaryOperator scale = value -> factor == 0 ? 0 : value * factor;
    return new MoodBounds(
        Arrays.stream(least).map(scale).toArray(), Arrays.stream(most).map(scale).toArray());
  }

  MoodBounds clampedTo(MoodBounds range) {
    MoodBounds clamped = copy();
    for (int i = 0; i < least.length; i++) {
      clamped.least[i] = Math.max(range.least[i], Math.min(range.most[i], least[i]));
      clamped.most[i] = Math.max(range.least[i], Math.min(range.most[i], most[i]));
    }
    return clamped;
  }

  /** Returns bounds that hold both. Where these must grow, they do so as far as {@code limit}. */
  MoodBounds grownTo(MoodBounds other, MoodBounds limit) {
    MoodBounds hull = copy();
    for (int i = 0; i < least.length; i++) {
      hull.least[i] = other.least[i] < least[i] ? limit.least[i] : least[i];
      hull.most[i] = other.most[i] > most[i] ? limit.most[i] : most[i];
    }
    return hull;
  }

  /**
   * Returns the least by which one point's squared distance exceeds another's, anywhere in the
   * bounds. That excess is linear in the mood, so its least is at a corner.
   */
  double leastExcess(List<Double> one, List<Double> other) {
    double excess = 0;
    for (int i = 0; i < least.length; i++) {
      double slope = other.get(i) - one.get(i);
      if (slope != 0) {
        excess += slope * (2 * (slope > 0 ? least[i] : most[i]) - one.get(i) - other.get(i));
      }
    }
    return excess;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof MoodBounds bounds
        && Arrays.equals(least, bounds.least)
        && Arrays.equals(most, bounds.most);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(least) + Arrays.hashCode(most);
  }
}
