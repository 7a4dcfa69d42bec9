package dev.narc.runtime.core.state;

import java.util.Arrays;

/** How often and how lately each of a few things happened. Memory follows what did happen. */
final class EventCounts {
  private static final long[] EMPTY = new long[0];

  private final DenseSlots slots = new DenseSlots();

  /** Two longs for each slot: the count, and the last time. */
  private long[] cells = EMPTY;

  /**
   * For each slot, what the story clocks read the last time and the time before. It is empty until
   * there is a clock.
   */
  private long[][] readings = {};

  /** Changes whenever something is counted for the first time. */
  int firstTimes;

  long count(int key) {
    int slot = slots.find(key);
    return slot < 0 ? 0 : cells[2 * slot];
  }

  /** Returns the last time, or {@link Clock#NEVER}. */
  long last(int key) {
    int slot = slots.find(key);
    return slot < 0 ? Clock.NEVER : lastIn(slot);
  }

  /**
   * Returns what the story clocks read at the last time of a key, or with {@code before} at the
   * time before that.
   */
  long[] reading(int key, boolean before) {
    int at = 2 * slots.find(key) + (before ? 1 : 0);
    return at < 0 || at >= readings.length ? StoryClocks.NO_READING : readings[at];
  }

  /** Notes what the story clocks read at a new last time of a slot. */
  void noteReading(int slot, long[] reading) {
    if (reading.length == 0) {
      return;
    }
    if (readings.length < cells.length) {
      int known = readings.length;
      readings = Arrays.copyOf(readings, cells.length);
      Arrays.fill(readings, known, cells.length, StoryClocks.NO_READING);
    }
    readings[2 * slot + 1] = readings[2 * slot];
    readings[2 * slot] = reading;
  }

  void record(int key, long time, long[] reading) {
    recordIn(slot(key), time, reading);
  }

  void put(int key, long count, long last) {
    putIn(slot(key), count, last);
  }

  void putIn(int slot, long count, long last) {
    firstTimes++;
    cells[2 * slot] = count;
    cells[2 * slot + 1] = last;
  }

  /** Makes room for so many keys at once, if there is none yet. */
  void reserve(int keys) {
    if (cells.length == 0 && keys > 0) {
      slots.reserve(keys);
      cells = new long[2 * keys];
    }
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

  long countIn(int slot) {
    return cells[2 * slot];
  }

  long lastIn(int slot) {
    return cells[2 * slot + 1];
  }

  /** Returns the new count. */
  long recordIn(int slot, long time, long[] reading) {
    noteReading(slot, reading);
    cells[2 * slot + 1] = time;
    firstTimes += cells[2 * slot] == 0 ? 1 : 0;
    return ++cells[2 * slot];
  }
}
