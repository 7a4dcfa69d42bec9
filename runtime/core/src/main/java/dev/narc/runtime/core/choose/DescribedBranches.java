package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.patch.BranchFingerprint;
import dev.narc.runtime.core.patch.Fingerprinter;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.DenseSlots;
import dev.narc.runtime.core.table.Layout;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Chooses the rows that a save describes.
 *
 * <p>A branch that has any state is described with its pools, its follow-ups, its namesakes and its
 * look-alikes, used or not. Without those, a branch that was deleted would be taken for one of
 * them. A look-alike is a limited branch that shares most of its lines with one of the others.
 */
final class DescribedBranches {
  private final LineChooser lineChooser;
  private final Layout layout;
  private final UsageLedger ledger;
  private final Fingerprinter tables;
  private final List<SavedUsage> absent;
  private final int rowCount;

  /** The names of the roots that are described, each with all that is below it. */
  private final DenseSlots names = new DenseSlots();

  /** The digests of the lines and actions that a look-alike would share. */
  private final DenseSlots texts = new DenseSlots();

  /** For each slot of {@link #texts}, the size of the smallest branch that has it. */
  private int[] smallest = new int[16];

  DescribedBranches(LineChooser lineChooser, Fingerprinter tables) {
    this.lineChooser = lineChooser;
    this.layout = lineChooser.layout;
    this.ledger = lineChooser.ledger;
    this.tables = tables;
    this.absent = lineChooser.absent;
    this.rowCount = layout.branches().size();
  }

  /** Returns the rows in rising order, among them those that other sections will refer to. */
  int[] rows(Collection<Integer> inUse) {
    int[] withState = rowsWhere(row -> ledger.usedAt(row) != Clock.NEVER || ledger.isDealt(row));
    names.reserve(withState.length);
    for (int row : withState) {
      add(row);
    }
    inUse.forEach(this::add);
    addThoseReferredTo();
    addLookAlikes();
    return rowsWhere(this::isDescribed);
  }

  private int[] rowsWhere(IntPredicate wanted) {
    int[] rows = new int[rowCount];
    int count = 0;
    for (int row = 0; row < rowCount; row++) {
      rows[count] = row;
      count += wanted.test(row) ? 1 : 0;
    }
    return Arrays.copyOf(rows, count);
  }

  private void addThoseReferredTo() {
    lineChooser.cutLines.returned.forEach(line -> add(line.branch()));
    for (int contest = 0; contest < layout.scripts().contests(); contest++) {
      if (ledger.lastBranch(contest) >= 0) {
        add(ledger.lastBranch(contest));
      }
    }
    for (int i = 0; i < absent.size(); i++) {
      add(rowCount + i);
    }
  }

  private void addLookAlikes() {
    boolean indexed = false;
    for (int row = 0; row < rowCount; row++) {
      if (!layout.scripts().isPool(row) && tables.isLimited(row) && !isDescribed(row)) {
        if (!indexed) {
          indexRows();
          indexAbsent();
          indexed = true;
        }
        if (isLookAlike(row)) {
          add(row);
        }
      }
    }
  }

  private void indexRows() {
    for (int row = 0; row < rowCount; row++) {
      if (!layout.scripts().isPool(row) && isDescribed(row)) {
        int[] digests = tables.linesOrActions(row);
        for (int digest : digests) {
          index(digest, digests.length);
        }
      }
    }
  }

  private void indexAbsent() {
    int[] lineCounts = new int[absent.size()];
    for (int i = 0; i < lineCounts.length; i++) {
      lineCounts[ownerOfLines(i)] += absent.get(i).fingerprint.lines().size();
    }
    for (int i = 0; i < lineCounts.length; i++) {
      BranchFingerprint each = absent.get(i).fingerprint;
      int lineCount = lineCounts[ownerOfLines(i)];
      each.lines().forEach(line -> index(line.text(), lineCount));
      if (lineCount == 0) {
        each.actions().forEach(action -> index(action.text(), each.actions().size()));
      }
    }
  }

  /** Returns the position in {@link #absent} of a pool's script, or else the position itself. */
  private int ownerOfLines(int position) {
    BranchFingerprint each = absent.get(position).fingerprint;
    return each.isPool() && each.parent() >= rowCount ? each.parent() - rowCount : position;
  }

  private void index(int digest, int size) {
    int slot = slotFor(texts, digest);
    if (slot == smallest.length) {
      smallest = Arrays.copyOf(smallest, 2 * slot);
    }
    smallest[slot] = smallest[slot] == 0 ? size : Math.min(smallest[slot], size);
  }

  /** Whether a branch could be taken for a described one, or hold a {@code {@once}} line of one. */
  private boolean isLookAlike(int row) {
    int[] digests = tables.linesOrActions(row);
    int common = 0;
    int size = digests.length;
    for (int digest : digests) {
      int slot = texts.find(key(digest));
      if (slot >= 0) {
        common++;
        size = Math.min(size, smallest[slot]);
      }
    }
    return common > 0 && (2 * common > size || tables.hasOnceLine(row));
  }

  private void add(int number) {
    slotFor(names, nameOfRoot(number));
  }

  private boolean isDescribed(int row) {
    return names.find(key(nameOfRoot(row))) >= 0;
  }

  private int nameOfRoot(int number) {
    if (number < rowCount) {
      return layout.identities().name(layout.scripts().root(number));
    }
    BranchFingerprint each = absent.get(number - rowCount).fingerprint;
    return each.parent() < 0 ? each.identity().name() : nameOfRoot(each.parent());
  }

  private static int slotFor(DenseSlots slots, int digest) {
    int slot = slots.find(key(digest));
    return slot >= 0 ? slot : slots.add(key(digest));
  }

  /** Keys cannot be negative. Digests that differ only in sign cost a needless description. */
  private static int key(int digest) {
    return digest & Integer.MAX_VALUE;
  }
}
