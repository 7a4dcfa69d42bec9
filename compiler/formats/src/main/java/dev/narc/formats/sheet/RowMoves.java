package dev.narc.formats.sheet;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Where each row of a sheet goes when a table in it is brought up to date. */
public final class RowMoves {
  /** Stands for the origin of a new row, or the destination of a deleted one. */
  public static final int NONE = -1;

  /** The rows from {@code first} to {@code last}. It is empty if the last is the lower number. */
  public record Rows(int first, int last) {
    public boolean contains(int row) {
      return first <= row && row <= last;
    }
  }

  private final List<Integer> origins;
  private final int[] destinations;
  private final Rows tableBefore;
  private final Rows tableAfter;

  /**
   * @param origins for each row of the new sheet, the old row that it is, or {@link #NONE}
   * @param height the number of rows in the old sheet
   */
  public RowMoves(List<Integer> origins, int height, Rows tableBefore, Rows tableAfter) {
    this.origins = origins;
    this.tableBefore = tableBefore;
    this.tableAfter = tableAfter;
    destinations = new int[height];
    Arrays.fill(destinations, NONE);
    for (int row = 0; row < origins.size(); row++) {
      if (origins.get(row) != NONE) {
        destinations[origins.get(row)] = row;
      }
    }
  }

  public List<Integer> origins() {
    return origins;
  }

  /** Returns a row's new number, or {@link #NONE}. The empty rows below the sheet move as one. */
  public int destination(int row) {
    return row < destinations.length
        ? destinations[row]
        : Math.min(row + origins.size() - destinations.length, FormulaReferences.ROWS - 1);
  }

  /**
   * Returns what a range becomes, or nothing if all its rows were deleted. A range that covers the
   * whole table from outside it, as a sum's does, takes in the table's new rows too.
   *
   * @param home the row that refers to the range, or {@link #NONE}
   */
  Optional<Rows> follow(Rows range, int home) {
    int first = Integer.MAX_VALUE;
    int last = NONE;
    if (!tableBefore.contains(home)
        && range.contains(tableBefore.first)
        && range.contains(tableBefore.last)
        && tableAfter.first <= tableAfter.last) {
      first = tableAfter.first;
      last = tableAfter.last;
    }
    for (int row = range.first; row <= range.last; row++) {
      if (destination(row) != NONE) {
        first = Math.min(first, destination(row));
        last = Math.max(last, destination(row));
      }
      if (row >= destinations.length) {
        last =
            Math.max(
                last,
                range.last == FormulaReferences.ROWS - 1 ? range.last : destination(range.last));
        break;
      }
    }
    return last == NONE ? Optional.empty() : Optional.of(new Rows(first, last));
  }
}
