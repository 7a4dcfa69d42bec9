package dev.narc.runtime.speech;

import dev.narc.runtime.table.Identities.Identity;
import dev.narc.runtime.table.Layout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/**
 * Finds the branches of a save in tables that may have been edited since.
 *
 * <p>A pinned id settles the matter. Otherwise branches are namesakes if they have the same block,
 * parent and header. One with no namesake on either side is itself, however it was reworded. Among
 * namesakes, those that are written alike, follow-ups and all, go together, and then those with
 * most lines in common.
 */
final class Recognition {
  /** A line that more namesakes than this share says nothing about which is which. */
  private static final int MOST_SHARERS = 32;

  private final List<Likeness> saved;
  private final Layout layout;
  private final int[] rows;
  private final boolean[] taken;

  private record Pairing(int saved, int row, int common) {}

  private Recognition(List<Likeness> saved, Layout layout) {
    this.saved = saved;
    this.layout = layout;
    this.rows = new int[saved.size()];
    this.taken = new boolean[layout.branches().size()];
    Arrays.fill(rows, -1);
  }

  /** Returns the row of each saved branch, or -1. Parents must come before their children. */
  static int[] ofBranches(List<Likeness> saved, Layout layout) {
    Recognition recognition = new Recognition(saved, layout);
    recognition.pairByPinnedId();
    recognition.pairNamesakes();
    return recognition.rows;
  }

  /** Returns the position of each saved line among the present ones, or -1. */
  static int[] ofLines(List<Likeness.Line> saved, List<Likeness.Line> present) {
    int[] positions = new int[saved.size()];
    Arrays.fill(positions, -1);
    boolean[] found = new boolean[present.size()];
    for (ToIntFunction<Likeness.Line> digest :
        List.<ToIntFunction<Likeness.Line>>of(Likeness.Line::id, Likeness.Line::text)) {
      Map<Integer, Queue<Integer>> free = new HashMap<>();
      for (int i = 0; i < found.length; i++) {
        if (!found[i]) {
          queue(free, digest.applyAsInt(present.get(i))).add(i);
        }
      }
      for (int i = 0; i < positions.length; i++) {
        Queue<Integer> alike = queue(free, digest.applyAsInt(saved.get(i)));
        if (positions[i] < 0 && !alike.isEmpty()) {
          positions[i] = alike.remove();
          found[positions[i]] = true;
        }
      }
    }
    return positions;
  }

  private void pairByPinnedId() {
    Map<String, Integer> pinned = new HashMap<>();
    for (int i = 0; i < saved.size(); i++) {
      pinned.put(saved.get(i).identity().pinned(), i);
    }
    pinned.remove("");
    for (int row = 0; row < taken.length && !pinned.isEmpty(); row++) {
      Integer same = pinned.remove(layout.identities().get(row).pinned());
      if (same != null) {
        pair(same, row);
      }
    }
  }

  private void pairNamesakes() {
    Map<Long, List<Integer>> before = new LinkedHashMap<>();
    Set<Integer> names = new HashSet<>();
    for (int i = 0; i < saved.size(); i++) {
      int name = saved.get(i).identity().name();
      if (rows[i] < 0) {
        before.computeIfAbsent(key(saved.get(i).parent(), name), k -> new ArrayList<>()).add(i);
        names.add(name);
      }
    }
    Map<Long, List<Integer>> now = new HashMap<>();
    for (int row = 0; row < taken.length; row++) {
      int name = layout.identities().name(row);
      if (!taken[row] && names.contains(name)) {
        long key = key(layout.scripts().parent(row), name);
        now.computeIfAbsent(key, k -> new ArrayList<>()).add(row);
      }
    }
    for (List<Integer> namesakes : before.values()) {
      Likeness first = saved.get(namesakes.get(0));
      int parent = first.parent() < 0 ? -1 : rows[first.parent()];
      if (first.parent() < 0 || parent >= 0) {
        pairAmong(namesakes, now.getOrDefault(key(parent, first.identity().name()), List.of()));
      }
    }
  }

