package dev.narc.runtime.social;

/**
 * A sparse set of bits: a hash table from a trigger, a row and a word's number to 32 bits. A word
 * that is absent is 0. Its entries can be gone through by position, up to its {@link #capacity}.
 */
final class WordTable {
  // The cells of an entry. The trigger's is one more than its number, so that 0 marks a free entry.
  private static final int TRIGGER = 0;
  private static final int ROW = 1;
  private static final int WORD = 2;
  private static final int BITS = 3;
  private static final int CELLS = 4;

  private static final int SPREAD = 0x9E3779B9;
  private static final int[] EMPTY = new int[2 * CELLS];

  private int[] cells = EMPTY;

  /** The entries that are not free. One whose bits are 0 stays so until the table is rebuilt. */
  private int taken;

  private int size;

  /** Returns how many words are not 0. */
  int size() {
    return size;
  }

  int get(int trigger, int row, int word) {
    return cells[find(trigger, row, word) + BITS];
  }

  void put(int trigger, int row, int word, int bits) {
    int at = find(trigger, row, word);
    if (cells[at + TRIGGER] != 0) {
      setBitsAt(at / CELLS, bits);
    } else if (bits != 0 && (cells == EMPTY || 4 * (taken + 1) > 3 * capacity())) {
      rebuild();
      put(trigger, row, word, bits);
    } else if (bits != 0) {
      cells[at + TRIGGER] = trigger + 1;
      cells[at + ROW] = row;
      cells[at + WORD] = word;
      setBitsAt(at / CELLS, bits);
      taken++;
    }
  }

  /** Frees the room of words that have become 0, if that is most of it. */
  void shrink() {
    if (size == 0) {
      cells = EMPTY;
      taken = 0;
    } else if (8 * size < capacity()) {
      rebuild();
    }
  }

  int capacity() {
    return cells.length / CELLS;
  }

  int triggerAt(int position) {
    return cells[CELLS * position + TRIGGER] - 1;
  }

  int rowAt(int position) {
    return cells[CELLS * position + ROW];
  }

  int wordAt(int position) {
    return cells[CELLS * position + WORD];
  }

  /** Returns 0 where there is no entry. */
  int bitsAt(int position) {
    return cells[CELLS * position + BITS];
  }

  void setBitsAt(int position, int bits) {
    size += (bits == 0 ? 0 : 1) - (bitsAt(position) == 0 ? 0 : 1);
    cells[CELLS * position + BITS] = bits;
  }

  private void rebuild() {
    int[] old = cells;
    cells = new int[CELLS * 4 * Integer.highestOneBit(Math.max(1, size))];
    taken = 0;
    size = 0;
    for (int at = 0; at < old.length; at += CELLS) {
      if (old[at + BITS] != 0) {
        put(old[at + TRIGGER] - 1, old[at + ROW], old[at + WORD], old[at + BITS]);
      }
    }
  }

  /** Returns the first cell of a key's entry, or of the free one that it would take. */
  private int find(int trigger, int row, int word) {
    int hash = ((trigger * SPREAD + row) * SPREAD + word) * SPREAD;
    int mask = cells.length - CELLS;
    int at = (hash ^ (hash >>> 16)) & mask;
    while (cells[at + TRIGGER] != 0
        && (cells[at + TRIGGER] != trigger + 1
            || cells[at + ROW] != row
            || cells[at + WORD] != word)) {
      at = (at + CELLS) & mask;
    }
    return at;
  }
}
