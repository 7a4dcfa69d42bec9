package dev.narc.runtime.words;

/**
 * Tells what may stand around a word, by fixed ranges, since each platform's Unicode has its own
 * age.
 */
final class Punctuation {
  /** The first and the last of each range of spaces, punctuation, symbols and emoji. */
  private static final int[] RANGES = {
    0, 0x2F, 0x3A, 0x40, 0x5B, 0x60, 0x7B, 0xB4, 0xB6, 0xBF, 0x2000, 0x20FF, 0x2190, 0x245F, 0x2500,
    0x2BFF, 0x2E00, 0x2E7F, 0x3000, 0x3003, 0x3008, 0x301F, 0xFE00, 0xFE0F, 0xFF01, 0xFF0F, 0xFF1A,
    0xFF20, 0x1F000, 0x1FAFF
  };

  private Punctuation() {}

  /** Returns the position of the first letter or digit, or else the length. */
  static int skip(String words) {
    int at = 0;
    while (at < words.length() && is(words.codePointAt(at))) {
      at += Character.charCount(words.codePointAt(at));
    }
    return at;
  }

  /** Returns the position after the last letter or digit, or else 0. */
  static int trim(String words) {
    int end = 0;
    int at = 0;
    while (at < words.length()) {
      int codePoint = words.codePointAt(at);
      at += Character.charCount(codePoint);
      end = is(codePoint) ? end : at;
    }
    return end;
  }

  private static boolean is(int codePoint) {
    for (int i = 0; i < RANGES.length; i += 2) {
      if (codePoint >= RANGES[i] && codePoint <= RANGES[i + 1]) {
        return true;
      }
    }
    return false;
  }
}
