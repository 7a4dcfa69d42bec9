package dev.narc.formats.voice;

import static dev.narc.formats.sheet.RowMoves.NONE;

import dev.narc.formats.sheet.EditableGrid;
import dev.narc.formats.voice.RowPlan.RowState;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Brings a table that people have worked in up to date, in place. No column ever moves, so that
 * formulas need follow only rows.
 */
final class TableMerge<G extends EditableGrid<G>> {
  static final String MARK = "Skip this: it has left the table, and stays only for what was added.";

  /**
   * The title of the column that takes what people had typed over narc's cells. Later exports leave
   * it alone.
   */
  private static final String SET_ASIDE = "Set aside";

  private static final int NEW_COLUMN_WIDTH = 20;

  /**
   * What a merge kept.
   *
   * @param anything whether the table holds more than a new export would
   * @param leftOver how many of narc's old rows are marked to be skipped
   * @param setAside how many rows had a person's text moved to the column "Set aside"
   */
  record Kept(boolean anything, int leftOver, int setAside) {}

  private final ScriptTable<G> old;
  private final Optional<ScriptTable<G>> fresh;
  private final EditedCellFinder editedCells;
  private final G grid;
  private int freeColumn;

  /** Prepares a merge. If {@code fresh} is empty, all of narc's rows have left the script. */
  TableMerge(ScriptTable<G> old, Optional<ScriptTable<G>> fresh, EditedCellFinder editedCells) {
    this.old = old;
    this.fresh = fresh;
    this.editedCells = editedCells;
    grid = old.grid();
    freeColumn = old.firstFreeColumn();
  }

  Kept run() {
    Map<Integer, String> keys = new LinkedHashMap<>();
    fresh.ifPresent(table -> table.rows().forEach(row -> keys.put(row, table.key(row))));
    RowPlan plan =
        new RowPlan(
            old,
            keys,
            fresh.map(ScriptTable::keysByUnfiledKey).orElse(Map.of()),
            row -> old.hasAdditions(row) || !editedCells.in(old, row).isEmpty());
    List<RowPlan.Row> rows = plan.rows();
    boolean anything = rows.stream().anyMatch(this::holdsMore);
    grid.move(plan.moves(row -> !ScriptTable.TOTAL.equals(keys.get(row))));

    fresh.ifPresent(this::addColumns);
    Map<Integer, String> typed = new HashMap<>();
    for (int row = old.header() + 1; row < rows.size(); row++) {
      int freshRow = rows.get(row).fresh();
      if (freshRow != NONE) {
        typed.put(row, typedOver(row, freshRow));
        update(row, freshRow, ScriptTable.TOTAL.equals(keys.get(freshRow)));
      } else if (rows.get(row).state() == RowState.LEFT_OVER) {
        mark(row);
      } else if (rows.get(row).state() == RowState.COPY) {
        // The suffix keeps later exports from taking the copy for one of narc's rows.
        grid.set(row, old.columnCalled("Source"), old.cell(row, "Source") + " (copy)");
      }
    }
    typed.values().removeIf(String::isEmpty);
    setAside(typed);
    int leftOver = (int) rows.stream().filter(it -> it.state() == RowState.LEFT_OVER).count();
    return new Kept(anything || !typed.isEmpty(), leftOver, typed.size());
  }

  private boolean holdsMore(RowPlan.Row row) {
    boolean isPeoples =
        row.fresh() == NONE
            && row.old() != old.header()
            && IntStream.range(0, grid.width(row.old()))
                .anyMatch(it -> !grid.text(row.old(), it).isEmpty());
    return isPeoples || (row.old() != NONE && old.hasAdditions(row.old()));
  }

  private void addColumns(ScriptTable<G> table) {
    table
        .columns()
        .forEach(
            (title, column) -> {
              if (!old.columns().containsKey(title)) {
                grid.copy(table.grid(), table.header(), column, old.header(), freeColumn, true);
                grid.setWidth(freeColumn, NEW_COLUMN_WIDTH);
                old.columns().put(title, freeColumn++);
              }
            });
  }

  private String typedOver(int row, int freshRow) {
    return editedCells.in(old, row).stream()
        .filter(title -> !old.cell(row, title).equals(fresh.orElseThrow().cell(freshRow, title)))
        .map(title -> title + ": " + old.cell(row, title))
        .collect(Collectors.joining("\n"));
  }

  /**
   * Copies a new row's cells over narc's columns. In the row of totals, the cells that narc leaves
   * empty are people's to use.
   */
  private void update(int row, int freshRow, boolean isTotal) {
    ScriptTable<G> table = fresh.orElseThrow();
    for (Map.Entry<String, Integer> column : old.columns().entrySet()) {
      String title = column.getKey();
      Integer from = table.columns().get(title);
      if (old.keepsFormula(row, title)) {
        continue;
      }
      if (from != null) {
        if (!isTotal || !table.cell(freshRow, title).isEmpty()) {
          grid.copy(table.grid(), freshRow, from, row, column.getValue(), title.equals("Status"));
        }
      } else {
        // This export has not looked at the recordings, so what the last one found is unknown.
        grid.set(row, column.getValue(), "");
      }
    }
  }

  /**
   * Marks a row that has left the script. Its numbers and its status are cleared, so that sums and
   * filters leave it out.
   */
  private void mark(int row) {
    List<String> typed = editedCells.in(old, row);
    for (Map.Entry<String, Integer> column : old.columns().entrySet()) {
      String title = column.getKey();
      String text = old.cell(row, title);
      if (title.equals(old.kind().marker)) {
        boolean isTyped = typed.contains(title);
        grid.set(
            row, column.getValue(), !isTyped ? MARK : MARK + "\n" + text.replace(MARK, "").strip());
      } else if (ScriptTable.isNumeric(title)
          ? !old.keepsFormula(row, title) && !typed.contains("Line")
          : title.equals("Status") && !typed.contains(title) && !text.equals(ScriptCsv.ORPHANED)) {
        grid.set(row, column.getValue(), "");
      }
    }
  }

  private void setAside(Map<Integer, String> typed) {
    if (!typed.isEmpty() && old.columnCalled(SET_ASIDE) < 0) {
      ScriptTable<G> table = fresh.orElseThrow();
      grid.copy(table.grid(), table.header(), 0, old.header(), freeColumn, true);
      grid.set(old.header(), freeColumn, SET_ASIDE);
      grid.setWidth(freeColumn, 2 * NEW_COLUMN_WIDTH);
    }
    int column = old.columnCalled(SET_ASIDE);
    typed.forEach(
        (row, text) -> {
          String earlier = grid.text(row, column);
          grid.set(row, column, earlier.isEmpty() ? text : text + "\n" + earlier);
        });
  }
}
