package dev.narc.runtime.recording;

/** What one number of a {@link Shape} has been, from which its next value is guessed. */
final class NumberHistory {
  /** How many more bits of precision a double has than a float. */
  private static final int SPARE_BITS = 29;

  private static final double SPLITTER = (1 << SPARE_BITS) + 1;
  private static final double WHOLE_LIMIT = 1e15;

  // Positions in the odds. A difference takes two.
  private static final int AS_GUESSED = 0;
  private static final int WHOLE = 1;
  private static final int WHOLE_DIFFERENCE = 2;
  private static final int NARROW = 4;
  private static final int BITS_DIFFERENCE = 5;

  private final int[] odds = new int[BITS_DIFFERENCE + 2];

  double last;

  /** How much it changed last time. */
  double step;

  double guess;

  /** Whether it seems to come from an engine that keeps floats. */
  private boolean narrow;

  /** Guesses that it goes on by so many times its last step. */
  void guessMotion(double ratio) {
    double next = last + step * ratio;
    if (narrow) {
      // This is Veltkamp's splitting, which rounds to the precision of a float.
      double scaled = next * SPLITTER;
      next = scaled - (scaled - next);
    }
    guess = Double.isFinite(next) ? next : last;
  }

  boolean isGuessed(double value) {
    return value == guess && (value != 0 || 1 / value == 1 / guess);
  }

  /** Codes a value exactly, by how it differs from the guess. */
  double code(ChunkCoder coder, double value) {
    if (coder.decision(odds, AS_GUESSED, isGuessed(value))) {
      return guess;
    }
    if (isWhole(guess) && coder.decision(odds, WHOLE, isWhole(value))) {
      return guess + (double) coder.difference(odds, WHOLE_DIFFERENCE, (long) (value - guess));
    }
    long guessed = Double.doubleToLongBits(guess);
    long actual = Double.doubleToLongBits(value);
    int shift =
        isNarrow(guessed) && coder.decision(odds, NARROW, isNarrow(actual)) ? SPARE_BITS : 0;
    long bits =
        guessed + (coder.difference(odds, BITS_DIFFERENCE, (actual - guessed) >> shift) << shift);
    narrow = isNarrow(bits);
    return Double.longBitsToDouble(bits);
  }

  void moveOn(double value) {
    step = value - last;
    last = value;
  }

  private static boolean isWhole(double value) {
    return value == Math.floor(value)
        && Math.abs(value) < WHOLE_LIMIT
        && (value != 0 || 1 / value > 0);
  }

  private static boolean isNarrow(long bits) {
    return (int) bits << (32 - SPARE_BITS) == 0;
  }
}
