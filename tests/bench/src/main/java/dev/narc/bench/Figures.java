package dev.narc.bench;

import java.util.Locale;

/** Prints the rows of the report's table. */
final class Figures {
  private Figures() {}

  static void row(String measure, double narc, String unit, String peer, double other) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %s %s | %s: %s %s | %s× as much |%n",
        measure,
        rounded(narc),
        unit,
        peer,
        rounded(other),
        unit,
        rounded(other / narc));
  }

  static String rounded(double value) {
    return String.format(Locale.ROOT, value >= 100 ? "%,.0f" : "%.3g", value);
  }
}
