package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.patch.BranchFingerprint;
import dev.narc.runtime.core.patch.Fingerprinter;
import dev.narc.runtime.core.patch.SimilarBranches;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.SaveSection;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.Scripts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes the sections of a save that hold the {@link UsageLedger}. {@link SavedUsageReader} reads
 * them.
 *
 * <p>A branch that has any state is described with its pools, its follow-ups, its namesakes and its
 * look-alikes, used or not. Without those, a branch that was deleted would be taken for one of
 * them.
 */
public final class SavedUsageWriter {
  private final LineChooser lineChooser;
  private final Layout layout;
  private final Branches branches;
  private final Scripts scripts;
  private final UsageLedger ledger;
  private final State state;
  private final LineDealer dealer;
  private final Fingerprinter tables;
  private final Map<Integer, BranchFingerprint> taken = new HashMap<>();

  public SavedUsageWriter(LineChooser lineChooser) {
    this.lineChooser = lineChooser;
    this.layout = lineChooser.layout;
    this.branches = layout.branches();
    this.scripts = layout.scripts();
    this.ledger = lineChooser.ledger;
    this.state = lineChooser.state;
    this.dealer = lineChooser.dealer;
    this.tables = new Fingerprinter(layout);
  }

  /**
   * Writes the sections. Later ones may refer to branches that were used, and to those named here.
   */
  public void write(SaveWriter save, Collection<Integer> inUse) {
    ledger.undoTo(0);
    List<Integer> numbers = numbersToDescribe(inUse);
    List<BranchFingerprint> fingerprints = fingerprints(numbers);
    Set<Integer> withUsers = new HashSet<>();
    state
        .cast()
        .actors()
        .values()
        .forEach(actor -> withUsers.addAll(state.history().usedBy(actor)));
    List<SavedUsage> records = new ArrayList<>();
    for (int number : numbers) {
      save.addBranch(number);
      records.add(record(number, fingerprints.get(records.size()), withUsers.contains(number)));
    }
    save.open(SaveSection.FINGERPRINTS)
        .list(records, (record, out) -> record.writeFingerprint(save));
    Encoder details = save.open(SaveSection.BRANCH_DETAILS);
    records.forEach(record -> record.writeDetails(details));
    save.open(SaveSection.BRANCH_STATE);
    for (int i = 0; i < numbers.size(); i++) {
      int row = numbers.get(i);
      records.get(i).writeState(save);
      int followUps =
          row < branches.size() && scripts.isScript(row) ? scripts.of(row).followUps() : -1;
      save.branch(followUps < 0 ? -1 : ledger.lastBranch(followUps));
    }
    writeLastChoices(save);
    if (!lineChooser.cutLines.returned.isEmpty()) {
      save.open(SaveSection.RETURNED_LINES);
      save.lines(lineChooser.cutLines.returned);
    }
  }

  private List<Integer> numbersToDescribe(Collection<Integer> inUse) {
    Set<Integer> names = new HashSet<>();
    inUse.forEach(number -> names.add(nameOfRoot(number)));
    lineChooser.cutLines.returned.forEach(line -> names.add(nameOfRoot(line.branch())));
    for (int contest = 0; contest < scripts.contests(); contest++) {
      if (ledger.lastBranch(contest) >= 0) {
        names.add(nameOfRoot(ledger.lastBranch(contest)));
      }
    }
    for (int number = 0; number < branches.size() + lineChooser.absent.size(); number++) {
      if (number >= branches.size()
          || ledger.usedAt(number) != Clock.NEVER
          || ledger.isDealt(number)) {
        names.add(nameOfRoot(number));
      }
    }
    SimilarBranches lookAlikes = new SimilarBranches(tables, fingerprints(withRootNames(names)));
    for (int row = 0; row < branches.size(); row++) {
      if (!names.contains(nameOfRoot(row)) && lookAlikes.includes(row)) {
        names.add(nameOfRoot(row));
      }
    }
    return withRootNames(names);
  }

  private List<Integer> withRootNames(Set<Integer> names) {
    List<Integer> numbers = new ArrayList<>();
    for (int number = 0; number < branches.size() + lineChooser.absent.size(); number++) {
      if (names.contains(nameOfRoot(number))) {
        numbers.add(number);
      }
    }
    return numbers;
  }

  private int nameOfRoot(int number) {
    if (number < branches.size()) {
      return layout.identities().name(scripts.root(number));
    }
    BranchFingerprint absent = fingerprint(number);
    return absent.parent() < 0 ? absent.identity().name() : nameOfRoot(absent.parent());
  }

  private BranchFingerprint fingerprint(int number) {
    return number < branches.size()
        ? taken.computeIfAbsent(number, tables::of)
        : lineChooser.absent.get(number - branches.size()).fingerprint;
  }

  /** Returns fingerprints whose parents are positions among them. */
  private List<BranchFingerprint> fingerprints(List<Integer> numbers) {
    List<BranchFingerprint> fingerprints = new ArrayList<>();
    for (int number : numbers) {
      BranchFingerprint each = fingerprint(number);
      int parent = each.parent() < 0 ? -1 : Collections.binarySearch(numbers, each.parent());
      fingerprints.add(each.placed(parent, each.absent()));
    }
    return fingerprints;
  }

  private SavedUsage record(int number, BranchFingerprint fingerprint, boolean hasUser) {
    if (number >= branches.size()) {
      return lineChooser.absent.get(number - branches.size()).with(fingerprint);
    }
    SavedUsage record = new SavedUsage(fingerprint);
    Options options = branches.options(number);
    record.usedAt = ledger.usedAt(number);
    record.usersKnown = options.personal() || (options.remembersUser() && hasUser);
    record.dealt = ledger.isDealt(number);
    record.lastLine = ledger.lastLine(number);
    Decks decks = dealer.decks(number);
    for (int position = 0; record.dealt && position < record.drawn.length; position++) {
      record.drawn[position] =
          (int) (decks.fullCards(number, position) - decks.cardsOf(number, position));
      record.spent[position] = ledger.isSpent(branches.firstLine(number) + position);
    }
    return record;
  }

  private void writeLastChoices(SaveWriter save) {
    List<Integer> events = new ArrayList<>();
    for (int event = 0; event < layout.names().events().size(); event++) {
      if (ledger.lastBranch(event) >= 0) {
        events.add(event);
      }
    }
    save.out().natural(events.size());
    for (int event : events) {
      save.name(state.history().name(event));
      save.branch(ledger.lastBranch(event));
    }
  }
}
