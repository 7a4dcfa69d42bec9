package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.patch.IdentityMapping;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.SaveSection;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.Scripts;
import java.util.List;

/**
 * Reads the state of a save's branches into the tables that it was made with. The save lists their
 * rows, so their fingerprints are skipped, and no object is made for one.
 */
final class UneditedUsageReader {
  private final LineDealer dealer;
  private final Branches branches;
  private final Scripts scripts;
  private final UsageLedger ledger;
  private final List<SavedUsage> absent;
  private final SaveReader save;

  /** The rows that the save describes. Its other branches are those of {@link #absent}. */
  private final int[] rows;

  /** For each line of the deck that is being read, how many of its cards are out. */
  private int[] drawn = new int[Branches.PLAIN_LINES];

  UneditedUsageReader(LineChooser lineChooser, SaveReader save) {
    this.dealer = lineChooser.dealer;
    this.branches = lineChooser.layout.branches();
    this.scripts = lineChooser.layout.scripts();
    this.ledger = lineChooser.ledger;
    this.absent = lineChooser.absent;
    this.save = save;
    this.rows = readRows(save.open(SaveSection.ROWS), branches.size());
  }

  private static int[] readRows(Decoder in, int rowCount) {
    int[] rows = new int[in.count()];
    for (int i = 0, next = 0; i < rows.length; i++) {
      rows[i] = next + in.index(rowCount - next);
      next = rows[i] + 1;
    }
    return rows;
  }

  void read() {
    readAbsent();
    int count = rows.length + absent.size();
    save.setBranches(count, this::branchAt);
    Decoder in = save.open(SaveSection.BRANCH_STATE);
    for (int row : rows) {
      readState(row, in);
      int lastFollowUp = in.optional(count);
      int contest = scripts.isScript(row) ? scripts.of(row).followUps() : -1;
      if (contest >= 0 && lastFollowUp >= 0 && lastFollowUp < rows.length) {
        ledger.setLastBranch(contest, rows[lastFollowUp]);
      }
      ledger.commit();
    }
    for (SavedUsage record : absent) {
      record.readState(save);
      in.optional(count);
    }
  }

  private void readAbsent() {
    Decoder index = save.open(SaveSection.ROWS);
    Decoder fingerprints = save.open(SaveSection.FINGERPRINTS);
    int count = fingerprints.count();
    fingerprints.skip(index.index(Integer.MAX_VALUE));
    for (int position = rows.length; position < count; position++) {
      SavedUsage record = SavedUsage.readFingerprint(position, save);
      int parent = numberAt(record.fingerprint.parent());
      BadFile.require(depthBelow(parent) <= SavedUsage.MOST_DEPTH, "nesting");
      record.fingerprint = record.fingerprint.placed(parent, true);
      absent.add(record);
    }
    Decoder details = save.open(SaveSection.BRANCH_DETAILS);
    details.skip(index.index(Integer.MAX_VALUE));
    absent.forEach(record -> record.readDetails(details));
  }

  private int depthBelow(int parent) {
    if (parent < branches.size()) {
      return parent < 0 ? 0 : scripts.depth(parent) + 1;
    }
    return depthBelow(absent.get(parent - branches.size()).fingerprint.parent()) + 1;
  }

  /** Returns the world's number for a position among the save's branches, or -1 for -1. */
  private int numberAt(int position) {
    if (position >= rows.length) {
      return branches.size() + position - rows.length;
    }
    return position < 0 ? -1 : rows[position];
  }

  private SaveReader.Branch branchAt(int position) {
    int number = numberAt(position);
    return new SaveReader.Branch(
        number,
        position < rows.length
            ? new IdentityMapping(scripts, number, branches.lineCount(number))
            : new IdentityMapping(scripts, -1, absent.get(position - rows.length).drawn.length));
  }

  /** Reads what {@link SavedRowWriter#writeState} wrote. */
  private void readState(int row, Decoder in) {
    ledger.setUsedAt(row, save.time());
    // Whether its users are known matters only to a branch that an edit has given `each`.
    in.flag();
    if (in.flag()) {
      readDeck(row, in);
    }
  }

  private void readDeck(int row, Decoder in) {
    int lineCount = branches.lineCount(row);
    BadFile.require(lineCount > 0, "deck");
    if (drawn.length < lineCount) {
      drawn = new int[lineCount];
    }
    ledger.setLastLine(row, in.optional(lineCount));
    for (int position = 0; position < lineCount; position++) {
      drawn[position] = in.index(Limits.WEIGHT + 1);
      if (in.flag()) {
        ledger.spend(branches.firstLine(row) + position);
      }
    }
    dealer.restore(row, drawn);
  }
}
