package dev.narc.cli.simulate;

import java.util.List;

/**
 * Part of a forecast in words, which the terminal and the page each lay out in their own way.
 *
 * @param note how to read the table
 */
record ForecastTable(String title, String note, List<Column> columns, List<List<String>> rows) {
  /** What a column holds. */
  enum Kind {
    NUMBER,
    NAME,
    PROSE
  }

  record Column(String heading, Kind kind) {}
}
