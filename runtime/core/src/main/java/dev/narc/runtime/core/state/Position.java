package dev.narc.runtime.core.state;

/**
 * Where something is, in metres: x and y along the ground, and a height above it. A height counts
 * only between two positions that both have one.
 */
public record Position(double x, double y, double height) {
  /** The height of a position that has none. */
  public static final double NO_HEIGHT = Double.NaN;

  public boolean hasHeight() {
    return !Double.isNaN(height);
  }

  /** Unlike {@code equals}, this takes 0 and -0 for the same. */
  public boolean isAt(Position other) {
    return x == other.x && y == other.y && isSameHeight(height, other.height);
  }

  /** Whether two heights are equal, or both left out. */
  public static boolean isSameHeight(double one, double other) {
    return one == other || (Double.isNaN(one) && Double.isNaN(other));
  }

  /** Returns how far one height is above another, which is 0 unless both are given. */
  public static double rise(double from, double to) {
    return Double.isNaN(to - from) ? 0 : to - from;
  }
}
