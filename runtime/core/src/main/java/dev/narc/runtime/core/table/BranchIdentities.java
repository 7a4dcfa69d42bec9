package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.Crc32;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.text.Utf8;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** What a save knows each branch by, whatever its position. */
public final class BranchIdentities {
  /**
   * One branch's identity.
   *
   * @param name a {@link #digest} of its header, with its block unless it has a parent
   * @param content a digest of what is written in it
   * @param pinned its {@code id}, case-folded, or empty
   */
  public record Identity(int name, int content, String pinned) {}

  /** Two ints for each branch: its name and its content. */
  private final int[] digests;

  private final SortedMap<Integer, String> pinned = new TreeMap<>();

  /** For each branch, one more than the event that counts it. It is empty if none has one. */
  private int[] events = {};

  private BranchIdentities(int branches) {
    this.digests = new int[2 * branches];
  }

  public static BranchIdentities of(List<Identity> all) {
    BranchIdentities table = new BranchIdentities(all.size());
    for (int branch = 0; branch < all.size(); branch++) {
      Identity identity = all.get(branch);
      table.digests[2 * branch] = identity.name;
      table.digests[2 * branch + 1] = identity.content;
      if (!identity.pinned.isEmpty()) {
        table.pinned.put(branch, identity.pinned);
      }
    }
    return table;
  }

  /** Returns the CRC-32 of text in UTF-8. Saves hold these, so it must never change. */
  public static int digest(String text) {
    byte[] bytes = Utf8.encode(text);
    return Crc32.of(bytes, 0, bytes.length);
  }

  public Identity get(int branch) {
    return new Identity(name(branch), content(branch), pinned(branch));
  }

  /** Returns a branch's {@code id}, case-folded, or empty text. */
  public String pinned(int branch) {
    return pinned.isEmpty() ? "" : pinned.getOrDefault(branch, "");
  }

  /** Returns the event that counts the times that a branch with an id has finished, or -1. */
  public int event(int branch) {
    return branch >= 0 && branch < events.length ? events[branch] - 1 : -1;
  }

  /** Returns the branches that have an id, in rising order. */
  public List<Integer> pinnedBranches() {
    return new ArrayList<>(pinned.keySet());
  }

  void findEvents(Declarations names) {
    Map<String, Integer> numbers = new HashMap<>();
    for (int event = names.concepts();
        !pinned.isEmpty() && event < names.events().size();
        event++) {
      numbers.put(names.events().get(event).name(), event + 1);
    }
    events = new int[pinned.isEmpty() ? 0 : pinned.lastKey() + 1];
    pinned.forEach(
        (branch, id) -> events[branch] = numbers.getOrDefault(StoryNames.ID_EVENT + id, 0));
  }

  public int name(int branch) {
    return digests[2 * branch];
  }

  public int content(int branch) {
    return digests[2 * branch + 1];
  }

  void write(Encoder out) {
    for (int digest : digests) {
      out.fixed(digest, 4);
    }
    List<Map.Entry<Integer, String>> ids = new ArrayList<>(pinned.entrySet());
    out.list(ids, (id, o) -> o.natural(id.getKey()).string(id.getValue()));
  }

  static BranchIdentities read(Decoder in, int branches) {
    BranchIdentities table = new BranchIdentities(branches);
    for (int i = 0; i < table.digests.length; i++) {
      table.digests[i] = (int) in.fixed(4);
    }
    for (int left = in.count(); left > 0; left--) {
      table.pinned.put(in.index(branches), in.string());
    }
    return table;
  }
}
