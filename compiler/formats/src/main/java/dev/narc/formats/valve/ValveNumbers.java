package dev.narc.formats.valve;

import dev.narc.runtime.core.table.Limits;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers as Valve's engine does, and writes them as narc does. */
final class ValveNumbers {
  private static final Pattern NUMBER =
      Pattern.compile("\\s*+[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");
  private static final double MOST = 1e15;

  private ValveNumbers() {}

  static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }

  /** Returns the number that a text starts with, or else 0. */
  static double read(String text) {
    Matcher found = NUMBER.matcher(text);
    return found.lookingAt()
        ? Math.max(-MOST, Math.min(MOST, Double.parseDouble(found.group())))
        : 0;
  }

  static String write(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  static String duration(double seconds) {
    return write(Math.min(Limits.DURATION, Math.round(1000 * seconds)) / 1000.0) + "s";
  }
}
