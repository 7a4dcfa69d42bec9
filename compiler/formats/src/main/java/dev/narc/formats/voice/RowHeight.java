package dev.narc.formats.voice;

import java.util.List;
import org.dhatim.fastexcel.Worksheet;

/** Estimates how tall a row must be. Not every spreadsheet fits rows to wrapped text by itself. */
final class RowHeight {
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

  /** Returns a row's height, in points. */
  static <T> double of(T row, List<ScriptColumn<T>> columns) {
    double tallest = 0;
    for (ScriptColumn<T> column : columns) {
      int points = column.look().points;
      double room = column.width() * FIT / points;
      String text = column.value().apply(row).toString();
      double lines = text.lines().mapToDouble(line -> Math.ceil(width(line) / room)).sum();
      tallest = Math.max(tallest, lines * points * LEADING);
    }
    return Math.min(tallest + PADDING, Worksheet.MAX_ROW_HEIGHT);
  }

  private static int width(String text) {
    return text.codePoints().map(letter -> letter < FIRST_WIDE ? 1 : 2).sum();
  }
}
