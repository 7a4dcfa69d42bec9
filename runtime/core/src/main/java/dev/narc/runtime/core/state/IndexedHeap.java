package dev.narc.runtime.core.state;

import java.util.ArrayList;
import java.util.List;

/**
 * A priority queue whose entries know their own position, so that moving or removing one takes
 * logarithmic time and allocates nothing.
 */
public final class IndexedHeap<T extends IndexedHeap.Entry> {
  /** Something that can be in one heap. */
  public abstract static class Entry {
    private long key;
    private long tieBreak;
    private int position = -1;

    public final long key() {
      return key;
    }

    public final long tieBreak() {
      return tieBreak;
    }

    public final boolean isQueued() {
      return position >= 0;
    }
  }

  private final List<T> entries = new ArrayList<>();

  /** It is asked for on every frame, and so is kept at hand. */
  private long leastKey = Long.MAX_VALUE;

  /** Returns the first entry's key, or the greatest long if there is none. */
  long leastKey() {
    return leastKey;
  }

  public boolean isEmpty() {
    return entries.isEmpty();
  }

  int size() {
    return entries.size();
  }

  /** Returns one of the entries, in no order. */
  T get(int position) {
    return entries.get(position);
  }

  /** Returns the entry with the least key, and among those the least tie-break. */
  public T first() {
    return entries.get(0);
  }

  /** Adds the entry, or moves it if it is there already. */
  public void put(T item, long key, long tieBreak) {
    Entry entry = item;
    entry.key = key;
    entry.tieBreak = tieBreak;
    if (!entry.isQueued()) {
      entry.position = entries.size();
      entries.add(item);
    }
    sift(item, entry.position);
    noteLeastKey();
  }

  public void remove(T item) {
    Entry entry = item;
    if (entry.isQueued()) {
      T last = entries.remove(entries.size() - 1);
      if (entry.position < entries.size()) {
        sift(last, entry.position);
      }
      entry.position = -1;
      noteLeastKey();
    }
  }

  private void noteLeastKey() {
    leastKey = isEmpty() ? Long.MAX_VALUE : first().key();
  }

  public void clear() {
    while (!isEmpty()) {
      remove(entries.get(entries.size() - 1));
    }
  }

  private void sift(T item, int from) {
    int at = from;
    for (; at > 0 && precedes(item, entries.get((at - 1) / 2)); at = (at - 1) / 2) {
      place(entries.get((at - 1) / 2), at);
    }
    for (int child = 2 * at + 1; child < entries.size(); at = child, child = 2 * at + 1) {
      if (child + 1 < entries.size() && precedes(entries.get(child + 1), entries.get(child))) {
        child++;
      }
      if (!precedes(entries.get(child), item)) {
        break;
      }
      place(entries.get(child), at);
    }
    place(item, at);
  }

  private void place(T item, int position) {
    Entry entry = item;
    entry.position = position;
    entries.set(position, item);
  }

  private static boolean precedes(Entry left, Entry right) {
    return left.key < right.key || (left.key == right.key && left.tieBreak < right.tieBreak);
  }
}
