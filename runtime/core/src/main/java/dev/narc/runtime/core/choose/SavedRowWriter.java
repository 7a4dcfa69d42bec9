package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.patch.Fingerprinter;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.core.table.BranchIdentities;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Options;

/**
 * Writes a row in the format of {@link SavedUsage}, straight from the tables and the ledger. A save
 * can describe every row of the tables, so this makes no object for one.
 */
final class SavedRowWriter {
  private final LineChooser lineChooser;
  private final Layout layout;
  private final Branches branches;
  private final Fingerprinter tables;
  private final SaveWriter save;
  private final Encoder spelling = new Encoder();

  /** The number among the save's names of the last label, which a script's pools share. */
  private int label;

  SavedRowWriter(LineChooser lineChooser, Fingerprinter tables, SaveWriter save) {
    this.lineChooser = lineChooser;
    this.layout = lineChooser.layout;
    this.branches = layout.branches();
    this.tables = tables;
    this.save = save;
  }

  /** Writes a row's fingerprint. Rows must come in rising order. */
  void writeFingerprint(int row) {
    BranchIdentities identities = layout.identities();
    save.branch(layout.scripts().parent(row));
    Encoder out = save.out().int32(identities.name(row)).int32(identities.content(row));
    out.string(identities.pinned(row)).natural(branches.lineCount(row));
    for (int line = branches.firstLine(row), end = branches.firstLine(row + 1);
        line < end;
        line++) {
      layout.lines().spellId(line, branches.idPrefix(row), spelling.clear());
      out.int32(spelling.checksum()).int32(layout.lines().digest(line));
    }
    if (layout.sources() == null) {
      save.name(tables.label(row));
    } else {
      if (!layout.scripts().isPool(row)) {
        tables.spellLabel(row, spelling.clear());
        label = save.addName(spelling);
      }
      out.optional(label);
    }
  }

  void writeDetails(int row) {
    Encoder out = save.out().flag(/* absent */ false).flag(layout.actions().areKnown());
    if (layout.actions().areKnown()) {
      SavedUsage.writeActions(tables.actions(row), out.flag(tables.isLimited(row)));
      for (int line = branches.firstLine(row), end = branches.firstLine(row + 1);
          line < end;
          line++) {
        out.flag(layout.lines().isPinned(line));
      }
    }
  }

  /** Writes a row's state. {@code hasUser} is whether the history names anyone who used it. */
  void writeState(int row, boolean hasUser) {
    UsageLedger ledger = lineChooser.ledger;
    Options options = branches.options(row);
    boolean dealt = ledger.isDealt(row);
    save.time(ledger.usedAt(row));
    Encoder out = save.out().flag(options.personal() || (options.remembersUser() && hasUser));
    out.flag(dealt);
    if (dealt) {
      out.optional(ledger.lastLine(row));
      Decks decks = lineChooser.dealer.decks(row);
      for (int position = 0, count = branches.lineCount(row); position < count; position++) {
        out.natural(decks.fullCards(row, position) - (int) decks.cardsOf(row, position));
        out.flag(ledger.isSpent(branches.firstLine(row) + position));
      }
    }
  }
}
