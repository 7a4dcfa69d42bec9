package dev.narc.runtime.core.patch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;

/** Pairs branches or pools by the lines that they have in common, the likeliest first. */
final class SharedLineMatcher {
  /** A line that more branches than this share says nothing about which is which. */
  private static final int MOST_SHARERS = 32;

  /** What must be in common, and what counts as a branch's lines. */
  enum Rule {
    /** A pinned line, or most of the own lines of either. */
    MOST_OWN,
    /** Most of their lines are shared, counting those of follow-ups, which both must have. */
    MOST_BELOW,
    /** Any line at all, in follow-ups too. */
    ANY
  }

  /** That a saved branch is a row, and how much speaks for it, weightiest first. */
  private static final class Reading {
    final int old;
    final int row;
    int pinned;
    int common;
    int[] merits = {};

    Reading(int old, int row) {
      this.old = old;
      this.row = row;
    }
  }

  private final MatchedPairs pairs;
  private final Rule rule;
  private final Map<Integer, List<Integer>> byText = new HashMap<>();
  private final Map<Integer, List<Integer>> byPinnedId = new HashMap<>();
  private final Map<Integer, Integer> sizes = new HashMap<>();

  private SharedLineMatcher(MatchedPairs pairs, Rule rule) {
    this.pairs = pairs;
    this.rule = rule;
  }

  /**
   * Pairs those that are free. Where two readings are equally good, it takes neither.
   *
   * @param plausible is asked whether a saved branch could be a row
   */
  static void pair(
      MatchedPairs pairs,
      List<Integer> olds,
      List<Integer> rows,
      Rule rule,
      BiPredicate<Integer, Integer> plausible) {
    List<Integer> free = new ArrayList<>(olds);
    free.removeIf(old -> pairs.rows[old] >= 0 || (rule == Rule.ANY && pairs.doubtful[old]));
    if (free.isEmpty()) {
      return;
    }
    SharedLineMatcher search = new SharedLineMatcher(pairs, rule);
    rows.forEach(search::index);
    List<Reading> readings = new ArrayList<>();
    free.forEach(old -> readings.addAll(search.readings(old)));
    readings.removeIf(reading -> !plausible.test(reading.old, reading.row));
    readings.sort(SharedLineMatcher::bestFirst);
    search.pairBest(readings);
  }

  private List<BranchFingerprint.Line> lines(FingerprintTrees side, int node) {
    if (rule == Rule.MOST_OWN) {
      return side.linesOrActions(node);
    }
    return rule == Rule.MOST_BELOW && side.followUps(node).isEmpty()
        ? List.of()
        : side.allBelow(node);
  }

  private void index(int row) {
    if (pairs.isTaken(row)) {
      return;
    }
    List<BranchFingerprint.Line> lines = lines(pairs.present, row);
    sizes.put(row, lines.size());
    for (BranchFingerprint.Line line : lines) {
      byText.computeIfAbsent(line.text(), unused -> new ArrayList<>()).add(row);
      if (line.pinned()) {
        byPinnedId.computeIfAbsent(line.id(), unused -> new ArrayList<>()).add(row);
      }
    }
  }

  private List<Reading> readings(int old) {
    List<BranchFingerprint.Line> lines = lines(pairs.saved, old);
    Map<Integer, Reading> byRow = new TreeMap<>();
    for (BranchFingerprint.Line line : lines) {
      List<Integer> pinned = byPinnedId.getOrDefault(line.id(), List.of());
      List<Integer> alike = byText.getOrDefault(line.text(), List.of());
      if (pinned.isEmpty() && alike.isEmpty()) {
        continue;
      }
      Set<Integer> sharers = new HashSet<>(alike.size() > MOST_SHARERS ? List.of() : alike);
      sharers.addAll(pinned);
      for (int row : sharers) {
        Reading reading = byRow.computeIfAbsent(row, unused -> new Reading(old, row));
        reading.common++;
        reading.pinned += pinned.contains(row) ? 1 : 0;
      }
    }
    List<Reading> readings = new ArrayList<>();
    for (Reading reading : byRow.values()) {
      int size = Objects.requireNonNull(sizes.get(reading.row));
      // A stock line such as "Thank you." turns up everywhere, so outside its block it must be all
      // there is.
      boolean isStock =
          reading.common == 1 && !pairs.tables.isUnder(reading.row, pairs.saved.get(old).topic());
      int needed = isStock ? Math.max(size, lines.size()) : Math.min(size, lines.size());
      if (rule == Rule.ANY || reading.pinned > 0 || 2 * reading.common > needed) {
        reading.merits = merits(reading, Math.abs(size - lines.size()));
        readings.add(reading);
      }
    }
    return readings;
  }

  private int[] merits(Reading reading, int sizeDifference) {
    BranchFingerprint was = pairs.saved.get(reading.old);
    BranchFingerprint now = pairs.present.get(reading.row);
    int parent = was.parent() < 0 ? -1 : pairs.rows[was.parent()];
    return new int[] {
      reading.pinned,
      reading.common,
      was.identity().content() == now.identity().content() ? 1 : 0,
      was.identity().name() == now.identity().name() ? 1 : 0,
      pairs.tables.isUnder(reading.row, was.topic()) ? 1 : 0,
      parent == now.parent() ? 1 : 0,
      -sizeDifference,
      was.absent() ? 0 : 1
    };
  }

  private static int bestFirst(Reading one, Reading other) {
    int order = 0;
    for (int i = 0; order == 0 && i < one.merits.length; i++) {
      order = Integer.compare(other.merits[i], one.merits[i]);
    }
    return order;
  }

  private void pairBest(List<Reading> readings) {
    Set<Integer> tiedOlds = new HashSet<>();
    Set<Integer> tiedRows = new HashSet<>();
    for (int from = 0, to = 0; from < readings.size(); from = to) {
      while (to < readings.size() && bestFirst(readings.get(from), readings.get(to)) == 0) {
        to++;
      }
      List<Reading> equals = new ArrayList<>(readings.subList(from, to));
      equals.removeIf(
          each ->
              !pairs.canPair(each.old, each.row)
                  || tiedOlds.contains(each.old)
                  || tiedRows.contains(each.row));
      Map<Integer, Integer> ofOld = new HashMap<>();
      Map<Integer, Integer> ofRow = new HashMap<>();
      for (Reading each : equals) {
        ofOld.merge(each.old, 1, Integer::sum);
        ofRow.merge(each.row, 1, Integer::sum);
      }
      for (Reading each : equals) {
        if (ofOld.getOrDefault(each.old, 0) == 1 && ofRow.getOrDefault(each.row, 0) == 1) {
          pairs.pair(each.old, each.row);
        } else {
          tiedOlds.add(each.old);
          tiedRows.add(each.row);
          pairs.doubtful[each.old] = true;
        }
      }
    }
  }
}
