package dev.narc.runtime.core.choose;

import java.util.Arrays;

/** A stack of ints that can be cut back. */
final class IntStack {
  private int[] values = new int[16];
  private int size;

  int size() {
    return size;
  }

  int get(int index) {
    return values[index];
  }

  void set(int index, int value) {
    values[index] = value;
  }

  void push(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
  }

  void truncate(int newSize) {
    size = newSize;
  }
}
