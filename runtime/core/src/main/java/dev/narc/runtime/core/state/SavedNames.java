package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.Decoder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The names of a save that is being read. Most are labels of branches, which only an edit makes it
 * look at, so each is decoded when it is first asked for.
 */
final class SavedNames {
  private final @Nullable Decoder list;
  private final @Nullable String[] listed;

  /** Two ints for each listed name: where its bytes start, and how many they are. */
  private final int[] spans;

  /** The names that were spelt where they first came, as in a save with no list. */
  private final List<String> unlisted = new ArrayList<>();

  SavedNames(@Nullable Decoder list) {
    this.list = list;
    this.listed = new String[list == null ? 0 : list.count()];
    this.spans = new int[2 * listed.length];
    for (int at = 0; list != null && at < spans.length; at += 2) {
      spans[at + 1] = list.count();
      spans[at] = list.skip(spans[at + 1]);
    }
  }

  /** Reads a name, and returns its position. */
  int read(Decoder in) {
    int position = in.optional(listed.length + unlisted.size());
    if (position >= 0) {
      return position;
    }
    unlisted.add(in.string());
    return listed.length + unlisted.size() - 1;
  }

  String get(int position) {
    if (list == null || position >= listed.length) {
      return unlisted.get(position - listed.length);
    }
    String name = listed[position];
    if (name == null) {
      name = list.stringAt(spans[2 * position], spans[2 * position + 1]);
      listed[position] = name;
    }
    return name;
  }
}
