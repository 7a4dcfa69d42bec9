package dev.narc.runtime.core.patch;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which saved branches and pools have been found to be which rows, so far. */
final class MatchedPairs {
  final FingerprintTrees saved;
  final FingerprintTrees present;
  final Fingerprinter tables;

  /** For each saved one its row, or -1. */
  final int[] rows;

  /** The saved ones that more than one reading would explain equally well. */
  final boolean[] doubtful;

  /** For each row its saved one, or -1. */
  private final int[] savedOfRows;

  MatchedPairs(List<BranchFingerprint> fingerprints, Fingerprinter tables) {
    this.saved = FingerprintTrees.of(fingerprints);
    this.present = FingerprintTrees.of(tables);
    this.tables = tables;
    this.rows = new int[saved.size()];
    this.doubtful = new boolean[saved.size()];
    this.savedOfRows = new int[present.size()];
    Arrays.fill(savedOfRows, -1);
    Arrays.fill(rows, -1);
  }

  boolean isTaken(int row) {
    return savedOfRows[row] >= 0;
  }

  int savedOf(int row) {
    return savedOfRows[row];
  }

  /** Whether two are both free, and are not pinned to different ids. */
  boolean canPair(int old, int row) {
    String was = saved.get(old).identity().pinned();
    String now = present.get(row).identity().pinned();
    return rows[old] < 0 && !isTaken(row) && (was.isEmpty() || now.isEmpty() || was.equals(now));
  }

  void pair(int old, int row) {
    if (canPair(old, row)) {
      rows[old] = row;
      savedOfRows[row] = old;
      doubtful[old] = false;
    }
  }

  /** Returns an alignment of two lists that holds what has been found so far. */
  ListAlignment align(List<Integer> olds, List<Integer> candidates) {
    ListAlignment alignment = new ListAlignment(olds.size(), candidates.size());
    Map<Integer, Integer> positions = new HashMap<>();
    candidates.forEach(row -> positions.put(row, positions.size()));
    for (int i = 0; i < olds.size(); i++) {
      Integer position = positions.remove(rows[olds.get(i)]);
      if (position != null) {
        alignment.pair(i, position);
      } else if (rows[olds.get(i)] >= 0 || doubtful[olds.get(i)]) {
        alignment.removeOld(i);
      }
    }
    positions.forEach(
        (row, position) -> {
          if (isTaken(row)) {
            alignment.removeNew(position);
          }
        });
    return alignment;
  }

  /** Takes over what an alignment of two lists has found. */
  void adopt(ListAlignment alignment, List<Integer> olds, List<Integer> candidates) {
    for (int i = 0; i < olds.size(); i++) {
      if (alignment.newOf[i] >= 0) {
        pair(olds.get(i), candidates.get(alignment.newOf[i]));
      }
      doubtful[olds.get(i)] |= alignment.doubtful[i];
    }
  }
}