  private void pairAmong(List<Integer> namesakes, List<Integer> candidates) {
    if (namesakes.size() == 1 && candidates.size() == 1) {
      pair(namesakes.get(0), candidates.get(0));
      return;
    }
    Map<Integer, Queue<Integer>> byTree = new HashMap<>();
    for (int row : candidates) {
      queue(
              byTree,
              treeDigest(row, taken.length, layout.scripts()::parent, layout.identities()::content))
          .add(row);
    }
    List<Integer> changed = new ArrayList<>();
    for (int each : namesakes) {
      int tree = treeDigest(each, saved.size(), at -> saved.get(at).parent(), this::savedContent);
      Integer row = queue(byTree, tree).poll();
      if (row == null || !pair(each, row)) {
        changed.add(each);
      }
    }
    if (!changed.isEmpty()) {
      pairByLines(changed, candidates);
      pairByOwnContent(namesakes, candidates);
    }
  }

  /** Pairs those whose follow-ups have changed, where nothing else is written the same way. */
  private void pairByOwnContent(List<Integer> namesakes, List<Integer> candidates) {
    Map<Integer, Queue<Integer>> before = new HashMap<>();
    Map<Integer, Queue<Integer>> now = new HashMap<>();
    namesakes.forEach(each -> queue(before, savedContent(each)).add(each));
    candidates.forEach(row -> queue(now, layout.identities().content(row)).add(row));
    for (int each : namesakes) {
      Queue<Integer> alike = queue(now, savedContent(each));
      if (alike.size() == 1 && queue(before, savedContent(each)).size() == 1) {
        pair(each, alike.element());
      }
    }
  }

  private int savedContent(int each) {
    return saved.get(each).identity().content();
  }

  /** Returns a digest of what is written in a branch and in all its follow-ups. */
  private static int treeDigest(
      int top, int size, IntUnaryOperator parent, IntUnaryOperator content) {
    int digest = content.applyAsInt(top);
    for (int at = top + 1; at < size && parent.applyAsInt(at) >= top; at++) {
      digest = 31 * digest + content.applyAsInt(at);
    }
    return digest;
  }

  private void pairByLines(List<Integer> namesakes, List<Integer> candidates) {
    Map<Integer, Queue<Integer>> sharers = new HashMap<>();
    for (int row : candidates) {
      if (!taken[row]) {
        for (int digest : digestsBelow(row, taken.length, at -> Likeness.of(layout, at))) {
          queue(sharers, digest).add(row);
        }
      }
    }
    List<Pairing> pairings = new ArrayList<>();
    for (int each : namesakes) {
      Map<Integer, Integer> common = new HashMap<>();
      for (int digest : digestsBelow(each, saved.size(), saved::get)) {
        if (queue(sharers, digest).size() <= MOST_SHARERS) {
          queue(sharers, digest).forEach(row -> common.merge(row, 1, Integer::sum));
        }
      }
      common.forEach((row, count) -> pairings.add(new Pairing(each, row, count)));
    }
    pairings.sort(
        Comparator.comparingInt((Pairing each) -> -each.common)
            .thenComparingInt(Pairing::saved)
            .thenComparingInt(Pairing::row));
    pairings.forEach(each -> pair(each.saved, each.row));
  }

  /** Returns the digests of a branch's lines, and of those in its pools and its follow-ups. */
  private static Set<Integer> digestsBelow(int top, int size, IntFunction<Likeness> all) {
    Set<Integer> digests = new HashSet<>();
    for (int at = top; at < size; at++) {
      Likeness next = all.apply(at);
      if (at > top && next.parent() < top) {
        break;
      }
      for (Likeness.Line line : next.lines()) {
        digests.add(line.id());
        digests.add(line.text());
      }
    }
    return digests;
  }

  /** Pairs two that are both free, unless they are pinned to different ids. */
  private boolean pair(int each, int row) {
    String was = saved.get(each).identity().pinned();
    Identity now = layout.identities().get(row);
    boolean agree = was.isEmpty() || now.pinned().isEmpty() || was.equals(now.pinned());
    if (!agree || rows[each] >= 0 || taken[row]) {
      return false;
    }
    rows[each] = row;
    taken[row] = true;
    return true;
  }

  private static long key(int parent, int name) {
    return (long) parent << 32 | (name & 0xFFFFFFFFL);
  }

  private static Queue<Integer> queue(Map<Integer, Queue<Integer>> queues, int digest) {
    return queues.computeIfAbsent(digest, unused -> new ArrayDeque<>(1));
  }
}
