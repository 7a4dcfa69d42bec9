package dev.narc.runtime.core.patch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One side of a comparison: fingerprints as trees of branches, pools and follow-ups. */
final class FingerprintTrees {
  private final IntFunction<BranchFingerprint> source;
  private final int[] parents;
  private final List<Integer> roots = new ArrayList<>();

  /** What has been worked out for each node that has been looked at, or has children. */
  private final @Nullable Node[] nodes;

  private static final class Node {
    @Nullable BranchFingerprint fingerprint;
    List<Integer> pools = List.of();
    List<Integer> followUps = List.of();
    @Nullable List<BranchFingerprint.Line> linesOrActions;
  }

  private FingerprintTrees(
      int[] parents, IntPredicate isPool, IntFunction<BranchFingerprint> source) {
    this.source = source;
    this.parents = parents;
    this.nodes = new Node[parents.length];
    for (int child = 0; child < parents.length; child++) {
      if (parents[child] < 0) {
        roots.add(child);
      } else if (isPool.test(child)) {
        node(parents[child]).pools = with(node(parents[child]).pools, child);
      } else {
        node(parents[child]).followUps = with(node(parents[child]).followUps, child);
      }
    }
  }

  private static List<Integer> with(List<Integer> children, int child) {
    List<Integer> all = children.isEmpty() ? new ArrayList<>() : children;
    all.add(child);
    return all;
  }

  private Node node(int number) {
    Node node = nodes[number];
    if (node == null) {
      node = new Node();
      nodes[number] = node;
    }
    return node;
  }

  static FingerprintTrees of(List<BranchFingerprint> fingerprints) {
    int[] parents = new int[fingerprints.size()];
    for (int node = 0; node < parents.length; node++) {
      parents[node] = fingerprints.get(node).parent();
    }
    return new FingerprintTrees(
        parents, node -> fingerprints.get(node).isPool(), fingerprints::get);
  }

  /** Fingerprints of tables are taken when first needed, since most edits need few. */
  static FingerprintTrees of(Fingerprinter tables) {
    int[] parents = new int[tables.layout().branches().size()];
    for (int row = 0; row < parents.length; row++) {
      parents[row] = tables.layout().scripts().parent(row);
    }
    return new FingerprintTrees(parents, tables.layout().scripts()::isPool, tables::of);
  }

  int size() {
    return parents.length;
  }

  BranchFingerprint get(int number) {
    Node node = node(number);
    if (node.fingerprint == null) {
      node.fingerprint = source.apply(number);
    }
    return node.fingerprint;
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
    return node(node).pools;
  }

  List<Integer> followUps(int node) {
    return node(node).followUps;
  }

  /** Returns a branch's lines, or those of its script. */
  List<BranchFingerprint.Line> lines(int node) {
    List<BranchFingerprint.Line> lines = new ArrayList<>(get(node).lines());
    pools(node).forEach(pool -> lines.addAll(get(pool).lines()));
    return lines;
  }

  /** Returns a branch's lines or, if it has none, its actions in their place. */
  List<BranchFingerprint.Line> linesOrActions(int number) {
    Node node = node(number);
    if (node.linesOrActions == null) {
      List<BranchFingerprint.Line> lines = lines(number);
      if (lines.isEmpty()) {
        get(number)
            .actions()
            .forEach(action -> lines.add(new BranchFingerprint.Line(0, action.text(), false)));
      }
      node.linesOrActions = lines;
    }
    return node.linesOrActions;
  }

  /** Returns the lines or actions of a branch, and of all its follow-ups. */
  List<BranchFingerprint.Line> allBelow(int node) {
    List<BranchFingerprint.Line> lines = new ArrayList<>(linesOrActions(node));
    for (int followUp : followUps(node)) {
      lines.addAll(isWrittenWith(followUp, node) ? allBelow(followUp) : List.of());
    }
    return lines;
  }

  /** Returns a digest of what is written in a branch and in all its follow-ups. */
  int treeDigest(int node) {
    int digest = get(node).identity().content();
    for (int followUp : followUps(node)) {
      digest = isWrittenWith(followUp, node) ? 31 * digest + treeDigest(followUp) : digest;
    }
    return digest;
  }

  /** Whether a follow-up is in the same tables as its parent, and is not only carried along. */
  private boolean isWrittenWith(int followUp, int parent) {
    return get(followUp).absent() == get(parent).absent();
  }
}
