package dev.narc.runtime.words;

import dev.narc.runtime.core.choose.LineLengthLimit;

/** Changes the first run of digits in a text, which for a number is its whole part. */
final class Digits {
  private Digits() {}

  static boolean is(char unit) {
    return unit >= '0' && unit <= '9';
  }

  static Replacement padded(String words, int width) {
    Replacement run = firstRun(words);
    int missing = run.words().isEmpty() ? 0 : Math.max(0, width - run.words().length());
    return missing == 0
        ? Replacement.NOTHING
        : new Replacement(run.start(), run.end(), "0".repeat(missing) + run.words());
  }

  /**
   * Separates the last group of digits, and then groups of another size, unless there are fewer
   * than the fewest.
   */
  static Replacement grouped(String words, String separator, int lastSize, int size, int fewest) {
    Replacement run = firstRun(words);
    String digits = run.words();
    if (digits.length() < fewest) {
      return Replacement.NOTHING;
    }
    StringBuilder grouped = new StringBuilder();
    for (int i = 0; i < digits.length(); i++) {
      int beforeLast = digits.length() - lastSize - i;
      if (i > 0 && beforeLast >= 0 && beforeLast % size == 0) {
        LineLengthLimit.append(grouped, separator);
      }
      LineLengthLimit.append(grouped, digits.substring(i, i + 1));
    }
    return new Replacement(run.start(), run.end(), grouped.toString());
  }

  private static Replacement firstRun(String words) {
    int start = 0;
    while (start < words.length() && !is(words.charAt(start))) {
      start++;
    }
    int end = start;
    while (end < words.length() && is(words.charAt(end))) {
      end++;
    }
    return new Replacement(start, end, words.substring(start, end));
  }
}
