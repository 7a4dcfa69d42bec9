package dev.narc.compiler.lower;

import dev.narc.runtime.table.Branches;
import dev.narc.runtime.table.Index;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Builds a contest's {@link Index.Tree}. Each branch is filed under the tag that it requires and
 * the fewest of its neighbours do, and each pile that is still large is split again the same way.
 */
final class Indexer {
  private final int largestPile;

  private final Branches branches;
  private final List<int[]> requiredTags;

  /** For each tag, how many branches of the pile being split require it. Otherwise all zeros. */
  private final int[] demand;

  private final boolean[] onPath;

  Indexer(Branches branches, List<int[]> requiredTags, int tagCount, int largestPile) {
    this.largestPile = largestPile;
    this.branches = branches;
    this.requiredTags = requiredTags;
    this.demand = new int[tagCount];
    this.onPath = new boolean[tagCount];
  }

  Index.Tree index(List<Integer> entrants) {
    List<Integer> ordered = new ArrayList<>(entrants);
    ordered.sort(Comparator.comparingInt(branch -> -branches.ceiling(branch)));
    return split(ordered, 0);
  }

  private Index.Tree split(List<Integer> pile, int depth) {
    SortedMap<Integer, Index.Tree> children = new TreeMap<>();
    if (pile.size() <= largestPile || depth == Index.MAX_DEPTH) {
      return new Index.Tree(pile, children);
    }
    List<Integer> here = new ArrayList<>();
    SortedMap<Integer, List<Integer>> piles = new TreeMap<>();
    countDemand(pile, 1);
    for (int branch : pile) {
      int tag = rarestTag(branch);
      (tag < 0 ? here : piles.computeIfAbsent(tag, unused -> new ArrayList<>())).add(branch);
    }
    countDemand(pile, -1);
    piles.forEach(
        (tag, smaller) -> {
          onPath[tag] = true;
          children.put(tag, split(smaller, depth + 1));
          onPath[tag] = false;
        });
    return new Index.Tree(here, children);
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
      if (!onPath[tag] && (rarest < 0 || demand[tag] < demand[rarest])) {
        rarest = tag;
      }
    }
    return rarest;
  }
}
