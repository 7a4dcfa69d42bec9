package dev.narc.formats.xlsx;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Converts text to and from how a workbook stores it, where {@code _x000D_} stands for a character.
 */
final class StoredText {
  /** The most characters that a cell may hold. */
  static final int LONGEST = 32_767;

  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  /** Matches what XML would refuse or change, and an underscore that would be read as an escape. */
  private static final Pattern UNSAFE =
      Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4})");

  private StoredText() {}

  static String encode(String text) {
    return UNSAFE
        .matcher(text)
        .replaceAll(
            found ->
                "_x" + HexFormat.of().withUpperCase().toHexDigits(found.group().charAt(0)) + "_");
  }

  static String decode(String stored) {
    return ESCAPE
        .matcher(stored)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    String.valueOf((char) HexFormat.fromHexDigits(found.group(1)))));
  }
}
