package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.patch.Fingerprinter;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SaveSection;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Writes the sections of a save that hold the {@link UsageLedger}. {@link SavedUsageReader} reads
 * them. Each lists the {@linkplain DescribedBranches described rows}, and then the branches that
 * the tables lack and the world carries along.
 */
public final class SavedUsageWriter {
  /** About what a fingerprint takes, and each of its lines, so that their buffer seldom grows. */
  private static final int FINGERPRINT_BYTES = 16;

  private static final int LINE_BYTES = 8;

  private final LineChooser lineChooser;
  private final Layout layout;
  private final UsageLedger ledger;
  private final State state;
  private final List<SavedUsage> absent;

  public SavedUsageWriter(LineChooser lineChooser) {
    this.lineChooser = lineChooser;
    this.layout = lineChooser.layout;
    this.ledger = lineChooser.ledger;
    this.state = lineChooser.state;
    this.absent = lineChooser.absent;
  }

  /**
   * Writes the sections. Later ones may refer to branches that were used, and to those named here.
   */
  public void write(SaveWriter save, Collection<Integer> inUse) {
    ledger.undoTo(0);
    Fingerprinter tables = new Fingerprinter(layout);
    int[] rows = new DescribedBranches(lineChooser, tables).rows(inUse);
    save.numberBranches(rows, layout.branches().size(), absent.size());
    SavedRowWriter rowWriter = new SavedRowWriter(lineChooser, tables, save);
    writeDescriptions(rows, rowWriter, save);
    writeStates(rows, rowWriter, save);
    writeLastChoices(save);
    if (!lineChooser.cutLines.returned.isEmpty()) {
      save.open(SaveSection.RETURNED_LINES);
      save.lines(lineChooser.cutLines.returned);
    }
  }

  /** Writes what other tables know the branches by, and the rows by which these tables do. */
  private void writeDescriptions(int[] rows, SavedRowWriter rowWriter, SaveWriter save) {
    Encoder index = save.open(SaveSection.ROWS).natural(rows.length);
    int next = 0;
    int lineCount = 0;
    for (int row : rows) {
      index.natural(row - next);
      next = row + 1;
      lineCount += layout.branches().lineCount(row);
    }

    int start = save.open(SaveSection.FINGERPRINTS).natural(rows.length + absent.size()).size();
    save.out().reserve(FINGERPRINT_BYTES * rows.length + LINE_BYTES * lineCount);
    for (int row : rows) {
      rowWriter.writeFingerprint(row);
    }
    index.natural(save.out().size() - start);
    absent.forEach(record -> record.writeFingerprint(save));

    Encoder details = save.open(SaveSection.BRANCH_DETAILS);
    for (int row : rows) {
      rowWriter.writeDetails(row);
    }
    index.natural(details.size());
    absent.forEach(record -> record.writeDetails(details));
  }

  private void writeStates(int[] rows, SavedRowWriter rowWriter, SaveWriter save) {
    boolean[] hasUser = new boolean[layout.branches().size() + absent.size()];
    for (Entity actor : state.cast().actors().values()) {
      state.history().usedBy(actor).forEach(number -> hasUser[number] = true);
    }
    save.open(SaveSection.BRANCH_STATE);
    for (int row : rows) {
      rowWriter.writeState(row, hasUser[row]);
      int followUps = layout.scripts().isScript(row) ? layout.scripts().of(row).followUps() : -1;
      save.branch(followUps < 0 ? -1 : ledger.lastBranch(followUps));
    }
    for (SavedUsage record : absent) {
      record.writeState(save);
      save.branch(-1);
    }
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
