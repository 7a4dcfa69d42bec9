package dev.narc.bench;

import java.util.Locale;
import java.util.function.DoubleFunction;

/** Prints the report's tables in Markdown, as docs/performance.md has them. */
final class Figures {
  private Figures() {}

  static void table(String... headings) {
    System.out.println();
    row(headings);
    // One heading may stand for several columns.
    System.out.println("|---".repeat(String.join("|", headings).split("\\|", -1).length) + "|");
  }

  static void row(String... cells) {
    System.out.println(("| " + String.join(" | ", cells) + " |").replaceAll("\\|  (?=\\|)", "| "));
  }

  /** Prints a row of two amounts, and how many times the first the second is. */
  static void pair(String measure, DoubleFunction<String> unit, double first, double second) {
    row(measure, unit.apply(first), unit.apply(second), ratio(second / first));
  }

  static String time(double nanos) {
    return scaled(nanos, "ns", "µs", "ms", "s");
  }

  /** Less than a byte for each call is what measuring itself allocates. */
  static String size(double bytes) {
    return bytes < 1 ? "0 bytes" : scaled(bytes, "bytes", "KB", "MB", "GB");
  }

  static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  private static String ratio(double ratio) {
    return String.format(Locale.ROOT, ratio < 9.95 ? "%.1f×" : "%,.0f×", ratio);
  }

  /** Words narc's time beside another's. */
  static String speed(double narc, double other) {
    return narc <= other ? ratio(other / narc) + " faster" : ratio(narc / other) + " slower";
  }

  /** Words narc's size beside another's. */
  static String bulk(double narc, double other) {
    return narc <= other ? ratio(other / narc) + " smaller" : ratio(narc / other) + " larger";
  }

  /** Each unit is a thousand of the one before. */
  private static String scaled(double amount, String... units) {
    int unit = 0;
    double value = amount;
    for (; value >= 999.5 && unit < units.length - 1; unit++) {
      value /= 1000;
    }
    return String.format(Locale.ROOT, "%.3g %s", value, units[unit]);
  }
}
