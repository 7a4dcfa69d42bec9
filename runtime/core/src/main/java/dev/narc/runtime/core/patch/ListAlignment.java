package dev.narc.runtime.core.patch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** Pairs the items of an old list with those of a new one, by their positions in each. */
final class ListAlignment {
  /** What is before the first item of either list, and after the last. */
  private static final int START = -2;

  private static final int END = -3;

  /** For each old item its new position, or -1. */
  final int[] newOf;

  /** The old items that more than one reading would explain equally well. */
  final boolean[] doubtful;

  private final int[] oldOf;

  /** The items that have been found to belong to another list. */
  private final boolean[] oldElsewhere;

  private final boolean[] newElsewhere;

  /**
   * Unpaired items that stand together, and the new positions of the paired ones on either side.
   */
  private record Gap(List<Integer> items, int before, int after) {}

  ListAlignment(int oldSize, int newSize) {
    this.newOf = new int[oldSize];
    this.oldOf = new int[newSize];
    this.doubtful = new boolean[oldSize];
    this.oldElsewhere = new boolean[oldSize];
    this.newElsewhere = new boolean[newSize];
    Arrays.fill(newOf, -1);
    Arrays.fill(oldOf, -1);
  }

  boolean isOldFree(int old) {
    return newOf[old] < 0 && !oldElsewhere[old];
  }

  boolean isNewFree(int now) {
    return oldOf[now] < 0 && !newElsewhere[now];
  }

  void pair(int old, int now) {
    newOf[old] = now;
    oldOf[now] = old;
  }

  void removeOld(int old) {
    oldElsewhere[old] = true;
  }

  void removeNew(int now) {
    newElsewhere[now] = true;
  }

  /** Pairs free items with equal keys. The two ends go first, so that twins keep their places. */
  void pairEqual(IntUnaryOperator oldKey, IntUnaryOperator newKey) {
    int shorter = Math.min(newOf.length, oldOf.length);
    int head = 0;
    while (head < shorter && tryPair(head, head, oldKey, newKey)) {
      head++;
    }
    int tail = 1;
    while (head + tail <= shorter
        && tryPair(newOf.length - tail, oldOf.length - tail, oldKey, newKey)) {
      tail++;
    }
    if (isComplete()) {
      return;
    }
    Map<Integer, Queue<Integer>> free = new HashMap<>();
    for (int now = head; now < oldOf.length; now++) {
      if (isNewFree(now)) {
        free.computeIfAbsent(newKey.applyAsInt(now), unused -> new ArrayDeque<>()).add(now);
      }
    }
    for (int old = head; old < newOf.length; old++) {
      Queue<Integer> alike = isOldFree(old) ? free.get(oldKey.applyAsInt(old)) : null;
      if (alike != null && !alike.isEmpty()) {
        pair(old, alike.remove());
      }
    }
  }

  private boolean isComplete() {
    for (int old = 0; old < newOf.length; old++) {
      if (isOldFree(old)) {
        return false;
      }
    }
    return true;
  }

  private boolean tryPair(int old, int now, IntUnaryOperator oldKey, IntUnaryOperator newKey) {
    if (isOldFree(old) && isNewFree(now) && oldKey.applyAsInt(old) == newKey.applyAsInt(now)) {
      pair(old, now);
    }
    return newOf[old] == now;
  }

  /**
   * Pairs the new items with those that have gone from where they stand, if there are as many of
   * each. If there are not, any of them could be any other, so the old ones are doubtful.
   *
   * @param endsCount whether standing first or last in both lists is standing in the same place
   */
  void pairInPlace(boolean endsCount, BiPredicate<Integer, Integer> couldBe) {
    if (isComplete()) {
      return;
    }
    Map<Integer, Gap> byBefore = new HashMap<>();
    Map<Integer, Gap> byAfter = new HashMap<>();
    for (Gap gap : gaps(oldOf.length, this::isNewFree, now -> oldOf[now] < 0 ? -1 : now)) {
      byBefore.put(gap.before == START && !endsCount ? -1 : gap.before, gap);
      byAfter.put(gap.after == END && !endsCount ? -1 : gap.after, gap);
    }
    Map<Gap, List<Gap>> claims = new LinkedHashMap<>();
    for (Gap gone : gaps(newOf.length, this::isOldFree, old -> newOf[old])) {
      Set<Gap> places =
          new LinkedHashSet<>(Arrays.asList(byBefore.get(gone.before), byAfter.get(gone.after)));
      places.remove(null);
      for (int old : places.isEmpty() ? List.<Integer>of() : gone.items) {
        doubtful[old] = true;
      }
      places.removeIf(place -> place.items.size() != gone.items.size());
      if (places.size() == 1) {
        claims.computeIfAbsent(places.iterator().next(), unused -> new ArrayList<>()).add(gone);
      }
    }
    claims.forEach(
        (place, gone) -> {
          for (int i = 0; gone.size() == 1 && i < place.items.size(); i++) {
            int old = gone.get(0).items.get(i);
            doubtful[old] = false;
            if (couldBe.test(old, place.items.get(i))) {
              pair(old, place.items.get(i));
            }
          }
        });
  }

  private static List<Gap> gaps(int size, IntPredicate isFree, IntUnaryOperator newPosition) {
    List<Gap> gaps = new ArrayList<>();
    List<Integer> items = new ArrayList<>();
    int before = START;
    for (int at = 0; at <= size; at++) {
      int anchor = at == size ? END : newPosition.applyAsInt(at);
      if (anchor != -1) {
        if (!items.isEmpty()) {
          gaps.add(new Gap(items, before, anchor));
          items = new ArrayList<>();
        }
        before = anchor;
      } else if (isFree.test(at)) {
        items.add(at);
      }
    }
    return gaps;
  }
}
