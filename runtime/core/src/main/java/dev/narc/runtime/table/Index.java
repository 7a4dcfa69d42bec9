package dev.narc.runtime.table;

import static dev.narc.runtime.format.BadFile.require;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;

/**
 * For each contest, a tree that leads a request to the branches that could fit.
 *
 * <p>An edge is a tag or, in a {@link Fork}, a range of some value. Every branch below an edge
 * requires it. Each branch sits in exactly one node, so a request visits only the nodes whose whole
 * path holds. Within a node, a branch has a signature: the tags that it requires, folded into one
 * word, by which most of those that cannot fit are sifted out unread.
 *
 * <p>A node is a run of ints: its ceiling, its counts of branches and of groups, where its
 * signatures start, where its forks start and end, the branches from the highest ceiling down, the
 * groups, and their children. A group holds the edges whose tags share one word of a tag set: the
 * word's number, a mask, and where there is a child for each bit of the mask.
 */
public final class Index {
  public static final int MAX_DEPTH = 8;

  private static final int HEADER = 6;
  private static final int GROUP = 3;

  /**
   * A node, as the compiler hands it over.
   *
   * @param branches from the highest ceiling down
   * @param children by tag
   */
  public record Tree(
      List<Integer> branches, SortedMap<Integer, Tree> children, List<Split> splits) {}

  /** Likewise a fork on a node of code, with its edges in order of their least. */
  public record Split(int subject, List<Edge> edges) {}

  public record Edge(double least, double most, Tree child) {}

  private final int[] roots;
  private int[] cells = new int[64];
  private int size;
  private long[] signatures = new long[64];
  private int signatureCount;
  private final List<Fork> forks = new ArrayList<>();

  private Index(int contests) {
    this.roots = new int[contests];
  }

  public int root(int contest) {
    return roots[contest];
  }

  public boolean isEmpty(int contest) {
    return branchCount(root(contest)) == 0 && isLeaf(root(contest));
  }

  /** Returns a contest's branch if it has just the one, and otherwise -1. */
  int onlyBranch(int contest) {
    return branchCount(root(contest)) == 1 && isLeaf(root(contest)) ? branch(root(contest), 0) : -1;
  }

  private boolean isLeaf(int node) {
    return groupCount(node) == 0 && firstFork(node) == endFork(node);
  }

  /** Returns the best {@link Rank} that a branch at or below the node can have. */
  public int ceiling(int node) {
    return cells[node];
  }

  public int branchCount(int node) {
    return cells[node + 1];
  }

  public int branch(int node, int position) {
    return cells[node + HEADER + position];
  }

  /**
   * Sifts up to 64 of a node's branches, and returns a bit for each one that is kept.
   *
   * @param absent the bits of a signature for which no tag is around the speaker
   */
  public long sift(int node, int from, long absent) {
    int first = cells[node + 3] + from;
    long kept = 0;
    for (int at = first + Math.min(Long.SIZE, branchCount(node) - from) - 1; at >= first; at--) {
      // This adds 1 if nothing is lacking, without a jump that the processor could guess wrong.
      kept = 2 * kept + (Long.numberOfLeadingZeros(signatures[at] & absent) >>> 6);
    }
    return kept;
  }

  public int groupCount(int node) {
    return cells[node + 2];
  }

