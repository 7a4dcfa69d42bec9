package dev.narc.runtime.core.patch;

import dev.narc.runtime.core.patch.SharedLineMatcher.Rule;
import dev.narc.runtime.core.table.BranchIdentities;
import dev.narc.runtime.core.table.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Finds the branches of a save in tables that may have been edited since. It goes from the surest
 * sign to the weakest:
 *
 * <ol>
 *   <li>the same {@code [id]};
 *   <li>namesakes, which have the same block, parent and header, that are written alike;
 *   <li>namesakes with a pinned line, or most of their lines, in common;
 *   <li>any two branches with that much in common;
 *   <li>namesakes with any line in common;
 *   <li>a namesake that stands where one that has gone stood.
 * </ol>
 *
 * Lines come before a bare header, because an edit often gives one branch's old header to another.
 */
final class BranchMatcher {
  private final MatchedPairs pairs;
  private final FingerprintTrees saved;
  private final FingerprintTrees present;
  private final BranchIdentities identities;

  /** Whether to look for the branches that the save only carries along. */
  private final boolean edited;

  /** Saved branches and rows that have the same block, parent and header. */
  private record Namesakes(List<Integer> olds, List<Integer> rows, boolean alone) {}

  BranchMatcher(MatchedPairs pairs, boolean edited) {
    this.pairs = pairs;
    this.saved = pairs.saved;
    this.present = pairs.present;
    this.identities = pairs.tables.layout().identities();
    this.edited = edited;
  }

  void match() {
    pairByPinnedId();
    descend(this::pairAlike);
    if (unpaired(-1).isEmpty()) {
      return;
    }
    descend(this::pairSure);
    for (int depth = 0; depth <= Limits.NESTING; depth++) {
      if (pairAnywhere(unpaired(depth))) {
        descend(this::pairSure);
      }
    }
    descend(this::pairAtAll);
  }

  private boolean isSought(int old) {
    BranchFingerprint each = saved.get(old);
    return !each.isPool()
        && (edited || !each.absent())
        && !each.identity().equals(BranchFingerprint.NO_BRANCH);
  }

  /** Returns the saved branches that have no row yet: at one depth, or with -1 at any. */
  private List<Integer> unpaired(int depth) {
    List<Integer> olds = new ArrayList<>();
    for (int old = 0; old < saved.size(); old++) {
      if (pairs.rows[old] < 0 && isSought(old) && (depth < 0 || saved.depth(old) == depth)) {
        olds.add(old);
      }
    }
    return olds;
  }

  private void pairByPinnedId() {
    Map<String, Integer> pinned = new HashMap<>();
    for (int old = 0; old < saved.size(); old++) {
      String id = saved.get(old).identity().pinned();
      if (!id.isEmpty() && isSought(old)) {
        pinned.putIfAbsent(id, old);
      }
    }
    for (int row = 0; row < present.size() && !pinned.isEmpty(); row++) {
      Integer same = pinned.remove(identities.pinned(row));
      if (same != null) {
        pairs.pair(same, row);
      }
    }
  }

  /**
   * Applies a way of pairing to each group of namesakes whose parents are paired, from the top
   * down.
   */
  private void descend(Consumer<Namesakes> pairing) {
    pairAmong(saved.roots(), present.roots(), pairing);
    for (int old = 0; old < saved.size(); old++) {
      if (pairs.rows[old] >= 0) {
        pairAmong(saved.followUps(old), present.followUps(pairs.rows[old]), pairing);
      }
    }
  }

  private void pairAmong(List<Integer> olds, List<Integer> rows, Consumer<Namesakes> pairing) {
    for (Namesakes group : isOpen(olds, rows) ? namesakes(olds, rows) : List.<Namesakes>of()) {
      if (isOpen(group.olds, group.rows)) {
        pairing.accept(group);
      }
    }
  }

