package dev.narc.bench;

import java.util.Locale;
import java.util.function.DoubleFunction;

/** Prints the report's tables in Markdown, as docs/programmers/performance.md has them. */
final class ReportFormat {
  private ReportFormat() {}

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

  /**
   * Formats a size. Less than a byte shows as 0, since measuring itself allocates that much for
   * each call.
   */
  static String size(double bytes) {
    return bytes < 1 ? "0 bytes" : scaled(bytes, "bytes", "KB", "MB", "GB");
  }

  static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  static String ratio(double ratio) {
    return String.format(Locale.ROOT, ratio < 9.95 ? "%.1f×" : "%,.0f×", ratio);
  }

  /** Says how many times faster or slower narc's time is than another. */
  static String compareTime(double narc, double other) {
    return narc <= other ? ratio(other / narc) + " faster" : ratio(narc / other) + " slower";
  }

  /** Says how many times smaller or larger narc's size is than another. */
  static String compareSize(double narc, double other) {
    return narc <= other ? ratio(other / narc) + " smaller" : ratio(narc / other) + " larger";
  }

  /** Formats an amount in the unit that suits it. Each unit is a thousand of the one before. */
  private static String scaled(double amount, String... units) {
    int unit = 0;
    double value = amount;
    for (; value >= 999.5 && unit < units.length - 1; unit++) {
      value /= 1000;
    }
    return String.format(Locale.ROOT, "%.3g %s", value, units[unit]);
  }
}
