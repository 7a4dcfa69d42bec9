package dev.narc.runtime.scenes;

/**
 * The least and the most that a node of code can be, over all the ways of completing a cast. A bool
 * is 0 or 1. For a whole cast the bounds are exact.
 *
 * <p>A cast for which the node reads a missing actor gives it no value. If all do, the least is
 * above the most.
 */
abstract class Bounds {
  static final double ENDLESS = Double.POSITIVE_INFINITY;

  double least;
  double most;

  /**
   * Works the bounds out for a cast.
   *
   * @param values where each {@link TabulatedBounds} has put its values
   * @param free a bit for each occupant who has no role in the cast
   * @return the work done
   */
  abstract int update(double[] values, int cast, int free);

  final boolean hasValue() {
    return least <= most;
  }

  final void set(double newLeast, double newMost) {
    least = newLeast;
    most = newMost;
  }

  final void clear() {
    set(ENDLESS, -ENDLESS);
  }

  /** Widens the bounds to hold a value, unless that is NaN. */
  final void include(double value) {
    if (!Double.isNaN(value)) {
      set(value < least ? value : least, value > most ? value : most);
    }
  }
}
