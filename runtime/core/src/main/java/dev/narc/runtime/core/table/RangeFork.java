package dev.narc.runtime.core.table;

import java.util.function.IntConsumer;

/**
 * Edges of the {@link BranchIndex} that are ranges of one value. They are sorted by where they
 * start. If some overlap, they are searched as a balanced tree whose root is the middle one.
 */
public final class RangeFork {
  private static final int LEAST = 0;
  private static final int MOST = 1;

  /** The most of any edge in the subtree of which this edge is the root. */
  private static final int REACH = 2;

  private static final int CHILD = 3;
  private static final int WIDTH = 4;

  private final int subject;
  private final double[] cells;

  /** Whether a value can be in the ranges of two edges. */
  private boolean overlaps;

  RangeFork(int subject, int edges) {
    this.subject = subject;
    this.cells = new double[WIDTH * edges];
  }

  /** Returns the node of code that gives the value. */
  public int subject() {
    return subject;
  }

  public int size() {
    return cells.length / WIDTH;
  }

  public double least(int edge) {
    return cells[WIDTH * edge + LEAST];
  }

  public double most(int edge) {
    return cells[WIDTH * edge + MOST];
  }

  public int child(int edge) {
    return (int) cells[WIDTH * edge + CHILD];
  }

  /** Visits the node below each edge whose range holds a value. */
  public void follow(double value, IntConsumer visitor) {
    if (overlaps) {
      follow(value, 0, size(), visitor);
      return;
    }
    // This search makes no jump that depends on the value, which the processor would guess wrong.
    int edge = 0;
    for (int left = size(); left > 1; left -= left >>> 1) {
      int middle = edge + (left >>> 1);
      edge = least(middle) <= value ? middle : edge;
    }
    if (edge < size() && least(edge) <= value && value <= most(edge)) {
      visitor.accept(child(edge));
    }
  }

  private void follow(double value, int from, int to, IntConsumer visitor) {
    while (from < to) {
      int middle = (from + to) >>> 1;
      if (cells[WIDTH * middle + REACH] < value) {
        return;
      } else if (value < least(middle)) {
        to = middle;
      } else {
        if (value <= most(middle)) {
          visitor.accept(child(middle));
        }
        follow(value, from, middle, visitor);
        from = middle + 1;
      }
    }
  }

  /** Sets an edge, once those before it are set. */
  void set(int edge, double least, double most, int child) {
    overlaps |= least > most || (edge > 0 && least <= most(edge - 1));
    cells[WIDTH * edge + LEAST] = least;
    cells[WIDTH * edge + MOST] = most;
    cells[WIDTH * edge + CHILD] = child;
  }

  /** Works out the reach of each of some edges, once all are set, and returns that of them all. */
  double measure(int from, int to) {
    if (from == to) {
      return Double.NEGATIVE_INFINITY;
    }
    int middle = (from + to) >>> 1;
    double reach = Math.max(most(middle), Math.max(measure(from, middle), measure(middle + 1, to)));
    cells[WIDTH * middle + REACH] = reach;
    return reach;
  }
}
