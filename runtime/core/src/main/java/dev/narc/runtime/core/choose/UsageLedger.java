package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Layout;
import java.util.Arrays;

/**
 * What has been used of each contest, branch and line, with a trail that can undo it.
 *
 * <p>A branch has two cells side by side: when it was used, and its last line above the bits of a
 * plain pool's deck. Values that start at -1 are stored plus one, so that a new ledger is all
 * zeros. The last line is stored plus two: a deck that has been dealt may have lost that line to an
 * edit.
 */
final class UsageLedger {
  private static final long LOW_HALF = 0xFFFFFFFFL;

  private final Branches branches;
  private final long[] cells;
  private final int firstContestCell;
  private final int firstTreeCell;
  private final int firstSpentCell;

  /** Pairs of a cell and its earlier value. */
  private long[] trail = new long[64];

  private int trailSize;

  UsageLedger(Layout layout) {
    this.branches = layout.branches();
    this.firstContestCell = 2 * branches.size();
    this.firstTreeCell = firstContestCell + layout.scripts().contests();
    this.firstSpentCell = firstTreeCell + branches.richLinesBefore(branches.size());
    this.cells = new long[firstSpentCell + layout.lines().size() / 64 + 1];
  }

  /** Returns when anyone last used the branch, or -1. */
  long usedAt(int branch) {
    return cells[2 * branch] - 1;
  }

  void setUsedAt(int branch, long time) {
    set(2 * branch, time + 1);
  }

  /** Returns the branch that won the contest last, or -1. */
  int lastBranch(int contest) {
    return (int) cells[firstContestCell + contest] - 1;
  }

  void setLastBranch(int contest, int branch) {
    set(firstContestCell + contest, branch + 1);
  }

  /** Whether the branch has a deck yet. */
  boolean isDealt(int branch) {
    return cells[2 * branch + 1] >>> 32 != 0;
  }

  /** Returns the position in its pool of the line that the branch said last, or -1. */
  int lastLine(int branch) {
    return Math.max(-1, (int) (cells[2 * branch + 1] >>> 32) - 2);
  }

  void setLastLine(int branch, int position) {
    set(2 * branch + 1, (position + 2L) << 32 | (cells[2 * branch + 1] & LOW_HALF));
  }

  /** Returns the deck of a plain pool. */
  int cards(int branch) {
    return (int) cells[2 * branch + 1];
  }

  void setCards(int branch, int cards) {
    set(2 * branch + 1, (cells[2 * branch + 1] & ~LOW_HALF) | (cards & LOW_HALF));
  }

  /** For any other pool, returns the cell just before those of its lines. */
  int tree(int branch) {
    return firstTreeCell + branches.richLinesBefore(branch) - 1;
  }

  /** Whether a line marked {@code once} has been said. */
  boolean isSpent(int line) {
    return (cells[firstSpentCell + (line >> 6)] & (1L << line)) != 0;
  }

  void spend(int line) {
    int cell = firstSpentCell + (line >> 6);
    set(cell, cells[cell] | 1L << line);
  }

  void unspend(int line) {
    int cell = firstSpentCell + (line >> 6);
    set(cell, cells[cell] & ~(1L << line));
  }

  long get(int cell) {
    return cells[cell];
  }

  void set(int cell, long value) {
    if (trailSize == trail.length) {
      trail = Arrays.copyOf(trail, 2 * trailSize);
    }
    trail[trailSize++] = cell;
    trail[trailSize++] = cells[cell];
    cells[cell] = value;
  }

  int mark() {
    return trailSize;
  }

  void undoTo(int mark) {
    for (; trailSize > mark; trailSize -= 2) {
      cells[(int) trail[trailSize - 2]] = trail[trailSize - 1];
    }
  }

  void commit() {
    trailSize = 0;
  }
}
