package dev.narc.compiler.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** A set of moods: for each of a talk's emotions, the least and the most that it can be. */
final class Box {
  final double[] least;
  final double[] most;

  Box(double[] least, double[] most) {
    this.least = least;
    this.most = most;
  }

  static Box at(double[] point) {
    return new Box(point.clone(), point.clone());
  }

  Box copy() {
    return new Box(least.clone(), most.clone());
  }

  Box plus(Box other) {
    Box sum = copy();
    for (int i = 0; i < least.length; i++) {
      sum.least[i] += other.least[i];
      sum.most[i] += other.most[i];
    }
    return sum;
  }

  /** The factor must not be negative. */
  Box times(double factor) {
    DoubleUnaryOperator scale = value -> factor == 0 ? 0 : value * factor;
    return new Box(
        Arrays.stream(least).map(scale).toArray(), Arrays.stream(most).map(scale).toArray());
  }

  Box clampedTo(Box range) {
    Box clamped = copy();
    for (int i = 0; i < least.length; i++) {
      clamped.least[i] = Math.max(range.least[i], Math.min(range.most[i], least[i]));
      clamped.most[i] = Math.max(range.least[i], Math.min(range.most[i], most[i]));
    }
    return clamped;
  }

  /**
   * Returns a box that holds both. Where this one must grow, it does so as far as {@code limit}.
   */
  Box grownTo(Box other, Box limit) {
    Box hull = copy();
    for (int i = 0; i < least.length; i++) {
      hull.least[i] = other.least[i] < least[i] ? limit.least[i] : least[i];
      hull.most[i] = other.most[i] > most[i] ? limit.most[i] : most[i];
    }
    return hull;
  }

  /**
   * Returns the least by which one point's squared distance exceeds another's, anywhere in the box.
   * That excess is linear in the mood, so its least is at a corner.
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
    return other instanceof Box box
        && Arrays.equals(least, box.least)
        && Arrays.equals(most, box.most);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(least) + Arrays.hashCode(most);
  }
}
