package dev.narc.formats.translation;

import dev.narc.formats.xlsx.CellContent;
import dev.narc.formats.xlsx.EditableSheet;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.IntStream;

/**
 * A row of a translator's workbook, as it was read.
 *
 * @param cells those that are not empty, by their columns
 */
record WorkbookRow(int index, SortedMap<Integer, CellContent> cells, boolean isAnnotated)
    implements SheetRow {
  private static final CellContent EMPTY = new CellContent("", CellContent.Kind.TEXT);

  static List<WorkbookRow> allOf(EditableSheet sheet) {
    return IntStream.range(0, sheet.height())
        .mapToObj(row -> new WorkbookRow(row, sheet.contents(row), sheet.isAnnotated(row)))
        .toList();
  }

  @Override
  public int line() {
    return index + 1;
  }

  @Override
  public String cell(int column) {
    return content(column).text();
  }

  @Override
  public IntStream filledColumns() {
    return cells.keySet().stream()
        .mapToInt(column -> column)
        .filter(column -> !cell(column).isBlank());
  }

  @Override
  public boolean holdsFormula(int column, String source) {
    return content(column).kind() == CellContent.Kind.FORMULA;
  }

  @Override
  public Optional<String> doubtAbout(int column, String source) {
    return switch (content(column).kind()) {
      case TEXT, FORMULA -> Optional.empty();
      case STRUCK_OUT ->
          Optional.of(
              "some of this translation is struck out, so it is left out; delete those words");
      case VALUE ->
          cell(column).equals(source.strip())
              ? Optional.empty()
              : Optional.of(
                  "the spreadsheet took this translation for a number, a date or a truth value, so it is left out; type it again after a '");
    };
  }

  private CellContent content(int column) {
    return cells.getOrDefault(column, EMPTY);
  }
}
