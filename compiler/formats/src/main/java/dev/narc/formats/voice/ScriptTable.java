package dev.narc.formats.voice;

import dev.narc.formats.sheet.EditableGrid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One of a script's tables, as it stands in a sheet.
 *
 * @param header the row of the titles. All rows below it count as the table's.
 * @param columns the positions of narc's own columns, by their titles. All other columns are
 *     people's.
 */
record ScriptTable<G extends EditableGrid<G>>(
    G grid, TableKind kind, int header, Map<String, Integer> columns) {
  /** The key of the row of totals, which no file or sheet can have. */
  static final String TOTAL = ":total";

  /** How many rows from the top are searched for the header. */
  private static final int TOP = 50;

  /** How many of narc's columns people may have deleted or renamed, the key aside. */
  private static final int MOST_MISSING = 3;

  static <G extends EditableGrid<G>> Optional<ScriptTable<G>> find(G grid, TableKind kind) {
    int least = Math.max(kind.titles().size() - MOST_MISSING, kind.titles().size() / 2 + 1);
    for (int row = 0; row < Math.min(grid.height(), TOP); row++) {
      List<String> titles = titles(grid, row);
      Map<String, Integer> columns = new LinkedHashMap<>();
      for (String title : kind.titles()) {
        if (titles.contains(folded(title))) {
          columns.put(title, titles.indexOf(folded(title)));
        }
      }
      if (columns.containsKey(kind.key) && columns.size() >= least) {
        if (titles.contains(folded(ScriptColumn.ORIGINAL))) {
          columns.put(ScriptColumn.ORIGINAL, titles.indexOf(folded(ScriptColumn.ORIGINAL)));
        }
        addAuditColumns(kind, titles, columns);
        return Optional.of(new ScriptTable<>(grid, kind, row, columns));
      }
    }
    return Optional.empty();
  }

  /**
   * Adds the audit's columns only if all of them are there, since people call columns of their own
   * "Status" too.
   */
  private static void addAuditColumns(
      TableKind kind, List<String> titles, Map<String, Integer> columns) {
    List<String> wanted = kind.auditTitles().stream().map(ScriptTable::folded).toList();
    if (titles.containsAll(wanted)) {
      int start = Collections.indexOfSubList(titles, wanted);
      for (int i = 0; i < wanted.size(); i++) {
        columns.put(
            kind.auditTitles().get(i), start < 0 ? titles.indexOf(wanted.get(i)) : start + i);
      }
    }
  }

  private static List<String> titles(EditableGrid<?> grid, int row) {
    return IntStream.range(0, grid.width(row)).mapToObj(it -> folded(grid.text(row, it))).toList();
  }

  private static String folded(String title) {
    return title.strip().toLowerCase(Locale.ROOT);
  }

  IntStream rows() {
    return IntStream.range(header + 1, grid.height());
  }

  /** Returns the column with a title, whoever's it is, or -1. */
  int columnCalled(String title) {
    return titles(grid, header).indexOf(folded(title));
  }

  /**
   * Returns the text in one of narc's columns, or the empty string if the table lacks that column.
   */
  String cell(int row, String title) {
    Integer column = columns.get(title);
    return column == null ? "" : grid.text(row, column).strip();
  }

  /** Returns the key by which a row is known from one export to the next, which may be empty. */
  String key(int row) {
    String first = kind.titles().get(0);
    if (kind != TableKind.CSV && cell(row, first).equals("Total") && cell(row, "Who").isEmpty()) {
      return TOTAL;
    }
    // An orphan may have the name of a file that cannot be recorded.
    String prefix = cell(row, "Status").equals(ScriptCsv.ORPHANED) ? ":" : "";
    return prefix + cell(row, kind.key).replaceAll("\\s+", " ");
  }

  /**
   * Returns the keys that have folders, by the keys that their rows could have had before. Those
   * are the file's name if one voice has it, and that with the voice's in any case.
   */
  Map<String, String> keysByUnfiledKey() {
    Map<String, List<String>> keys = new HashMap<>();
    rows()
        .filter(
            row -> kind != TableKind.ORPHANS && !key(row).startsWith(":") && key(row).contains("/"))
        .forEach(
            row -> {
              String name = key(row).substring(key(row).indexOf('/') + 1);
              keys.computeIfAbsent(name, unused -> new ArrayList<>()).add(key(row));
              keys.computeIfAbsent(withVoice(row, name), unused -> new ArrayList<>()).add(key(row));
            });
    return keys.entrySet().stream()
        .filter(each -> each.getValue().size() == 1)
        .collect(Collectors.toMap(Map.Entry::getKey, each -> each.getValue().get(0)));
  }

  /** Returns a file's name with the voice of a row, which only a CSV file has. */
  String withVoice(int row, String name) {
    return cell(row, "Voice") + ":" + name;
  }

  boolean looksExported(int row) {
    return key(row).equals(TOTAL) || kind.isExported(title -> cell(row, title));
  }

  /** Whether a cell of narc's columns holds a formula. */
  boolean isFormula(int row, String title) {
    Integer column = columns.get(title);
    return column != null && grid.isFormula(row, column);
  }

  /**
   * Whether a row has a comment, a formula in place of a number, or a cell outside narc's columns.
   */
  boolean hasAdditions(int row) {
    return grid.isAnnotated(row)
        || IntStream.range(0, grid.width(row))
            .anyMatch(it -> !columns.containsValue(it) && !grid.text(row, it).isBlank())
        || columns.keySet().stream().anyMatch(title -> keepsFormula(row, title));
  }

  /**
   * Whether a person's formula in a cell is kept. It is kept only in place of a number, since in
   * place of words it would hide what must be recorded.
   */
  boolean keepsFormula(int row, String title) {
    return isNumeric(title) && isFormula(row, title);
  }

  static boolean isNumeric(String title) {
    return List.of("No.", "Words", "Files").contains(title)
        || TableKind.CAST.auditTitles().contains(title);
  }

  /** Returns the first column to the right of every cell that holds anything. */
  int firstFreeColumn() {
    int free = 0;
    for (int row = 0; row < grid.height(); row++) {
      for (int column = grid.width(row) - 1; column >= free; column--) {
        if (!grid.text(row, column).isEmpty()) {
          free = column + 1;
        }
      }
    }
    return free;
  }
}
