package dev.narc.formats.translation;

import dev.narc.formats.Notices;
import dev.narc.formats.sheet.Csv;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Splits a sheet's text into cells. */
final class Rows {
  /** A row, by the line on which it starts. */
  record Row(int line, List<String> cells) {
    /** Returns a cell, or empty if the row has none there. */
    String cell(int position) {
      return position >= 0 && position < cells.size() ? cells.get(position) : "";
    }

    boolean isBlank() {
      return cells.stream().allMatch(String::isBlank);
    }
  }

  private Rows() {}

  /** Returns how cells are written. If they are {@code padded}, spaces around them do not count. */
  static CSVFormat format(char separator, boolean padded) {
    // Unlike EXCEL, this refuses an open quotation mark, which would swallow all later rows.
    return CSVFormat.RFC4180
        .builder()
        .setDelimiter(separator)
        .setIgnoreSurroundingSpaces(padded)
        .get();
  }

  /** Returns up to {@code most} of the rows that are not blank, as far as they can be read. */
  static List<Row> of(String text, CSVFormat format, int most, Notices notices) {
    List<Row> rows = new ArrayList<>();
    int line = 1;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (Iterator<CSVRecord> rest = parser.iterator(); rows.size() < most && rest.hasNext(); ) {
        Row row = new Row(line, rest.next().stream().map(Csv::unguarded).toList());
        if (!row.isBlank()) {
          rows.add(row);
        }
        line = (int) parser.getCurrentLineNumber() + 1;
      }
    } catch (IOException | UncheckedIOException e) {
      notices.error(
          line,
          "a cell of this row starts with a quotation mark but does not end with one; put the whole"
              + " cell in quotation marks, and double those inside it");
    }
    return rows;
  }
}
