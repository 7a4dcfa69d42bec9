package dev.narc.formats.voice;

import static dev.narc.formats.sheet.RowMoves.NONE;

import dev.narc.formats.sheet.RowMoves;
import dev.narc.formats.sheet.RowMoves.Rows;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Decides what rows a table has after an export. narc's rows come in the order of the new script. A
 * row that a person added stays under the row of narc's that it was under, or at the top or the
 * bottom.
 */
final class RowPlan {
  /** Why a row that is not in the new script stays, if it needs a reason. */
  enum RowState {
    PLAIN,
    /** An earlier export wrote the row, and it stays only because people added something to it. */
    LEFT_OVER,
    /** A person copied one of narc's rows, and gave it another file. */
    COPY
  }

  /** A row of the result, by its numbers in the old table and the new. Either may be NONE. */
  record Row(int old, int fresh, RowState state) {
    Row(int old, int fresh) {
      this(old, fresh, RowState.PLAIN);
    }
  }

  private final ScriptTable<?> old;
  private final Map<String, String> filed;
  private final List<Row> rows = new ArrayList<>();

  /** For each old row that is still in the script, its row in the new table. */
  private final Map<Integer, Integer> matches = new HashMap<>();

  private final Map<String, Deque<Integer>> unmatched = new HashMap<>();

  /** The id of the line that each place in the source held at the last export. */
  private final Map<String, String> idsBySource = new HashMap<>();

  /**
   * @param keys the key of each row of the new table, by the row's number and in order
   * @param filed the new table's keys, as {@link ScriptTable#keysByUnfiledKey} gives them
   * @param isWorkedOn whether people have added anything to an old row
   */
  RowPlan(
      ScriptTable<?> old,
      Map<Integer, String> keys,
      Map<String, String> filed,
      IntPredicate isWorkedOn) {
    this.old = old;
    this.filed = filed;
    keys.forEach(
        (row, key) -> unmatched.computeIfAbsent(key, unused -> new ArrayDeque<>()).add(row));
    // A row that a person typed may name the same file as narc's own, which is matched first.
    old.rows().filter(old::looksExported).forEach(this::match);
    old.rows().filter(row -> !old.looksExported(row)).forEach(this::match);
    IntStream.rangeClosed(0, old.header()).forEach(row -> rows.add(new Row(row, NONE)));

    Map<Integer, List<Row>> groups = new HashMap<>();
    List<Row> group = rows;
    int last =
        old.rows().filter(it -> matches.containsKey(it) || isExported(it)).max().orElse(NONE);
    List<Row> bottom = new ArrayList<>();
    for (int row : old.rows().toArray()) {
      Integer fresh = matches.get(row);
      if (fresh != null) {
        group = new ArrayList<>(List.of(new Row(row, fresh)));
        groups.put(fresh, group);
      } else if (!isExported(row)) {
        (row > last ? bottom : group).add(new Row(row, NONE));
      } else if (isAlteredCopy(row)) {
        group.add(new Row(row, NONE, RowState.COPY));
      } else if (isWorkedOn.test(row)) {
        boolean isTotal = old.key(row).equals(ScriptTable.TOTAL);
        group.add(new Row(row, NONE, isTotal ? RowState.PLAIN : RowState.LEFT_OVER));
      }
    }
    for (int fresh : keys.keySet()) {
      rows.addAll(groups.getOrDefault(fresh, List.of(new Row(NONE, fresh))));
    }
    rows.addAll(bottom);
  }

  /**
   * Returns an old row's key. One whose line has since been given a folder has the key of that line
   * now.
   */
  private String key(int row) {
    String key = old.key(row);
    return unmatched.containsKey(key) || key.contains("/")
        ? key
        : filed.getOrDefault(old.withVoice(row, key), filed.getOrDefault(key, key));
  }

  private void match(int row) {
    Deque<Integer> candidates = unmatched.get(key(row));
    if (candidates != null && !candidates.isEmpty()) {
      matches.put(row, candidates.remove());
    }
    if (!isMarked(row) && (matches.containsKey(row) || !idsBySource.containsKey(source(row)))) {
      idsBySource.put(source(row), id(row));
    }
  }

  /**
   * Whether narc wrote a row that was not matched. A second row with a key of the new script is a
   * person's copy.
   */
  private boolean isExported(int row) {
    return !unmatched.containsKey(key(row)) && old.looksExported(row);
  }

  /**
   * Whether a person copied a row and changed its file. A line of the source has one id, so such a
   * row gives the line another.
   */
  private boolean isAlteredCopy(int row) {
    return !source(row).isEmpty()
        && !isMarked(row)
        && !id(row).equals(idsBySource.get(source(row)));
  }

  /**
   * Whether a row is marked as having left the script. Its place in the source is then from an
   * earlier export.
   */
  private boolean isMarked(int row) {
    return old.cell(row, old.kind().marker).startsWith(TableMerge.MARK);
  }

  private String source(int row) {
    return old.cell(row, "Source");
  }

  private String id(int row) {
    return old.key(row).replaceFirst("(~|\\.wav).*", "").replaceFirst(".*/", "");
  }

  List<Row> rows() {
    return rows;
  }

  /**
   * Returns how the sheet's rows move. {@code isLine} tells the new table's lines from its row of
   * totals.
   */
  RowMoves moves(IntPredicate isLine) {
    IntPredicate wasLine =
        row ->
            (matches.containsKey(row) || isExported(row))
                && !old.key(row).equals(ScriptTable.TOTAL);
    IntPredicate isLineNow = row -> rows.get(row).fresh != NONE && isLine.test(rows.get(row).fresh);
    return new RowMoves(
        rows.stream().map(Row::old).toList(),
        old.grid().height(),
        extent(old.rows().filter(wasLine)),
        extent(IntStream.range(0, rows.size()).filter(isLineNow)));
  }

  private static Rows extent(IntStream rows) {
    IntSummaryStatistics all = rows.summaryStatistics();
    return new Rows(all.getMin(), all.getMax());
  }
}
