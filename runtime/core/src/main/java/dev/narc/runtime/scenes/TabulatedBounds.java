package dev.narc.runtime.scenes;

import dev.narc.runtime.core.table.Limits;
import java.util.Arrays;

/**
 * The bounds of a node that reads at most two roles, from a table of its value for each way of
 * filling them. NaN stands where it has none. The table has a row for each occupant in the first
 * role, and a column for each in the second.
 */
final class TabulatedBounds extends Bounds {
  static final int MOST_ROLES = 2;

  private final int node;

  /** The roles, which are -1 as far as the node reads fewer than two. */
  private final int first;

  private final int second;
  private final int start;
  private final int width;

  /** The bounds of the whole table, which serve while neither role is filled. */
  private double leastOfAll;

  private double mostOfAll;

  /** Makes a table whose cells begin at a position among the values. */
  TabulatedBounds(int node, int roles, int start) {
    int others = roles & (roles - 1);
    this.node = node;
    this.first = roles == 0 ? -1 : Integer.numberOfTrailingZeros(roles);
    this.second = others == 0 ? -1 : Integer.numberOfTrailingZeros(others);
    this.start = start;
    this.width = others == 0 ? 1 : Limits.SLOTS;
  }

  /** Returns the position after its last cell. */
  int end() {
    return start + width * (first < 0 ? 1 : Limits.SLOTS);
  }

  /** Evaluates the node for all the candidates of its roles, and returns the work done. */
  int tabulate(double[] values, int[] candidates, SceneRoles roles) {
    int work = 0;
    Arrays.fill(values, start, end(), Double.NaN);
    clear();
    for (int rows = first < 0 ? 1 : candidates[first]; rows != 0; rows &= rows - 1) {
      int row = Integer.numberOfTrailingZeros(rows);
      int cast = first < 0 ? Casts.EMPTY : Casts.with(Casts.EMPTY, first, row);
      for (int left = second < 0 ? 1 : candidates[second] & ~(1 << row);
          left != 0;
          left &= left - 1) {
        int column = Integer.numberOfTrailingZeros(left);
        double value = roles.measure(node, second < 0 ? cast : Casts.with(cast, second, column));
        values[cell(row, column)] = value;
        include(value);
        work++;
      }
    }
    leastOfAll = least;
    mostOfAll = most;
    return work;
  }

  @Override
  int update(double[] values, int cast, int free) {
    int row = first < 0 ? 0 : Casts.occupant(cast, first);
    int column = second < 0 ? 0 : Casts.occupant(cast, second);
    clear();
    if (row >= 0 && column >= 0) {
      include(values[cell(row, column)]);
    } else if (row < 0 && column < 0) {
      set(leastOfAll, mostOfAll);
    } else {
      for (int left = free; left != 0; left &= left - 1) {
        int occupant = Integer.numberOfTrailingZeros(left);
        include(values[row < 0 ? cell(occupant, column) : cell(row, occupant)]);
      }
    }
    return 1;
  }

  /** Whether the table would be the same if two occupants changed places. */
  boolean treatsAlike(double[] values, int one, int other) {
    if (second < 0) {
      return first < 0 || same(values[cell(one, 0)], values[cell(other, 0)]);
    }
    boolean alike = true;
    for (int third = 0; alike && third < width; third++) {
      int swapped = third == one ? other : third == other ? one : third;
      alike =
          same(values[cell(one, third)], values[cell(other, swapped)])
              && same(values[cell(third, one)], values[cell(swapped, other)]);
    }
    return alike;
  }

  /** Whether two cells have the same value, or both have none. */
  static boolean same(double one, double other) {
    return Double.isNaN(one) == Double.isNaN(other) && (Double.isNaN(one) || one == other);
  }

  private int cell(int row, int column) {
    return start + row * width + column;
  }
}
