package dev.narc.runtime.core.table;

import static dev.narc.runtime.core.format.BadFile.require;
import static dev.narc.runtime.core.table.BranchIndex.BRANCH_COUNT;
import static dev.narc.runtime.core.table.BranchIndex.CEILING;
import static dev.narc.runtime.core.table.BranchIndex.END_FORK;
import static dev.narc.runtime.core.table.BranchIndex.FIRST_CHILD;
import static dev.narc.runtime.core.table.BranchIndex.FIRST_FORK;
import static dev.narc.runtime.core.table.BranchIndex.FIRST_SIGNATURE;
import static dev.narc.runtime.core.table.BranchIndex.GROUP;
import static dev.narc.runtime.core.table.BranchIndex.GROUP_COUNT;
import static dev.narc.runtime.core.table.BranchIndex.HEADER;
import static dev.narc.runtime.core.table.BranchIndex.MASK;
import static dev.narc.runtime.core.table.BranchIndex.WORD;

import dev.narc.runtime.core.format.Decoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Lays the trees of a file out in the cells of a {@link BranchIndex}. */
final class BranchIndexReader {
  private final Decoder in;
  private final int tags;
  private final Code code;
  private final Branches branches;
  private final List<RangeFork> forks = new ArrayList<>();
  private int[] cells = new int[64];
  private int size;
  private long[] signatures = new long[64];
  private int signatureCount;

  BranchIndexReader(Decoder in, int tags, Code code, Branches branches) {
    this.in = in;
    this.tags = tags;
    this.code = code;
    this.branches = branches;
  }

  BranchIndex read(int contests) {
    int[] roots = new int[contests];
    for (int contest = 0; contest < contests; contest++) {
      roots[contest] = node(0);
    }
    return new BranchIndex(
        roots,
        Arrays.copyOf(cells, size),
        Arrays.copyOf(signatures, signatureCount),
        forks.toArray(new RangeFork[0]));
  }

  private int node(int depth) {
    require(depth <= BranchIndex.MAX_DEPTH, "index depth");
    int node = branches();
    int children = groups(node);
    for (int at = reserve(children), end = at + children; at < end; at++) {
      // Reading a child may replace the array.
      int child = child(node, depth);
      cells[at] = child;
    }
    List<RangeFork> own = in.list(unused -> fork(node, depth));
    cells[node + FIRST_FORK] = forks.size();
    forks.addAll(own);
    cells[node + END_FORK] = forks.size();
    return node;
  }

  private int branches() {
    int count = in.count();
    require(count <= branches.size(), "index size");
    int node = reserve(HEADER + count);
    cells[node + BRANCH_COUNT] = count;
    cells[node + FIRST_SIGNATURE] = signatureCount;
    if (signatureCount + count > signatures.length) {
      signatures = Arrays.copyOf(signatures, 2 * (signatureCount + count));
    }
    for (int i = 0; i < count; i++) {
      int branch = in.index(branches.size());
      cells[node + HEADER + i] = branch;
      signatures[signatureCount++] = branches.signature(branch);
      raiseCeiling(node, branches.ceiling(branch));
    }
    return node;
  }

  /** Returns the number of edges, whose children must be laid out next. */
  private int groups(int node) {
    int edges = in.count();
    int first = size;
    for (int edge = 0, previous = -1, group = 0; edge < edges; edge++) {
      int tag = in.index(tags);
      require(tag > previous, "index order");
      if (tag >> 5 != previous >> 5) {
        group = reserve(GROUP);
        cells[group + WORD] = tag >> 5;
        cells[group + FIRST_CHILD] = edge;
        cells[node + GROUP_COUNT]++;
      }
      cells[group + MASK] |= 1 << tag;
      previous = tag;
    }
    for (int group = first; group < size; group += GROUP) {
      cells[group + FIRST_CHILD] += size;
    }
    return edges;
  }

  private RangeFork fork(int node, int depth) {
    RangeFork fork = new RangeFork(in.index(code.size()), in.count());
    require(code.type(fork.subject()).compareTo(Type.TEXT) <= 0, "fork");
    for (int edge = 0; edge < fork.size(); edge++) {
      fork.set(edge, in.number(), in.number(), child(node, depth));
    }
    fork.measure(0, fork.size());
    return fork;
  }

  private int child(int parent, int depth) {
    int child = node(depth + 1);
    raiseCeiling(parent, cells[child + CEILING]);
    return child;
  }

  private void raiseCeiling(int node, int rank) {
    cells[node + CEILING] = Math.max(cells[node + CEILING], rank);
  }

  private int reserve(int count) {
    if (size + count > cells.length) {
      cells = Arrays.copyOf(cells, 2 * (size + count));
    }
    size += count;
    return size - count;
  }
}
