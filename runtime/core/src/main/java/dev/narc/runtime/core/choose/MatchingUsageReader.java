package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.patch.BranchCounterpart;
import dev.narc.runtime.core.patch.BranchFingerprint;
import dev.narc.runtime.core.patch.Fingerprinter;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.SaveSection;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.LineRef;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads the state of a save's branches into tables that may have been edited. What has no
 * counterpart in them is carried along, and reported if the player could notice.
 */
final class MatchingUsageReader {
  private final LineChooser lineChooser;
  private final Layout layout;
  private final Branches branches;
  private final UsageLedger ledger;
  private final State state;
  private final Fingerprinter tables;
  private final List<SavedUsage> records = new ArrayList<>();
  private List<BranchCounterpart> counterparts = List.of();

  MatchingUsageReader(LineChooser lineChooser) {
    this.lineChooser = lineChooser;
    this.layout = lineChooser.layout;
    this.branches = layout.branches();
    this.ledger = lineChooser.ledger;
    this.state = lineChooser.state;
    this.tables = new Fingerprinter(layout);
  }

  void read(SaveReader save, boolean edited) {
    readFingerprints(save);
    List<BranchFingerprint> fingerprints = new ArrayList<>();
    records.forEach(record -> fingerprints.add(record.fingerprint));
    counterparts = BranchCounterpart.find(fingerprints, tables, edited);
    Decoder in = save.open(SaveSection.BRANCH_STATE);
    for (int i = 0; i < records.size(); i++) {
      records.get(i).readState(save);
      restoreUse(i, in.optional(records.size()), save);
    }
    carryAbsent(save);
    restoreDecks(save);
  }

  private void readFingerprints(SaveReader save) {
    List<Integer> depths = new ArrayList<>();
    for (int left = save.open(SaveSection.FINGERPRINTS).count(); left > 0; left--) {
      SavedUsage record = SavedUsage.readFingerprint(records.size(), save);
      int parent = record.fingerprint.parent();
      depths.add(parent < 0 ? 0 : depths.get(parent) + 1);
      BadFile.require(depths.get(records.size()) <= SavedUsage.MOST_DEPTH, "nesting");
      records.add(record);
    }
    if (save.has(SaveSection.BRANCH_DETAILS)) {
      records.forEach(record -> record.readDetails(save.open(SaveSection.BRANCH_DETAILS)));
    }
  }

  private void restoreUse(int saved, int lastFollowUp, SaveReader save) {
    SavedUsage record = records.get(saved);
    BranchCounterpart counterpart = counterparts.get(saved);
    int row = counterpart.row();
    if (row >= 0) {
      ledger.setUsedAt(row, record.usedAt);
      int contest = layout.scripts().isScript(row) ? layout.scripts().of(row).followUps() : -1;
      if (contest >= 0 && lastFollowUp >= 0) {
        ledger.setLastBranch(contest, counterparts.get(lastFollowUp).row());
      }
      ledger.commit();
    } else if (record.usedAt != Clock.NEVER && counterpart.isNotableLoss()) {
      save.lose(
          "the branch `"
              + counterpart.saved().label()
              + "` "
              + whyUnmatched(counterpart.isDoubtful())
              + ", so that it was used is set aside");
    }
  }

  private static String whyUnmatched(boolean doubtful) {
    return doubtful ? "cannot be told from others now" : "is gone";
  }

  /**
   * Keeps each branch that has state and no counterpart, with the namesakes that help to find it
   * again.
   */
  private void carryAbsent(SaveReader save) {
    int[] rootNames = new int[records.size()];
    Set<Integer> wanted = new HashSet<>();
    for (int i = 0; i < rootNames.length; i++) {
      BranchFingerprint each = counterparts.get(i).saved();
      rootNames[i] = each.parent() < 0 ? each.identity().name() : rootNames[each.parent()];
      if (isWhollyAbsent(i) && records.get(i).hasState()) {
        wanted.add(rootNames[i]);
      }
    }
    int[] numbers = new int[records.size()];
    for (int i = 0; i < numbers.length; i++) {
      BranchFingerprint each = counterparts.get(i).saved();
      numbers[i] = counterparts.get(i).row();
      if (isWhollyAbsent(i) && wanted.contains(rootNames[i])) {
        numbers[i] = branches.size() + lineChooser.absent.size();
        lineChooser.absent.add(
            records
                .get(i)
                .with(each.placed(each.parent() < 0 ? -1 : numbers[each.parent()], true)));
      }
    }
    save.setBranches(numbers.length, i -> new SaveReader.Branch(numbers[i], counterparts.get(i)));
  }

