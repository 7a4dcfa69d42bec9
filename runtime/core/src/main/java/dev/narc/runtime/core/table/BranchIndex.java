package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.Encoder;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;

/**
 * For each contest, a tree that leads a request to the branches that could fit.
 *
 * <p>An edge is a tag or, in a {@link RangeFork}, a range of some value. Every branch below an edge
 * requires it. Each branch sits in exactly one node, so a request visits only the nodes whose whole
 * path holds. Within a node, a branch has a signature: the tags that it requires, folded into one
 * word, by which most of those that cannot fit are sifted out unread.
 *
 * <p>A node is a run of ints: its ceiling, its counts of branches and of groups, where its
 * signatures start, where its forks start and end, the branches from the highest ceiling down, the
 * groups, and their children. A group holds the edges whose tags share one word of a tag set: the
 * word's number, a mask, and where there is a child for each bit of the mask.
 */
public final class BranchIndex {
  public static final int MAX_DEPTH = 8;

  // The cells of a node's header, and of a group.
  static final int CEILING = 0;
  static final int BRANCH_COUNT = 1;
  static final int GROUP_COUNT = 2;
  static final int FIRST_SIGNATURE = 3;
  static final int FIRST_FORK = 4;
  static final int END_FORK = 5;
  static final int HEADER = 6;
  static final int WORD = 0;
  static final int MASK = 1;
  static final int FIRST_CHILD = 2;
  static final int GROUP = 3;

  /**
   * A node, as the compiler hands it over.
   *
   * @param branches from the highest ceiling down
   * @param children by tag
   */
  public record Tree(
      List<Integer> branches, SortedMap<Integer, Tree> children, List<Split> splits) {}

  /**
   * A fork on a node of code as the compiler hands it over, with its edges in order of their least.
   */
  public record Split(int subject, List<Edge> edges) {}

  public record Edge(double least, double most, Tree child) {}

  private final int[] roots;
  private final int[] cells;
  private final long[] signatures;
  private final RangeFork[] forks;

  BranchIndex(int[] roots, int[] cells, long[] signatures, RangeFork[] forks) {
    this.roots = roots;
    this.cells = cells;
    this.signatures = signatures;
    this.forks = forks;
  }

  public int root(int contest) {
    return roots[contest];
  }

  public boolean isEmpty(int contest) {
    int node = root(contest);
    return branchCount(node) == 0 && groupCount(node) == 0 && firstFork(node) == endFork(node);
  }

  /** Returns the best {@link Rank} that a branch at or below the node can have. */
  public int ceiling(int node) {
    return cells[node + CEILING];
  }

  /** Returns how many branches all the nodes have. */
  public int positions() {
    return signatures.length;
  }

  /** Returns where a node's branches start among those of all the nodes. */
  public int firstPosition(int node) {
    return cells[node + FIRST_SIGNATURE];
  }

  public int branchCount(int node) {
    return cells[node + BRANCH_COUNT];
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
    int count = Math.min(Long.SIZE, branchCount(node) - from);
    return sieve(signatures, cells[node + FIRST_SIGNATURE] + from, count, absent);
  }

  /**
   * It makes no jump, which the processor could guess wrong. JavaScript has a version of its own.
   */
  private static long sieve(long[] signatures, int first, int count, long absent) {
    long kept = 0;
    for (int i = count - 1; i >= 0; i--) {
      long lacking = signatures[first + i] & absent;
      // Only of 0 does taking one away set the top bit where it was clear.
      kept = (kept << 1) | (((lacking - 1) & ~lacking) >>> 63);
    }
    return kept;
  }

  public int groupCount(int node) {
    return cells[node + GROUP_COUNT];
  }

  /** Returns the node's group for one word of a tag set, or -1. */
  public int group(int node, int word) {
    int low = 0;
    for (int high = groupCount(node); low < high; ) {
      int middle = (low + high) >>> 1;
      int group = groupAt(node, middle);
      if (cells[group + WORD] == word) {
        return group;
      } else if (cells[group + WORD] < word) {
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
    return cells[group + MASK];
  }

  /** Returns the child for the lowest of {@code bits}, which must be in the group's mask. */
  public int child(int group, int bits) {
    return cells[cells[group + FIRST_CHILD] + Integer.bitCount(mask(group) & ((bits & -bits) - 1))];
  }

  public int firstFork(int node) {
    return cells[node + FIRST_FORK];
  }

  public int endFork(int node) {
    return cells[node + END_FORK];
  }

  public RangeFork fork(int number) {
    return forks[number];
  }

  /** Visits every branch at or below a node. */
  public void forEachBranch(int node, IntConsumer visitor) {
    for (int i = 0; i < branchCount(node); i++) {
      visitor.accept(branch(node, i));
    }
    for (int position = 0; position < groupCount(node); position++) {
      int group = groupAt(node, position);
      for (int bits = mask(group); bits != 0; bits &= bits - 1) {
        forEachBranch(child(group, bits), visitor);
      }
    }
    for (int number = firstFork(node); number < endFork(node); number++) {
      RangeFork fork = forks[number];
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
        visitor.accept(
            32 * cells[group + WORD] + Integer.numberOfTrailingZeros(bits), child(group, bits));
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
}
