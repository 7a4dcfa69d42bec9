package dev.narc.formats.xlsx;

import java.util.List;

/**
 * What a cell holds.
 *
 * @param text its text, its value as the file stores it, or {@code =} and its formula
 */
public record CellContent(String text, Kind kind, List<Emphasis> emphasis) {
  public CellContent(String text, Kind kind) {
    this(text, kind, List.of());
  }

  /** How far {@code text} is what the cell shows. */
  public enum Kind {
    TEXT,
    /** Text of which some has a line through it. */
    STRUCK_OUT,
    /** A number, a date, a truth value or an error, which the spreadsheet shows in its own way. */
    VALUE,
    FORMULA
  }
}
