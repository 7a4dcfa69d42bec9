package dev.narc.formats.translation;

import dev.narc.formats.sheet.Csv;
import dev.narc.formats.sheet.FormulaReferences;
import dev.narc.formats.sheet.RowMoves;
import dev.narc.formats.translation.CsvRows.Row;
import java.util.ArrayList;
import java.util.List;

/**
 * A translator's sheet as comma-separated values.
 *
 * @param rows every row of the file, with the header and any above it
 */
record CsvFile(char separator, List<Row> rows, SheetTable table) implements SheetFile {
  static CsvFile empty(char separator) {
    Row header = new Row(1, 0, SheetColumns.NEW);
    return new CsvFile(
        separator,
        List.of(header),
        new SheetTable(new SheetColumns(header.cells()), header, 1, List.of(), List.of()));
  }

  @Override
  public byte[] write(RevisedUnits revision, LanguagePair languages) {
    SheetColumns columns = table.columns().completed(languages);
    List<SheetTable.RevisedRow> revised = table.revised(revision, columns);
    RowMoves moves = table.moves(revised);
    return Csv.writeAsIs(
        revised.stream().map(row -> cells(row, columns, moves)).toList(), separator);
  }

  private List<String> cells(SheetTable.RevisedRow row, SheetColumns columns, RowMoves moves) {
    Row old = row.origin() == RowMoves.NONE ? Row.NEW : rows.get(row.origin());
    List<String> cells = new ArrayList<>(old.cells());
    cells.replaceAll(
        cell ->
            cell.startsWith("=")
                ? FormulaReferences.follow(cell, String::isEmpty, moves, old.index())
                : cell);
    while (!row.cells().isEmpty() && cells.size() < columns.titles().size()) {
      cells.add("");
    }
    row.cells().forEach((column, text) -> cells.set(column, Csv.guarded(text)));
    return cells;
  }
}
