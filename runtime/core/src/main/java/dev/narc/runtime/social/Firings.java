package dev.narc.runtime.social;

import java.util.Arrays;

/**
 * The firings that a check has found, in the order in which they are to run. An entry stands for a
 * trigger and a pair, with up to 32 third parties. Actors are given by their lanes.
 */
final class Firings {
  private static final int ROLES = 0;
  private static final int TRIGGER = 1;
  private static final int LANES = 2;
  private static final int CELLS = 3;

  /** The bits for a lane or a word's number, where those are packed together. */
  private static final int WIDTH = 10;

  private static final int MASK = (1 << WIDTH) - 1;

  private int[] cells = {};
  private int size;

  int size() {
    return size;
  }

  /** Adds an entry. Its lanes are those of the trigger's last role, in one word. */
  void add(int trigger, int me, int you, int word, int lanes) {
    if (CELLS * size == cells.length) {
      cells = Arrays.copyOf(cells, CELLS * (2 * size + 4));
    }
    cells[CELLS * size + ROLES] = (pair(me, you) << WIDTH) | word;
    cells[CELLS * size + TRIGGER] = trigger;
    cells[CELLS * size + LANES] = lanes;
    size++;
  }

  void clear() {
    size = 0;
  }

  /** Returns one number for two lanes, of which the second may be -1. */
  static int pair(int me, int you) {
    return (me << WIDTH) | (you + 1);
  }

  /** Returns the end of the entries from one on that differ only in their triggers and lanes. */
  int endOfGroup(int first) {
    int end = first + 1;
    while (end < size && cells[CELLS * end + ROLES] == cells[CELLS * first + ROLES]) {
      end++;
    }
    return end;
  }

  int trigger(int entry) {
    return cells[CELLS * entry + TRIGGER];
  }

  int me(int entry) {
    return cells[CELLS * entry + ROLES] >> (2 * WIDTH);
  }

  /** Returns {@link TriggerMemory#NO_ROW} if the entry's lanes are those of {@code you}. */
  int you(int entry) {
    return ((cells[CELLS * entry + ROLES] >> WIDTH) & MASK) - 1;
  }

  int word(int entry) {
    return cells[CELLS * entry + ROLES] & MASK;
  }

  int lanes(int entry) {
    return cells[CELLS * entry + LANES];
  }
}
