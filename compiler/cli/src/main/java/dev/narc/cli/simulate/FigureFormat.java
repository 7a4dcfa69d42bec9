package dev.narc.cli.simulate;

import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * Formats a forecast's numbers, times and lists, rounded so as not to claim more precision than
 * random runs give.
 */
final class FigureFormat {
  static final long MINUTE = 60_000;
  private static final int LISTED = 8;

  private FigureFormat() {}

  static String number(double value) {
    if (value > 0 && value < 0.05) {
      return "<0.1";
    }
    String text = String.format(Locale.ROOT, value < 10 ? "%.1f" : "%,.0f", value);
    return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
  }

  static String count(double value, String noun) {
    return number(value) + " " + noun + (number(value).equals("1") ? "" : "s");
  }

  /** Returns a percentage, which is 0% only for never and 100% only for always. */
  static String share(double part, double whole) {
    if (whole == 0) {
      return "-";
    }
    long percent = Math.round(100 * part / whole);
    return percent == 0 && part > 0
        ? "<1%"
        : percent == 100 && part < whole ? ">99%" : percent + "%";
  }

  static String time(double seconds) {
    long whole = Math.round(seconds);
    if (whole >= 3600) {
      return pair(Math.round(seconds / 60), "h", "min");
    }
    return whole >= 60 ? pair(whole, "min", "s") : whole + "s";
  }

  private static String pair(long smalls, String large, String small) {
    return smalls / 60 + large + (smalls % 60 == 0 ? "" : " " + smalls % 60 + small);
  }

  static String clipped(String text, int longest) {
    return text.codePointCount(0, text.length()) <= longest
        ? text
        : text.substring(0, text.offsetByCodePoints(0, longest - 1)) + "…";
  }

  /** Lists the first few words, and counts the rest. */
  static String some(Collection<String> words) {
    String first = words.stream().limit(LISTED).collect(Collectors.joining(", "));
    return words.size() > LISTED
        ? first + " and " + number(words.size() - LISTED) + " more"
        : first;
  }
}