  /** Whether each side still has one that is free. */
  private boolean isOpen(List<Integer> olds, List<Integer> rows) {
    boolean old = false;
    for (int i = 0; !old && i < olds.size(); i++) {
      old = pairs.rows[olds.get(i)] < 0;
    }
    for (int i = 0; old && i < rows.size(); i++) {
      if (!pairs.isTaken(rows.get(i))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Groups siblings by name. Those that the save only carries along come last, in their own groups.
   */
  private List<Namesakes> namesakes(List<Integer> olds, List<Integer> rows) {
    Map<Integer, Namesakes> written = group(olds, rows, false, Map.of());
    List<Namesakes> groups = new ArrayList<>(written.values());
    groups.addAll(group(olds, rows, true, written).values());
    return groups;
  }

  /** Groups the saved siblings that are absent, or that are not, with the rows of their names. */
  private Map<Integer, Namesakes> group(
      List<Integer> olds, List<Integer> rows, boolean absent, Map<Integer, Namesakes> earlier) {
    Map<Integer, Namesakes> groups = new LinkedHashMap<>();
    for (Integer old : olds) {
      if (saved.get(old).absent() == absent && isSought(old)) {
        groups
            .computeIfAbsent(
                saved.get(old).identity().name(),
                name ->
                    new Namesakes(
                        new ArrayList<>(1), new ArrayList<>(1), !earlier.containsKey(name)))
            .olds
            .add(old);
      }
    }
    for (int i = 0; i < rows.size() && !groups.isEmpty(); i++) {
      Namesakes group = groups.get(identities.name(rows.get(i)));
      if (group != null) {
        group.rows.add(rows.get(i));
      }
    }
    return groups;
  }

  private void pairAlike(Namesakes group) {
    if (group.olds.size() == 1 && group.rows.size() == 1) {
      // Most branches have no namesake, and so need no alignment.
      int old = group.olds.get(0);
      int row = group.rows.get(0);
      if (!pairs.doubtful[old] && saved.treeDigest(old) == present.treeDigest(row)) {
        pairs.pair(old, row);
      }
      return;
    }
    ListAlignment alignment = pairs.align(group.olds, group.rows);
    alignment.pairEqual(
        i -> saved.treeDigest(group.olds.get(i)), i -> present.treeDigest(group.rows.get(i)));
    pairs.adopt(alignment, group.olds, group.rows);
  }

  private void pairSure(Namesakes group) {
    pairAlike(group);
    SharedLineMatcher.pair(pairs, group.olds, group.rows, Rule.MOST_OWN, (old, row) -> true);
    SharedLineMatcher.pair(pairs, group.olds, group.rows, Rule.MOST_BELOW, (old, row) -> true);
  }

  /** Returns whether there were any to look for. */
  private boolean pairAnywhere(List<Integer> olds) {
    if (olds.isEmpty()) {
      return false;
    }
    List<Integer> rows = new ArrayList<>();
    for (int row = 0; row < present.size(); row++) {
      if (!pairs.isTaken(row) && !pairs.tables.layout().scripts().isPool(row)) {
        rows.add(row);
      }
    }
    SharedLineMatcher.pair(pairs, olds, rows, Rule.MOST_OWN, this::couldHaveMoved);
    SharedLineMatcher.pair(pairs, olds, rows, Rule.MOST_BELOW, this::couldHaveMoved);
    pairWordless(olds, rows);
    return true;
  }

  /**
   * A save describes only the limited look-alikes of a branch, so any other may have been there all
   * along. And actions are alike too often to be a sign outside their own block.
   */
  private boolean couldHaveMoved(int old, int row) {
    BranchFingerprint was = saved.get(old);
    boolean losesLimit =
        was.details() != null && was.mayBeLimited() && !pairs.tables.isLimited(row);
    boolean onlyActions = saved.lines(old).isEmpty() && saved.followUps(old).isEmpty();
    return !losesLimit
        && (!onlyActions
            || pairs.tables.isUnder(row, was.topic())
            || was.identity().content() == identities.content(row));
  }

  /** A save of the first release has no digests of actions, so only a whole body can be a sign. */
  private void pairWordless(List<Integer> olds, List<Integer> rows) {
    Map<Integer, List<Integer>> byContent = new HashMap<>();
    rows.forEach(
        row ->
            byContent
                .computeIfAbsent(identities.content(row), unused -> new ArrayList<>())
                .add(row));
    for (int old : olds) {
      List<Integer> alike = byContent.getOrDefault(saved.get(old).identity().content(), List.of());
      if (saved.get(old).details() == null && saved.allBelow(old).isEmpty() && alike.size() == 1) {
        pairs.pair(old, alike.get(0));
      }
    }
  }

  private void pairAtAll(Namesakes group) {
    pairSure(group);
    SharedLineMatcher.pair(pairs, group.olds, group.rows, Rule.ANY, (old, row) -> true);
    // A header that is used again long after its branch went is no sure sign.
    boolean only =
        group.olds.size() == 1 && group.rows.size() == 1 && !saved.get(group.olds.get(0)).absent();
    ListAlignment alignment = pairs.align(group.olds, group.rows);
    alignment.pairInPlace(
        group.alone, (i, j) -> couldBeReworded(group.olds.get(i), group.rows.get(j), only));
    pairs.adopt(alignment, group.olds, group.rows);
  }

  /**
   * Whether a branch with no line left could be one of its namesakes. It cannot if all their lines
   * are pinned. Unless it is the {@code only} one, a change to all of several lines is more likely
   * a new branch.
   */
  private boolean couldBeReworded(int old, int row, boolean only) {
    List<BranchFingerprint.Line> was = saved.lines(old);
    List<BranchFingerprint.Line> now = present.lines(row);
    return !(areAllPinned(was) && areAllPinned(now))
        && (only || (was.size() == now.size() && was.size() <= 1));
  }

  private static boolean areAllPinned(List<BranchFingerprint.Line> lines) {
    boolean all = !lines.isEmpty();
    for (BranchFingerprint.Line line : lines) {
      all &= line.pinned();
    }
    return all;
  }
}
