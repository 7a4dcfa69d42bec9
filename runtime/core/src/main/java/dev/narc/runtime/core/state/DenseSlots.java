package dev.narc.runtime.core.state;

import java.util.Arrays;

/** Gives sparse keys dense slots, 0, 1, 2 and on, without boxing. Keys are not negative. */
public final class DenseSlots {
  private static final int[] EMPTY = new int[2];

  /** Open addressing over pairs: a key plus one, or 0 if free, and its slot. */
  private int[] table = EMPTY;

  private int size;

  /** Makes room for so many keys at once, if there is none yet. */
  public void reserve(int keys) {
    if (size == 0 && keys > 0) {
      table = new int[8 * Integer.highestOneBit(keys)];
    }
  }

  /** Returns the key's slot, or -1. */
  public int find(int key) {
    int at = probe(table, key + 1);
    return table[at] == 0 ? -1 : table[at + 1];
  }

  /** Gives a key that has none the next slot. */
  public int add(int key) {
    if (4 * (size + 1) > table.length) {
      int[] old = table;
      table = new int[2 * old.length];
      for (int at = 0; at < old.length; at += 2) {
        if (old[at] != 0) {
          insert(old[at], old[at + 1]);
        }
      }
    }
    insert(key + 1, size);
    return size++;
  }

  /** Returns the keys by their slots. */
  int[] keys() {
    int[] keys = new int[size];
    Arrays.fill(keys, -1);
    // A free pair adds 0 to the first key, which is quicker than a test that cannot be predicted.
    for (int at = 0; size > 0 && at < table.length; at += 2) {
      keys[table[at + 1]] += table[at];
    }
    return keys;
  }

  private void insert(int stored, int slot) {
    int at = probe(table, stored);
    table[at] = stored;
    table[at + 1] = slot;
  }

  private static int probe(int[] table, int stored) {
    int mask = table.length - 2;
    // The top bits of this product spread consecutive keys evenly.
    int at = ((stored * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(table.length - 1)) & mask;
    while (table[at] != 0 && table[at] != stored) {
      at = (at + 2) & mask;
    }
    return at;
  }
}
