package dev.narc.runtime.core.patch;

import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.LineRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pools and the lines of a save, once its branches have been found. A line is known by
 * its id, then by its text, and last by standing where one that has gone stood. A {@code {@once}}
 * line is also looked for in other branches.
 */
final class LineMatcher {
  /** For each saved branch or pool, where each of its lines is now. */
  final @Nullable LineRef[][] lines;

  private final MatchedPairs pairs;
  private final Layout layout;
  private final ListAlignment[] ofSaved;

  LineMatcher(MatchedPairs pairs) {
    this.pairs = pairs;
    this.layout = pairs.tables.layout();
    this.lines = new LineRef[pairs.saved.size()][];
    this.ofSaved = new ListAlignment[lines.length];
  }

  /** Two pinned ids that differ say that the lines do. */
  private static boolean couldBeReworded(BranchFingerprint.Line was, BranchFingerprint.Line now) {
    return !was.pinned() || !now.pinned();
  }

  void match(boolean edited) {
    for (int old = 0; old < lines.length; old++) {
      if (pairs.rows[old] >= 0 && !pairs.saved.pools(old).isEmpty()) {
        pairPools(pairs.saved.pools(old), pairs.present.pools(pairs.rows[old]));
      }
      pairByIdAndText(old);
    }
    if (edited) {
      pairMoved();
    }
    for (int old = 0; old < lines.length; old++) {
      pairInPlace(old);
    }
  }

  /** Whether a line that was not found could be any of several. */
  boolean[] doubtful(int old) {
    return ofSaved[old].doubtful;
  }

  private void pairPools(List<Integer> olds, List<Integer> rows) {
    ListAlignment alike = pairs.align(olds, rows);
    alike.pairEqual(
        i -> pairs.saved.get(olds.get(i)).identity().content(),
        i -> pairs.present.get(rows.get(i)).identity().content());
    pairs.adopt(alike, olds, rows);
    SharedLineMatcher.pair(pairs, olds, rows, SharedLineMatcher.Rule.ANY, (old, row) -> true);
    ListAlignment inPlace = pairs.align(olds, rows);
    inPlace.pairInPlace(true, (old, row) -> true);
    pairs.adopt(inPlace, olds, rows);
  }

  private List<BranchFingerprint.Line> presentLines(int old) {
    return pairs.rows[old] < 0 ? List.of() : pairs.present.get(pairs.rows[old]).lines();
  }

  private void pairByIdAndText(int old) {
    List<BranchFingerprint.Line> was = pairs.saved.get(old).lines();
    List<BranchFingerprint.Line> now = presentLines(old);
    ListAlignment alignment = new ListAlignment(was.size(), now.size());
    alignment.pairEqual(i -> was.get(i).id(), i -> now.get(i).id());
    alignment.pairEqual(i -> was.get(i).text(), i -> now.get(i).text());
    lines[old] = new LineRef[was.size()];
    ofSaved[old] = alignment;
  }

  /** Returns the alignment of a row's lines, or null if no saved branch has become it. */
  private @Nullable ListAlignment ofRow(int row) {
    return pairs.isTaken(row) ? ofSaved[pairs.savedOf(row)] : null;
  }

  private void pairMoved() {
    List<LineRef> strays = new ArrayList<>();
    for (int old = 0; old < lines.length; old++) {
      for (int position = 0; position < lines[old].length; position++) {
        if (ofSaved[old].isOldFree(position)) {
          strays.add(new LineRef(old, position));
        }
      }
    }
    List<LineRef> free = strays.isEmpty() ? new ArrayList<>() : freeOnceLines();
    pairMoved(strays, free, BranchFingerprint.Line::id);
    pairMoved(strays, free, BranchFingerprint.Line::text);
  }

  private List<LineRef> freeOnceLines() {
    List<LineRef> free = new ArrayList<>();
    for (int row = 0; row < layout.branches().size(); row++) {
      ListAlignment alignment = ofRow(row);
      for (int at = 0;
          !layout.branches().isPlain(row) && at < layout.branches().lineCount(row);
          at++) {
        if (layout.lines().marks(layout.branches().firstLine(row) + at).once()
            && (alignment == null || alignment.isNewFree(at))) {
          free.add(new LineRef(row, at));
        }
      }
    }
    return free;
  }

  /**
   * Pairs the lines that are alone on each side in having some digest, and takes them off the
   * lists.
   */
  private void pairMoved(
      List<LineRef> strays, List<LineRef> free, ToIntFunction<BranchFingerprint.Line> digest) {
    Map<Integer, List<LineRef>> now = group(free, pairs.present, digest);
    Set<LineRef> found = new HashSet<>();
    group(strays, pairs.saved, digest)
        .forEach(
            (key, olds) -> {
              List<LineRef> alike = now.getOrDefault(key, List.of());
              if (olds.size() == 1 && alike.size() == 1) {
                move(olds.get(0), alike.get(0));
                found.add(alike.get(0));
              }
            });
    strays.removeIf(stray -> lines[stray.branch()][stray.position()] != null);
    free.removeIf(found::contains);
  }

  private static Map<Integer, List<LineRef>> group(
      List<LineRef> lines, FingerprintTrees side, ToIntFunction<BranchFingerprint.Line> digest) {
    Map<Integer, List<LineRef>> groups = new HashMap<>();
    for (LineRef line : lines) {
      int key = digest.applyAsInt(side.get(line.branch()).lines().get(line.position()));
      groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(line);
    }
    return groups;
  }

  private void move(LineRef from, LineRef to) {
    lines[from.branch()][from.position()] = to;
    ofSaved[from.branch()].removeOld(from.position());
    ListAlignment target = ofRow(to.branch());
    if (target != null) {
      target.removeNew(to.position());
    }
  }

  private void pairInPlace(int old) {
    List<BranchFingerprint.Line> was = pairs.saved.get(old).lines();
    List<BranchFingerprint.Line> now = presentLines(old);
    ListAlignment alignment = ofSaved[old];
    if (!now.isEmpty()) {
      alignment.pairInPlace(true, (i, j) -> couldBeReworded(was.get(i), now.get(j)));
    }
    for (int position = 0; position < was.size(); position++) {
      if (alignment.newOf[position] >= 0) {
        lines[old][position] = new LineRef(pairs.rows[old], alignment.newOf[position]);
      }
    }
  }
}
