package dev.narc.compiler.lower;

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
 * it requires and the fewest of its neighbours share, and each group is split again the same way.
 *
 * <p>The runtime sifts a small group by its tags faster than it could follow an edge, so such a
 * group is split only by ranges, and only by those that tell its branches apart.
 */
final class BranchIndexBuilder {
  /** A fork costs about as much as testing this many branches. */
  private static final int SMALLEST_FORK = 4;

  private final int largestGroup;
  private final int smallestFork;
  private final Branches branches;
  private final List<int[]> requiredTags;
  private final RangeTests ranges;

  /** For each tag, how many branches of the group being split require it. Otherwise all zeros. */
  private final int[] tagCounts;

  private final boolean[] tagsOnPath;
  private final Set<Integer> subjectsOnPath = new HashSet<>();

  BranchIndexBuilder(
      Branches branches,
      List<int[]> requiredTags,
      RangeTests ranges,
      int tagCount,
      int largestGroup) {
    this.largestGroup = largestGroup;
    this.smallestFork = Math.min(SMALLEST_FORK, largestGroup);
    this.branches = branches;
    this.requiredTags = requiredTags;
    this.ranges = ranges;
    this.tagCounts = new int[tagCount];
    this.tagsOnPath = new boolean[tagCount];
  }

  BranchIndex.Tree index(List<Integer> candidates) {
    List<Integer> ordered = new ArrayList<>(candidates);
    ordered.sort(Comparator.comparingInt(branch -> -branches.ceiling(branch)));
    return split(ordered, 0);
  }

  private BranchIndex.Tree split(List<Integer> group, int depth) {
    if (group.size() <= smallestFork || depth == BranchIndex.MAX_DEPTH) {
      return new BranchIndex.Tree(group, new TreeMap<>(), List.of());
    }
    boolean large = group.size() > largestGroup;
    List<Integer> here = new ArrayList<>();
    SortedMap<Integer, List<Integer>> byTag = new TreeMap<>();
    SortedMap<RequiredInterval, List<Integer>> byInterval = new TreeMap<>();
    countTags(group, 1);
    Map<Integer, RequiredInterval> chosen = chooseIntervals(group, large);
    for (int branch : group) {
      RequiredInterval interval = chosen.get(branch);
      int tag = large ? rarestTag(branch) : -1;
      if (interval != null) {
        byInterval.computeIfAbsent(interval, unused -> new ArrayList<>()).add(branch);
      } else {
        (tag < 0 ? here : byTag.computeIfAbsent(tag, unused -> new ArrayList<>())).add(branch);
      }
    }
    countTags(group, -1);
    return new BranchIndex.Tree(here, children(byTag, depth + 1), forks(byInterval, depth + 1));
  }

  private SortedMap<Integer, BranchIndex.Tree> children(
      SortedMap<Integer, List<Integer>> groups, int depth) {
    SortedMap<Integer, BranchIndex.Tree> children = new TreeMap<>();
    groups.forEach(
        (tag, group) -> {
          tagsOnPath[tag] = true;
          children.put(tag, split(group, depth));
          tagsOnPath[tag] = false;
        });
    return children;
  }

  private List<BranchIndex.Split> forks(
      SortedMap<RequiredInterval, List<Integer>> groups, int depth) {
    SortedMap<Integer, List<BranchIndex.Edge>> edges = new TreeMap<>();
    groups.forEach(
        (interval, group) -> {
          subjectsOnPath.add(interval.subject());
          edges
              .computeIfAbsent(interval.subject(), unused -> new ArrayList<>())
              .add(new BranchIndex.Edge(interval.least(), interval.most(), split(group, depth)));
          subjectsOnPath.remove(interval.subject());
        });
    return edges.entrySet().stream()
        .map(each -> new BranchIndex.Split(each.getKey(), each.getValue()))
        .toList();
  }

  /** Returns the interval for each branch that is better filed under one than under a tag. */
  private Map<Integer, RequiredInterval> chooseIntervals(List<Integer> group, boolean large) {
    List<List<RequiredInterval>> required =
        group.stream()
            .map(branch -> RequiredInterval.requiredBy(branch, branches, ranges))
            .toList();
    Map<Integer, OverlapCounter> overlaps =
        required.stream()
            .flatMap(List::stream)
            .collect(
                groupingBy(
                    RequiredInterval::subject,
                    HashMap::new,
                    Collectors.collectingAndThen(Collectors.toList(), OverlapCounter::of)));
    overlaps.keySet().removeAll(subjectsOnPath);
    Map<Integer, Double> spared = new HashMap<>();
    narrowestIntervals(group, required, overlaps, large)
        .forEach(
            (branch, interval) ->
                spared.merge(
                    interval.subject(), shareOfRequests(branch, group.size()), Double::sum));
    // A branch whose narrowest interval is not worth a fork may have another that is.
    overlaps.keySet().removeIf(subject -> spared.getOrDefault(subject, 0.0) < smallestFork);
    return narrowestIntervals(group, required, overlaps, large);
  }

  /**
   * Returns each branch's interval that the fewest others overlap, among those of some subjects.
   */
  private Map<Integer, RequiredInterval> narrowestIntervals(
      List<Integer> group,
      List<List<RequiredInterval>> required,
      Map<Integer, OverlapCounter> subjects,
      boolean large) {
    Map<Integer, RequiredInterval> chosen = new HashMap<>();
    for (int i = 0; i < group.size(); i++) {
      int tag = large ? rarestTag(group.get(i)) : -1;
      int least = tag < 0 ? Integer.MAX_VALUE : tagCounts[tag];
      for (RequiredInterval interval : required.get(i)) {
        OverlapCounter peers = subjects.get(interval.subject());
        if (peers != null && peers.size() >= smallestFork) {
          int overlapping = peers.with(interval);
          if (overlapping < least && (large || 2 * overlapping <= peers.size())) {
            least = overlapping;
            chosen.put(group.get(i), interval);
          }
        }
      }
    }
    return chosen;
  }

  /**
   * Guesses how many of the requests that reach a group have a branch's tags, from how many of the
   * group's branches share the rarest. The others never test it, so a fork spares them nothing.
   */
  private double shareOfRequests(int branch, int groupSize) {
    int tag = rarestTag(branch);
    return tag < 0 ? 1 : (double) tagCounts[tag] / groupSize;
  }

  private void countTags(List<Integer> group, int step) {
    for (int branch : group) {
      for (int tag : requiredTags.get(branch)) {
        tagCounts[tag] += step;
      }
    }
  }

  private int rarestTag(int branch) {
    int rarest = -1;
    for (int tag : requiredTags.get(branch)) {
      if (!tagsOnPath[tag] && (rarest < 0 || tagCounts[tag] < tagCounts[rarest])) {
        rarest = tag;
      }
    }
    return rarest;
  }
}
