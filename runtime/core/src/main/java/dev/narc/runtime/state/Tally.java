package dev.narc.runtime.state;

import java.util.Arrays;

/** How often and how lately each of a few things happened. Memory follows what did happen. */
public final class Tally {
  private final Slots slots = new Slots();

  /** Two longs for each slot: the count, and the last time. */
  private long[] cells = new long[0];

  public long count(int key) {
    int slot = slots.find(key);
    return slot < 0 ? 0 : cells[2 * slot];
  }

  /** Returns the last time, or {@link Clock#NEVER}. */
  public long last(int key) {
    int slot = slots.find(key);
    return slot < 0 ? Clock.NEVER : cells[2 * slot + 1];
  }

  void record(int key, long time) {
    int slot = slots.find(key);
    if (slot < 0) {
      slot = slots.add(key);
      if (2 * slot == cells.length) {
        cells = Arrays.copyOf(cells, 2 * cells.length + 4);
      }
    }
    cells[2 * slot]++;
    cells[2 * slot + 1] = time;
  }
}
