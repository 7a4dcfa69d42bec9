package dev.narc.runtime.core.patch;

import dev.narc.runtime.core.table.Layout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the limited branches that share most of their lines with some others. A save describes
 * those too, or one that was never heard could be taken for another that an edit has removed.
 */
public final class SimilarBranches {
  private final Fingerprinter tables;
  private final Layout layout;

  /** For each digest of a line or an action, the size of the smallest branch that has it. */
  private final Map<Integer, Integer> smallest = new HashMap<>();

  /** Starts from the others, whose parents are positions among them. */
  public SimilarBranches(Fingerprinter tables, List<BranchFingerprint> others) {
    this.tables = tables;
    this.layout = tables.layout();
    FingerprintTrees trees = FingerprintTrees.of(others);
    for (int node = 0; node < others.size(); node++) {
      List<BranchFingerprint.Line> lines =
          others.get(node).isPool() ? List.of() : trees.linesOrActions(node);
      lines.forEach(line -> smallest.merge(line.text(), lines.size(), Math::min));
    }
  }

  /**
   * Whether a branch could be taken for one of the others, or hold a {@code {@once}} line of
   * theirs.
   */
  public boolean includes(int row) {
    if (layout.scripts().isPool(row) || !tables.isLimited(row)) {
      return false;
    }
    List<Integer> digests = new ArrayList<>();
    boolean hasOnceLine = false;
    for (int pool : tables.poolsOf(row)) {
      hasOnceLine |= tables.hasOnceLine(pool);
      for (int line = layout.branches().firstLine(pool);
          line < layout.branches().firstLine(pool + 1);
          line++) {
        digests.add(layout.lines().digest(line));
      }
    }
    if (digests.isEmpty()) {
      layout.actions().get(row).forEach(action -> digests.add(action.text()));
    }
    int common = 0;
    int size = digests.size();
    for (int digest : digests) {
      Integer other = smallest.get(digest);
      common += other == null ? 0 : 1;
      size = other == null ? size : Math.min(size, other);
    }
    return common > 0 && (hasOnceLine || 2 * common > size);
  }
}
