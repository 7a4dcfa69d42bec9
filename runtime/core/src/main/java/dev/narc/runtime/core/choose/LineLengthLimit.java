package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.table.Limits;

/** Keeps the text of a line within its limit. */
public final class LineLengthLimit {
  private LineLengthLimit() {}

  /** Keeps just enough beyond the limit to tell that it was passed. */
  public static void append(StringBuilder text, String words) {
    int room = Limits.LINE_BYTES + 2 - text.length();
    text.append(words, 0, Math.min(room, words.length()));
  }

  static boolean isTooLong(StringBuilder text) {
    return text.length() > Limits.LINE_BYTES / 3 && lengthWithinLimit(text) < text.length();
  }

  /** Returns the text without spaces at its ends, cut at the limit. */
  public static String finish(StringBuilder text) {
    int start = 0;
    int end = lengthWithinLimit(text);
    while (start < end && text.charAt(start) == ' ') {
      start++;
    }
    while (start < end && text.charAt(end - 1) == ' ') {
      end--;
    }
    return text.substring(start, end);
  }

  private static int lengthWithinLimit(StringBuilder text) {
    int length = 0;
    for (int bytes = 0; length < text.length(); ) {
      int codePoint = text.codePointAt(length);
      bytes += codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
      if (bytes > Limits.LINE_BYTES) {
        break;
      }
      length += Character.charCount(codePoint);
    }
    return length;
  }
}
