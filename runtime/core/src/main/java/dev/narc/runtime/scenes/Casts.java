package dev.narc.runtime.scenes;

/**
 * A cast, whole or in part, packed into an int. Each role has four bits, which hold 0 while it is
 * empty, and otherwise one more than its actor's position among the point's occupants.
 */
final class Casts {
  static final int EMPTY = 0;

  private static final int BITS = 4;
  private static final int ONE_ROLE = (1 << BITS) - 1;

  private Casts() {}

  /** Fills a role that is empty. */
  static int with(int cast, int role, int occupant) {
    return cast | ((occupant + 1) << (BITS * role));
  }

  /** Returns who fills a role, or -1. */
  static int occupant(int cast, int role) {
    return ((cast >> (BITS * role)) & ONE_ROLE) - 1;
  }

  /** Empties all roles but some, which are given as bits. */
  static int only(int cast, int roles) {
    int kept = EMPTY;
    for (int left = roles; left != 0; left &= left - 1) {
      kept |= cast & (ONE_ROLE << (BITS * Integer.numberOfTrailingZeros(left)));
    }
    return kept;
  }
}
