package dev.narc.runtime.patch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One side of a comparison: fingerprints as trees of branches, pools and follow-ups. */
final class Forest {
  private final @Nullable Fingerprint[] taken;
  private final IntFunction<Fingerprint> source;
  private final int[] parents;
  private final Map<Integer, List<Integer>> children = new HashMap<>();
  private final List<Integer> roots = new ArrayList<>();

  private Forest(int[] parents, IntFunction<Fingerprint> source) {
    this.taken = new Fingerprint[parents.length];
    this.source = source;
    this.parents = parents;
    for (int node = 0; node < parents.length; node++) {
      (parents[node] < 0
              ? roots
              : children.computeIfAbsent(parents[node], unused -> new ArrayList<>()))
          .add(node);
    }
  }

  static Forest of(List<Fingerprint> fingerprints) {
    int[] parents = new int[fingerprints.size()];
    for (int node = 0; node < parents.length; node++) {
      parents[node] = fingerprints.get(node).parent();
    }
    return new Forest(parents, fingerprints::get);
  }

  /** Fingerprints of tables are taken when first needed, since most edits need few. */
  static Forest of(Fingerprinter tables) {
    int[] parents = new int[tables.layout().branches().size()];
    for (int row = 0; row < parents.length; row++) {
      parents[row] = tables.layout().scripts().parent(row);
    }
    return new Forest(parents, tables::of);
  }

  int size() {
    return parents.length;
  }

  Fingerprint get(int node) {
    Fingerprint known = taken[node];
    if (known == null) {
      known = source.apply(node);
      taken[node] = known;
    }
    return known;
  }

  int depth(int node) {
    int depth = 0;
    for (int at = parents[node]; at >= 0; at = parents[at]) {
      depth++;
    }
    return depth;
  }

  /** Returns the branches that have no parent. */
  List<Integer> roots() {
    return roots;
  }

  List<Integer> pools(int node) {
    return children(node, true);
  }

  List<Integer> followUps(int node) {
    return children(node, false);
  }

  private List<Integer> children(int node, boolean pools) {
    List<Integer> all = children.get(node);
    if (all == null) {
      return List.of();
    }
    List<Integer> found = new ArrayList<>(all);
    found.removeIf(child -> get(child).isPool() != pools);
    return found;
  }

  /** Returns a branch's lines, or those of its script. */
  List<Fingerprint.Line> lines(int node) {
    List<Fingerprint.Line> lines = new ArrayList<>(get(node).lines());
    pools(node).forEach(pool -> lines.addAll(get(pool).lines()));
    return lines;
  }

  /** Returns a branch's lines or, if it has none, its actions in their place. */
  List<Fingerprint.Line> linesOrActions(int node) {
    List<Fingerprint.Line> lines = lines(node);
    if (lines.isEmpty()) {
      get(node)
          .actions()
          .forEach(action -> lines.add(new Fingerprint.Line(0, action.text(), false)));
    }
    return lines;
  }

  /** Returns the lines or actions of a branch, and of all its follow-ups. */
  List<Fingerprint.Line> allBelow(int node) {
    List<Fingerprint.Line> lines = linesOrActions(node);
    writtenFollowUps(node).forEach(followUp -> lines.addAll(allBelow(followUp)));
    return lines;
  }

  /** Returns a digest of what is written in a branch and in all its follow-ups. */
  int treeDigest(int node) {
    int digest = get(node).identity().content();
    for (int followUp : writtenFollowUps(node)) {
      digest = 31 * digest + treeDigest(followUp);
    }
    return digest;
  }

  /** Leaves out the follow-ups that a save only carries along. */
  private List<Integer> writtenFollowUps(int node) {
    List<Integer> followUps = new ArrayList<>(followUps(node));
    followUps.removeIf(followUp -> get(followUp).absent() != get(node).absent());
    return followUps;
  }
}
