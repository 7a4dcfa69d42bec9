package dev.narc.runtime.core.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Tags as bits. It knows which of its words are in use, so no step takes time by all tags. */
public final class TagSet {
  private int[] words = new int[1];

  /** The positions of the words that are not 0, in no order. */
  private int[] used = new int[1];

  private int usedCount;

  public boolean contains(int tag) {
    return (word(tag >> 5) & (1 << tag)) != 0;
  }

  public int word(int position) {
    return position < words.length ? words[position] : 0;
  }

  public int usedCount() {
    return usedCount;
  }

  /** Returns the position of one of the words that are in use. */
  public int used(int index) {
    return used[index];
  }

  void add(int tag) {
    addBits(tag >> 5, 1 << tag);
  }

  void addAll(TagSet other) {
    for (int i = 0; i < other.usedCount; i++) {
      addBits(other.used[i], other.words[other.used[i]]);
    }
  }

  private void addBits(int position, int bits) {
    if (position >= words.length) {
      words = Arrays.copyOf(words, position + 1);
    }
    if (words[position] == 0) {
      if (usedCount == used.length) {
        used = Arrays.copyOf(used, 2 * usedCount);
      }
      used[usedCount++] = position;
    }
    words[position] |= bits;
  }

  void remove(int tag) {
    if (contains(tag) && (words[tag >> 5] &= ~(1 << tag)) == 0) {
      int index = 0;
      while (used[index] != tag >> 5) {
        index++;
      }
      used[index] = used[--usedCount];
    }
  }

  void clear() {
    while (usedCount > 0) {
      words[used[--usedCount]] = 0;
    }
  }

  /** Returns the tags in rising order. */
  List<Integer> toList() {
    List<Integer> tags = new ArrayList<>();
    for (int position = 0; position < words.length; position++) {
      for (int bits = words[position]; bits != 0; bits &= bits - 1) {
        tags.add(32 * position + Integer.numberOfTrailingZeros(bits));
      }
    }
    return tags;
  }
}
