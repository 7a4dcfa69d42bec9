package dev.narc.runtime.core.table;

import java.util.function.IntConsumer;

/**
 * Edges of the {@link BranchIndex} that are ranges of one value. They are sorted by where they
 * start, and searched as a balanced tree whose root is the middle one.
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
    follow(value, 0, size(), visitor);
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

  void set(int edge, double least, double most, int child) {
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
