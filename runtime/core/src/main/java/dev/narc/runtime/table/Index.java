package dev.narc.runtime.table;

import static dev.narc.runtime.format.BadFile.require;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;

/**
 * For each contest, a tree that leads a request to the branches that could fit.
 *
 * <p>An edge is a tag, which every branch below it requires. Each branch sits in exactly one node,
 * so a request visits only the nodes whose whole path is around the speaker. Within a node, a
 * branch has a signature: the tags that it requires, folded into one word, by which most of those
 * that cannot fit are sifted out unread.
 *
 * <p>A node is a run of ints: its ceiling, its counts of branches and of groups, where its
 * signatures start, the branches from the highest ceiling down, and then the groups. A group holds
 * the edges whose tags share one word of a tag set: the word's number, a mask, and a child for each
 * bit of the mask.
 */
public final class Index {
  public static final int MAX_DEPTH = 8;

  private static final int HEADER = 4;

  /**
   * A node, as the compiler hands it over.
   *
   * @param branches from the highest ceiling down
   * @param children by tag
   */
  public record Tree(List<Integer> branches, SortedMap<Integer, Tree> children) {}

  private final int[] roots;
  private int[] cells = new int[64];
  private int size;
  private long[] signatures = new long[64];
  private int signatureCount;

  private Index(int contests) {
    this.roots = new int[contests];
  }

  public int root(int contest) {
    return roots[contest];
  }

  public boolean isEmpty(int contest) {
    return branchCount(root(contest)) == 0 && groupCount(root(contest)) == 0;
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

  public int firstGroup(int node) {
    return node + HEADER + branchCount(node);
  }

  public int nextGroup(int group) {
    return group + 2 + Integer.bitCount(mask(group));
  }

  public int word(int group) {
    return cells[group];
  }

  public int mask(int group) {
    return cells[group + 1];
  }

  /** Returns the child for the lowest of {@code bits}, which must be in the group's mask. */
  public int child(int group, int bits) {
    return cells[group + 2 + Integer.bitCount(mask(group) & ((bits & -bits) - 1))];
  }

  /** Visits every branch at or below a node. */
  public void forEachBranch(int node, IntConsumer visitor) {
    for (int i = 0; i < branchCount(node); i++) {
      visitor.accept(branch(node, i));
    }
    forEachChild(node, (tag, child) -> forEachBranch(child, visitor));
  }

  /** Visits a node's edges, each as a tag and the node that it leads to. */
  public void forEachChild(int node, BiConsumer<Integer, Integer> visitor) {
    int group = firstGroup(node);
    for (int left = groupCount(node); left > 0; left--, group = nextGroup(group)) {
      for (int bits = mask(group); bits != 0; bits &= bits - 1) {
        visitor.accept(32 * word(group) + Integer.numberOfTrailingZeros(bits), child(group, bits));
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
  }

  static Index read(Decoder in, int contests, Declarations names, Branches branches) {
    Index index = new Index(contests);
    for (int contest = 0; contest < contests; contest++) {
      index.roots[contest] = index.readNode(in, names.tags().size(), branches, 0);
    }
    index.cells = Arrays.copyOf(index.cells, index.size);
    index.signatures = Arrays.copyOf(index.signatures, index.signatureCount);
    return index;
  }

  private int readNode(Decoder in, int tags, Branches branches, int depth) {
    require(depth <= MAX_DEPTH, "index depth");
    int count = in.count();
    require(count <= branches.size(), "index size");
    int node = reserve(HEADER + count);
    cells[node + 1] = count;
    cells[node + 3] = signatureCount;
    if (signatureCount + count > signatures.length) {
      signatures = Arrays.copyOf(signatures, 2 * (signatureCount + count));
    }
    int ceiling = 0;
    for (int i = 0; i < count; i++) {
      int branch = in.index(branches.size());
      cells[node + HEADER + i] = branch;
      signatures[signatureCount++] = branches.signature(branch);
      ceiling = Math.max(ceiling, branches.ceiling(branch));
    }
    readEdges(in, tags, node);
    int group = firstGroup(node);
    for (int left = groupCount(node); left > 0; left--, group = nextGroup(group)) {
      for (int at = group + 2; at < nextGroup(group); at++) {
        int child = readNode(in, tags, branches, depth + 1);
        cells[at] = child;
        ceiling = Math.max(ceiling, ceiling(child));
      }
    }
    cells[node] = ceiling;
    return node;
  }

  private void readEdges(Decoder in, int tags, int node) {
    int previous = -1;
    int group = 0;
    for (int left = in.count(); left > 0; left--) {
      int tag = in.index(tags);
      require(tag > previous, "index order");
      if (tag >> 5 != previous >> 5) {
        group = reserve(2);
        cells[group] = tag >> 5;
        cells[node + 2]++;
      }
      cells[group + 1] |= 1 << tag;
      reserve(1);
      previous = tag;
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