  /** Returns the node's group for one word of a tag set, or -1. */
  public int group(int node, int word) {
    int low = 0;
    for (int high = groupCount(node); low < high; ) {
      int middle = (low + high) >>> 1;
      int group = groupAt(node, middle);
      if (cells[group] == word) {
        return group;
      } else if (cells[group] < word) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return -1;
  }

  private int groupAt(int node, int position) {
    return node + HEADER + branchCount(node) + GROUP * position;
  }

  public int mask(int group) {
    return cells[group + 1];
  }

  /** Returns the child for the lowest of {@code bits}, which must be in the group's mask. */
  public int child(int group, int bits) {
    return cells[cells[group + 2] + Integer.bitCount(mask(group) & ((bits & -bits) - 1))];
  }

  public int firstFork(int node) {
    return cells[node + 4];
  }

  public int endFork(int node) {
    return cells[node + 5];
  }

  public Fork fork(int number) {
    return forks.get(number);
  }

  /** Visits every branch at or below a node. */
  public void forEachBranch(int node, IntConsumer visitor) {
    for (int i = 0; i < branchCount(node); i++) {
      visitor.accept(branch(node, i));
    }
    forEachChild(node, (tag, child) -> forEachBranch(child, visitor));
    for (Fork fork : forks.subList(firstFork(node), endFork(node))) {
      for (int edge = 0; edge < fork.size(); edge++) {
        forEachBranch(fork.child(edge), visitor);
      }
    }
  }

  /** Visits those of a node's edges that are tags, each with the node that it leads to. */
  public void forEachChild(int node, BiConsumer<Integer, Integer> visitor) {
    for (int position = 0; position < groupCount(node); position++) {
      int group = groupAt(node, position);
      for (int bits = mask(group); bits != 0; bits &= bits - 1) {
        visitor.accept(32 * cells[group] + Integer.numberOfTrailingZeros(bits), child(group, bits));
      }
    }
  }

  /** Writes trees in pre-order. Ceilings, masks and offsets are worked out on loading. */
  static void write(List<Tree> trees, Encoder out) {
    for (Tree tree : trees) {
      write(tree, out);
    }
  }

  private static void write(Tree tree, Encoder out) {
    out.naturals(tree.branches()).natural(tree.children().size());
    for (Map.Entry<Integer, Tree> edge : tree.children().entrySet()) {
      out.natural(edge.getKey());
    }
    for (Tree child : tree.children().values()) {
      write(child, out);
    }
    out.natural(tree.splits().size());
    for (Split split : tree.splits()) {
      out.natural(split.subject()).natural(split.edges().size());
      split
          .edges()
          .forEach(edge -> write(edge.child(), out.number(edge.least()).number(edge.most())));
    }
  }

  static Index read(Decoder in, int contests, Declarations names, Code code, Branches branches) {
    Index index = new Index(contests);
    Reader reader = index.new Reader(in, names.tags().size(), code, branches);
    for (int contest = 0; contest < contests; contest++) {
      index.roots[contest] = reader.node(0);
    }
    index.cells = Arrays.copyOf(index.cells, index.size);
    index.signatures = Arrays.copyOf(index.signatures, index.signatureCount);
    return index;
  }

  /** Lays the trees of a file out in the cells. */
  private final class Reader {
    private final Decoder in;
    private final int tags;
    private final Code code;
    private final Branches branches;

    Reader(Decoder in, int tags, Code code, Branches branches) {
      this.in = in;
      this.tags = tags;
      this.code = code;
      this.branches = branches;
    }

    int node(int depth) {
      require(depth <= MAX_DEPTH, "index depth");
      int node = branches();
      int children = groups(node);
      for (int at = reserve(children), end = at + children; at < end; at++) {
        int child = child(node, depth);
        cells[at] = child;
      }
      List<Fork> own = in.list(unused -> fork(node, depth));
      cells[node + 4] = forks.size();
      forks.addAll(own);
      cells[node + 5] = forks.size();
      return node;
    }

    private int branches() {
      int count = in.count();
      require(count <= branches.size(), "index size");
      int node = reserve(HEADER + count);
      cells[node + 1] = count;
      cells[node + 3] = signatureCount;
      if (signatureCount + count > signatures.length) {
        signatures = Arrays.copyOf(signatures, 2 * (signatureCount + count));
      }
      for (int i = 0; i < count; i++) {
        int branch = in.index(branches.size());
        cells[node + HEADER + i] = branch;
        signatures[signatureCount++] = branches.signature(branch);
        cells[node] = Math.max(cells[node], branches.ceiling(branch));
      }
      return node;
    }

    /** Returns the number of edges, whose children must be laid out next. */
    private int groups(int node) {
      int edges = in.count();
      for (int edge = 0, previous = -1, group = 0; edge < edges; edge++) {
        int tag = in.index(tags);
        require(tag > previous, "index order");
        if (tag >> 5 != previous >> 5) {
          group = reserve(GROUP);
          cells[group] = tag >> 5;
          cells[group + 2] = edge;
          cells[node + 2]++;
        }
        cells[group + 1] |= 1 << tag;
        previous = tag;
      }
      for (int position = 0; position < groupCount(node); position++) {
        cells[groupAt(node, position) + 2] += size;
      }
      return edges;
    }

    private Fork fork(int node, int depth) {
      Fork fork = new Fork(in.index(code.size()), in.count());
      require(code.type(fork.subject()).compareTo(Type.TEXT) <= 0, "fork");
      for (int edge = 0; edge < fork.size(); edge++) {
        fork.set(edge, in.number(), in.number(), child(node, depth));
      }
      fork.measure(0, fork.size());
      return fork;
    }

    private int child(int parent, int depth) {
      int child = node(depth + 1);
      cells[parent] = Math.max(ceiling(parent), ceiling(child));
      return child;
    }
  }

  private int reserve(int count) {
    if (size + count > cells.length) {
      cells = Arrays.copyOf(cells, 2 * (size + count));
    }
    size += count;
    return size - count;
  }
}