  /** Whether a record is a branch with no counterpart, or a pool of one. */
  private boolean isWhollyAbsent(int saved) {
    BranchFingerprint each = records.get(saved).fingerprint;
    return counterparts.get(saved).row() < 0
        && !each.identity().equals(BranchFingerprint.NO_BRANCH)
        && (!each.isPool() || counterparts.get(each.parent()).row() < 0);
  }

  private void restoreDecks(SaveReader save) {
    // For each row that has a deck, the cards that are out of it, by their lines' positions.
    int[] @Nullable [] decks = new int[branches.size()][];
    for (int i = 0; i < records.size(); i++) {
      if (records.get(i).dealt) {
        restoreLines(i, decks, save);
        ledger.commit();
      }
    }
    for (int row = 0; row < decks.length; row++) {
      int[] drawn = decks[row];
      if (drawn != null) {
        ledger.setLastLine(row, ledger.lastLine(row));
        lineChooser.dealer.restore(row, drawn);
        ledger.commit();
      }
    }
  }

  private int[] deckOf(int row, int[] @Nullable [] decks) {
    int[] drawn = decks[row];
    if (drawn == null) {
      drawn = new int[branches.lineCount(row)];
      decks[row] = drawn;
    }
    return drawn;
  }

  private void restoreLines(int saved, int[] @Nullable [] decks, SaveReader save) {
    SavedUsage record = records.get(saved);
    BranchCounterpart counterpart = counterparts.get(saved);
    int row = counterpart.row();
    if (row >= 0 && branches.lineCount(row) > 0) {
      deckOf(row, decks);
    }
    List<BranchFingerprint.Line> spentAndGone = new ArrayList<>();
    for (int position = 0; position < record.drawn.length; position++) {
      LineRef line = counterpart.line(position);
      if (line != null && record.spent[position]) {
        ledger.spend(branches.firstLine(line.branch()) + line.position());
        deckOf(line.branch(), decks);
      }
      if (line != null && line.branch() == row) {
        deckOf(row, decks)[line.position()] = record.drawn[position];
        if (position == record.lastLine) {
          ledger.setLastLine(row, line.position());
        }
      } else if (line == null && !isWhollyAbsent(saved)) {
        report(saved, position, save);
        if (record.spent[position]) {
          spentAndGone.add(counterpart.saved().lines().get(position));
        }
      }
    }
    if (!spentAndGone.isEmpty()) {
      lineChooser.absent.add(SavedUsage.ofSpentLines(counterpart.saved().label(), spentAndGone));
    }
  }

  /** Reports a line that has no counterpart, if it was spent or may now be said out of its turn. */
  private void report(int saved, int position, SaveReader save) {
    SavedUsage record = records.get(saved);
    BranchCounterpart counterpart = counterparts.get(saved);
    boolean doubtful = counterpart.isLineDoubtful(position);
    String lost = "line of `" + counterpart.saved().label() + "` " + whyUnmatched(doubtful);
    if (record.fingerprint.absent()) {
      return;
    }
    if (record.spent[position]) {
      save.lose("a `{@once}` " + lost + ", so that it was said is set aside");
    } else if (record.drawn[position] > 0
        && doubtful
        && counterpart.row() >= 0
        && tables.hasOrder(counterpart.row())) {
      save.lose("a " + lost + ", so that it was said is forgotten");
    }
  }

  /** Does the work of {@link SavedUsageReader#presumeUsers}. */
  void presumeUsers() {
    for (int i = 0; i < records.size(); i++) {
      SavedUsage record = records.get(i);
      int row = counterparts.get(i).row();
      if (row >= 0
          && record.usedAt != Clock.NEVER
          && !record.usersKnown
          && branches.options(row).personal()) {
        suspects(counterparts.get(i))
            .forEach(actor -> state.history().presumeUse(row, actor, record.usedAt));
      }
    }
  }

  /**
   * Returns those who have answered a branch's block or, where that does not narrow it down,
   * everyone.
   */
  private List<Entity> suspects(BranchCounterpart branch) {
    List<Entity> everyone = new ArrayList<>(state.cast().actors().values());
    List<Entity> answered = new ArrayList<>();
    if (branch.hasSameName() && branch.saved().parent() < 0) {
      for (int event : tables.eventsOf(branch.row())) {
        for (Entity actor : everyone) {
          if (state.history().times(event, actor, null, null) > 0) {
            answered.add(actor);
          }
        }
      }
    }
    return answered.isEmpty() ? everyone : answered;
  }
}
