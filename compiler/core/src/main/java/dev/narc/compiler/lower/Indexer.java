package dev.narc.compiler.lower;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.narc.runtime.core.table.BranchIndex;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.RangeTests;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Builds a contest's {@link BranchIndex.Tree}. Each branch is filed under the tag or the range that
 * it requires and the fewest of its neighbours share, and each pile is split again the same way.
 *
 * <p>The runtime sifts a small pile by its tags faster than it could follow an edge, so such a pile
 * is split only by ranges, and only by those that tell its branches apart.
 */
final class Indexer {
  /** A fork costs about as much as testing this many branches. */
  private static final int SMALLEST_FORK = 4;

  private final int largestPile;
  private final int smallestFork;
  private final Branches branches;
  private final List<int[]> requiredTags;
  private final RangeTests ranges;

  /** For each tag, how many branches of the pile being split require it. Otherwise all zeros. */
  private final int[] demand;

  private final boolean[] tagsOnPath;
  private final Set<Integer> subjectsOnPath = new HashSet<>();

  Indexer(
      Branches branches,
      List<int[]> requiredTags,
      RangeTests ranges,
      int tagCount,
      int largestPile) {
    this.largestPile = largestPile;
    this.smallestFork = Math.min(SMALLEST_FORK, largestPile);
    this.branches = branches;
    this.requiredTags = requiredTags;
    this.ranges = ranges;
    this.demand = new int[tagCount];
    this.tagsOnPath = new boolean[tagCount];
  }

  BranchIndex.Tree index(List<Integer> entrants) {
    List<Integer> ordered = new ArrayList<>(entrants);
    ordered.sort(Comparator.comparingInt(branch -> -branches.ceiling(branch)));
    return split(ordered, 0);
  }

  private BranchIndex.Tree split(List<Integer> pile, int depth) {
    if (pile.size() <= smallestFork || depth == BranchIndex.MAX_DEPTH) {
      return new BranchIndex.Tree(pile, new TreeMap<>(), List.of());
    }
    boolean large = pile.size() > largestPile;
    List<Integer> here = new ArrayList<>();
    SortedMap<Integer, List<Integer>> byTag = new TreeMap<>();
    SortedMap<Stretch, List<Integer>> byStretch = new TreeMap<>();
    countDemand(pile, 1);
    Map<Integer, Stretch> chosen = chooseStretches(pile, large);
    for (int branch : pile) {
      Stretch stretch = chosen.get(branch);
      int tag = large ? rarestTag(branch) : -1;
      if (stretch != null) {
        byStretch.computeIfAbsent(stretch, unused -> new ArrayList<>()).add(branch);
      } else {
        (tag < 0 ? here : byTag.computeIfAbsent(tag, unused -> new ArrayList<>())).add(branch);
      }
    }
    countDemand(pile, -1);
    return new BranchIndex.Tree(here, children(byTag, depth + 1), forks(byStretch, depth + 1));
  }

  private SortedMap<Integer, BranchIndex.Tree> children(
      SortedMap<Integer, List<Integer>> piles, int depth) {
    SortedMap<Integer, BranchIndex.Tree> children = new TreeMap<>();
    piles.forEach(
        (tag, pile) -> {
          tagsOnPath[tag] = true;
          children.put(tag, split(pile, depth));
          tagsOnPath[tag] = false;
        });
    return children;
  }

  private List<BranchIndex.Split> forks(SortedMap<Stretch, List<Integer>> piles, int depth) {
    SortedMap<Integer, List<BranchIndex.Edge>> edges = new TreeMap<>();
    piles.forEach(
        (stretch, pile) -> {
          subjectsOnPath.add(stretch.subject());
          edges
              .computeIfAbsent(stretch.subject(), unused -> new ArrayList<>())
              .add(new BranchIndex.Edge(stretch.least(), stretch.most(), split(pile, depth)));
          subjectsOnPath.remove(stretch.subject());
        });
    return edges.entrySet().stream()
        .map(each -> new BranchIndex.Split(each.getKey(), each.getValue()))
        .toList();
  }

  /** Returns the stretch for each branch that is better filed under one than under a tag. */
  private Map<Integer, Stretch> chooseStretches(List<Integer> pile, boolean large) {
    List<List<Stretch>> required =
        pile.stream().map(branch -> Stretch.requiredBy(branch, branches, ranges)).toList();
    Map<Integer, Overlaps> overlaps =
        required.stream()
            .flatMap(List::stream)
            .collect(
                groupingBy(
                    Stretch::subject,
                    Collectors.collectingAndThen(Collectors.toList(), Overlaps::of)));
    Map<Integer, Stretch> chosen = new HashMap<>();
    for (int i = 0; i < pile.size(); i++) {
      int tag = large ? rarestTag(pile.get(i)) : -1;
      int least = tag < 0 ? Integer.MAX_VALUE : demand[tag];
      for (Stretch stretch : required.get(i)) {
        Overlaps peers = requireNonNull(overlaps.get(stretch.subject()));
        int rivals = peers.with(stretch);
        boolean useful = peers.size() >= smallestFork && (large || 2 * rivals <= peers.size());
        if (useful && rivals < least && !subjectsOnPath.contains(stretch.subject())) {
          least = rivals;
          chosen.put(pile.get(i), stretch);
        }
      }
    }
    Map<Integer, Long> sizes =
        chosen.values().stream().collect(groupingBy(Stretch::subject, Collectors.counting()));
    chosen.values().removeIf(stretch -> sizes.getOrDefault(stretch.subject(), 0L) < smallestFork);
    return chosen;
  }

  private void countDemand(List<Integer> pile, int step) {
    for (int branch : pile) {
      for (int tag : requiredTags.get(branch)) {
        demand[tag] += step;
      }
    }
  }

  private int rarestTag(int branch) {
    int rarest = -1;
    for (int tag : requiredTags.get(branch)) {
      if (!tagsOnPath[tag] && (rarest < 0 || demand[tag] < demand[rarest])) {
        rarest = tag;
      }
    }
    return rarest;
  }
}
