package dev.narc.runtime.core.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A hash of square cells. Its nodes are their own links, so moving one allocates nothing. */
public final class SpatialGrid<T extends SpatialGrid.Node<T>> {
  /** Something that can be in one grid. */
  public abstract static class Node<T> {
    private int column;
    private int row;
    private boolean filed;
    private @Nullable T previous;
    private @Nullable T next;
  }

  private final double side;
  private List<@Nullable T> buckets = emptyBuckets(16);
  private int size;

  public SpatialGrid(double side) {
    this.side = Math.max(1, side);
  }

  /** Adds a node, or moves it. */
  public void put(T item, double x, double y) {
    Node<T> node = item;
    int column = cell(x);
    int row = cell(y);
    if (node.filed && node.column == column && node.row == row) {
      return;
    }
    remove(item);
    if (++size > buckets.size() / 2) {
      grow();
    }
    node.column = column;
    node.row = row;
    link(item);
  }

  public void remove(T item) {
    Node<T> node = item;
    if (!node.filed) {
      return;
    }
    Node<T> previous = node.previous;
    Node<T> next = node.next;
    if (previous == null) {
      buckets.set(bucket(node.column, node.row), node.next);
    } else {
      previous.next = node.next;
    }
    if (next != null) {
      next.previous = node.previous;
    }
    node.filed = false;
    node.previous = null;
    node.next = null;
    size--;
  }

  /**
   * Visits, once each, all the nodes within a radius and some beyond it. None may move meanwhile.
   */
  public void near(double x, double y, double radius, Consumer<T> visitor) {
    // A distance can round down to the radius.
    double reach = 1.000001 * radius + 1e-9;
    long left = cell(x - reach);
    long right = cell(x + reach);
    long bottom = cell(y - reach);
    long top = cell(y + reach);
    if ((right - left + 1.0) * (top - bottom + 1.0) > buckets.size()) {
      forEach(buckets, visitor);
      return;
    }
    for (long column = left; column <= right; column++) {
      for (long row = bottom; row <= top; row++) {
        for (T item = buckets.get(bucket((int) column, (int) row)); item != null; ) {
          Node<T> node = item;
          if (node.column == column && node.row == row) {
            visitor.accept(item);
          }
          item = node.next;
        }
      }
    }
  }

  private void forEach(List<@Nullable T> heads, Consumer<T> visitor) {
    for (int bucket = 0; bucket < heads.size(); bucket++) {
      for (T item = heads.get(bucket); item != null; ) {
        Node<T> node = item;
        T next = node.next;
        visitor.accept(item);
        item = next;
      }
    }
  }

  private void link(T item) {
    Node<T> node = item;
    node.filed = true;
    node.previous = null;
    node.next = buckets.set(bucket(node.column, node.row), item);
    Node<T> next = node.next;
    if (next != null) {
      next.previous = item;
    }
  }

  private void grow() {
    List<@Nullable T> old = buckets;
    buckets = emptyBuckets(2 * old.size());
    forEach(old, this::link);
  }

  private List<@Nullable T> emptyBuckets(int count) {
    return new ArrayList<>(Collections.nCopies(count, null));
  }

  private int cell(double metres) {
    return (int) Math.floor(metres / side);
  }

  /** The cells of a column lie side by side, so that a search touches little memory. */
  private int bucket(int column, int row) {
    return (((column * 0x9E3779B9) >>> 8) + row) & (buckets.size() - 1);
  }
}
