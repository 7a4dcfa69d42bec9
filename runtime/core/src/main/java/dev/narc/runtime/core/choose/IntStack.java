package dev.narc.runtime.core.choose;

import java.util.Arrays;

/** A stack of ints that can be cut back. */
public final class IntStack {
  private int[] values = new int[16];
  private int size;

  public int size() {
    return size;
  }

  public int get(int index) {
    return values[index];
  }

  public void set(int index, int value) {
    values[index] = value;
  }

  public void push(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
  }

  public void truncate(int newSize) {
    size = newSize;
  }
}
