package dev.narc.formats.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * An editable CSV file. Cells are kept as they were typed, so that a person's formula stays a
 * formula.
 */
public final class CsvGrid implements EditableGrid<CsvGrid> {
  private final char separator;
  private List<List<String>> rows = new ArrayList<>();
  private int brokenRow = RowMoves.NONE;

  /** Reads as many rows as it can. Call {@link #requireWhole} once the separator proves right. */
  public CsvGrid(byte[] file, char separator) {
    this.separator = separator;
    // A first line such as `sep=;` tells Excel the separator, and is not a row.
    String text =
        new String(file, UTF_8).replaceFirst("(?i)\\A\uFEFF?(\"?sep=.\"?[,;\t]*\\R)?", "");
    try (CSVParser parser =
        CSVParser.parse(text, CSVFormat.RFC4180.builder().setDelimiter(separator).get())) {
      for (CSVRecord record : parser) {
        rows.add(new ArrayList<>(record.toList()));
      }
    } catch (IOException | UncheckedIOException e) {
      brokenRow = rows.size();
    }
  }

  /** Throws if some of the file could not be read, and so would be lost by writing it again. */
  public void requireWhole(byte[] file) {
    if (brokenRow != RowMoves.NONE) {
      throw new UnreadableSheetException(
          "row " + (brokenRow + 1) + " has a quotation mark out of place");
    }
    try {
      UTF_8.newDecoder().decode(ByteBuffer.wrap(file));
    } catch (CharacterCodingException e) {
      throw new UnreadableSheetException("it is not UTF-8; save the sheet as \"CSV UTF-8\"");
    }
  }

  public byte[] bytes() {
    int width = rows.stream().mapToInt(List::size).max().orElse(0);
    return Csv.writeAsIs(rows.stream().map(row -> padded(row, width)).toList(), separator);
  }

  @Override
  public int height() {
    return rows.size();
  }

  @Override
  public int width(int row) {
    return rows.get(row).size();
  }

  @Override
  public String text(int row, int column) {
    return Csv.unguarded(typed(row, column));
  }

  @Override
  public boolean isFormula(int row, int column) {
    return typed(row, column).startsWith("=");
  }

  @Override
  public boolean isAnnotated(int row) {
    return false;
  }

  @Override
  public void move(RowMoves moves) {
    List<List<String>> moved = new ArrayList<>();
    for (int row : moves.origins()) {
      List<String> cells = row == RowMoves.NONE ? new ArrayList<>() : rows.get(row);
      cells.replaceAll(
          cell ->
              cell.startsWith("=")
                  ? FormulaReferences.follow(cell, String::isEmpty, moves, row)
                  : cell);
      moved.add(cells);
    }
    rows = moved;
  }

  @Override
  public void copy(
      CsvGrid from, int fromRow, int fromColumn, int row, int column, boolean restyle) {
    set(row, column, from.typed(fromRow, fromColumn));
  }

  @Override
  public void set(int row, int column, String text) {
    padded(rows.get(row), column + 1).set(column, text);
  }

  @Override
  public void setWidth(int column, int characters) {}

  private String typed(int row, int column) {
    return row < height() && column < width(row) ? rows.get(row).get(column) : "";
  }

  private static List<String> padded(List<String> row, int width) {
    while (row.size() < width) {
      row.add("");
    }
    return row;
  }
}
