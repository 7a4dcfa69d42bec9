package dev.narc.runtime.core.state;

import java.util.Arrays;

/** How often and how lately each of a few things happened. Memory follows what did happen. */
final class EventCounts {
  private static final long[] EMPTY = new long[0];

  private final DenseSlots slots = new DenseSlots();

  /** Two longs for each slot: the count, and the last time. */
  private long[] cells = EMPTY;

  long count(int key) {
    int slot = slots.find(key);
    return slot < 0 ? 0 : cells[2 * slot];
  }

  /** Returns the last time, or {@link Clock#NEVER}. */
  long last(int key) {
    int slot = slots.find(key);
    return slot < 0 ? Clock.NEVER : lastIn(slot);
  }

  void record(int key, long time) {
    recordIn(slot(key), time);
  }

  void put(int key, long count, long last) {
    int slot = slot(key);
    cells[2 * slot] = count;
    cells[2 * slot + 1] = last;
  }

  /** Returns the keys in the order in which they first came. */
  int[] keys() {
    return slots.keys();
  }

  /** Returns a key's slot, which is made if need be. */
  int slot(int key) {
    int slot = slots.find(key);
    if (slot < 0) {
      slot = slots.add(key);
      if (2 * slot == cells.length) {
        cells = Arrays.copyOf(cells, 2 * cells.length + 4);
      }
      cells[2 * slot + 1] = Clock.NEVER;
    }
    return slot;
  }

  long lastIn(int slot) {
    return cells[2 * slot + 1];
  }

  /** Returns the new count. */
  long recordIn(int slot, long time) {
    cells[2 * slot + 1] = time;
    return ++cells[2 * slot];
  }
}
