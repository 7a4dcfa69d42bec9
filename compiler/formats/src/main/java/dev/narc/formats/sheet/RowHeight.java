package dev.narc.formats.sheet;

import org.dhatim.fastexcel.Worksheet;

/** Estimates how tall a row must be. Not every spreadsheet fits rows to wrapped text by itself. */
public final class RowHeight {
  /**
   * Turns a column's width over a font's size into characters to a line. It allows for wide fonts
   * and wrapping.
   */
  private static final double FIT = 9.5;

  private static final double LEADING = 1.25;
  private static final int PADDING = 8;

  /** The code point from which letters tend to be twice as wide. */
  private static final int FIRST_WIDE = 0x2E80;

  private RowHeight() {}

  /**
   * Returns the height in points that a text needs, in a column of {@code width} characters and a
   * font of {@code points}.
   */
  public static double of(String text, int width, int points) {
    double room = width * FIT / points;
    double lines = text.lines().mapToDouble(line -> Math.ceil(width(line) / room)).sum();
    return Math.min(lines * points * LEADING + PADDING, Worksheet.MAX_ROW_HEIGHT);
  }

  private static int width(String text) {
    return text.codePoints().map(letter -> letter < FIRST_WIDE ? 1 : 2).sum();
  }
}
