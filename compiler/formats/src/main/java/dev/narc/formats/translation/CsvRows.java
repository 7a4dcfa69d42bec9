package dev.narc.formats.translation;

import dev.narc.formats.FileNotices;
import dev.narc.formats.sheet.Csv;
import dev.narc.formats.sheet.RowMoves;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Splits a sheet's text into cells. */
final class CsvRows {

  /**
   * A row, with its cells as they are in the file.
   *
   * @param line the line of the file on which the row starts
   */
  record Row(int line, int index, List<String> cells) implements SheetRow {
    /** A row that is yet to be written. */
    static final Row NEW = new Row(0, RowMoves.NONE, List.of());

    @Override
    public String cell(int column) {
      return Csv.unguarded(written(column));
    }

    private String written(int column) {
      return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    @Override
    public IntStream filledColumns() {
      return IntStream.range(0, cells.size()).filter(column -> !cells.get(column).isBlank());
    }

    @Override
    public boolean holdsFormula(int column, String source) {
      return written(column).startsWith("=") && !source.startsWith("=");
    }

    Row with(List<String> others) {
      return new Row(line, index, others);
    }
  }

  private CsvRows() {}

  /** Returns how cells are written. If they are {@code padded}, spaces around them do not count. */
  static CSVFormat format(char separator, boolean padded) {
    // Unlike EXCEL, this refuses an open quotation mark, which would swallow all later rows.
    return CSVFormat.RFC4180
        .builder()
        .setDelimiter(separator)
        .setIgnoreSurroundingSpaces(padded)
        .get();
  }

  /**
   * Returns the rows of a text, up to the first error or until {@code most} rows that are not blank
   * have been read.
   */
  static List<Row> of(String text, int firstLine, CSVFormat format, int most, FileNotices notices) {
    List<Row> rows = new ArrayList<>();
    int line = firstLine;
    int filled = 0;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (Iterator<CSVRecord> rest = parser.iterator(); filled < most && rest.hasNext(); ) {
        Row row = new Row(line, rows.size(), rest.next().toList());
        rows.add(row);
        filled += row.isBlank() ? 0 : 1;
        line = (int) parser.getCurrentLineNumber() + firstLine;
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
