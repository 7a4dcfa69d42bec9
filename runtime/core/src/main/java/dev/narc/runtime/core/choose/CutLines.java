package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.EventHistory;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.LineRef;
import dev.narc.runtime.core.table.Marks;
import dev.narc.runtime.core.table.Options.Scope;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Gives back what was for once in a line that was cut, so that it can still be heard. Its actions
 * have run, so they are left out when it is said again.
 */
final class CutLines {
  /** The {@code {@once}} lines that came back, and with no position the {@code once} branches. */
  final Set<LineRef> returned = new LinkedHashSet<>();

  private final Layout layout;
  private final Branches branches;
  private final UsageLedger ledger;
  private final EventHistory history;
  private final LineDealer dealer;
  private final List<SavedUsage> absent;

  CutLines(
      Layout layout,
      EventHistory history,
      UsageLedger ledger,
      LineDealer dealer,
      List<SavedUsage> absent) {
    this.absent = absent;
    this.layout = layout;
    this.branches = layout.branches();
    this.ledger = ledger;
    this.history = history;
    this.dealer = dealer;
  }

  /**
   * Returns the lines of a draft that are for once or in a branch that is, and with no position
   * each branch that is once for everyone.
   */
  List<LineRef> onceParts(LineDraft said) {
    List<LineRef> parts = List.of();
    for (int i = 0; i < said.size(); i++) {
      LineDraft.Part part = said.part(i);
      if (isForOnce(part)) {
        parts = parts.isEmpty() ? new ArrayList<>() : parts;
        if (part.line() >= 0) {
          parts.add(new LineRef(part.branch(), part.line() - branches.firstLine(part.branch())));
        }
        if (branches.options(part.branch()).once() == Scope.EVERYONE) {
          parts.add(new LineRef(part.branch(), -1));
        }
      }
    }
    return parts;
  }

  boolean isForOnce(LineDraft.Part part) {
    return branches.options(part.branch()).once() != Scope.NOBODY
        || (!branches.isPlain(part.branch())
            && part.line() >= 0
            && layout.lines().marks(part.line()).once());
  }

  void giveBack(List<LineRef> parts, Entity speaker) {
    ledger.undoTo(0);
    for (LineRef part : parts) {
      if (part.branch() >= branches.size()) {
        giveBackAbsent(part);
      } else if (part.position() < 0) {
        giveBackBranch(part, speaker);
      } else {
        giveBackLine(part, speaker);
      }
    }
    ledger.commit();
  }

  private void giveBackBranch(LineRef part, Entity speaker) {
    ledger.setUsedAt(part.branch(), Clock.NEVER);
    history.eraseUse(part.branch(), speaker);
    returned.add(part);
  }

  private void giveBackLine(LineRef part, Entity speaker) {
    int branch = part.branch();
    int line = branches.firstLine(branch) + part.position();
    Marks marks = layout.lines().marks(line);
    if (marks.once() && ledger.isSpent(line)) {
      ledger.unspend(line);
      dealer.decks(branch).add(branch, part.position(), marks.weight());
      returned.add(part);
    } else {
      dealer.putBack(branch, part.position());
    }
    // A `once each` with actions stays used, since for whom they have run is not kept.
    if (branches.options(branch).once() == Scope.SPEAKER && branches.actions(branch) < 0) {
      history.eraseUse(branch, speaker);
    }
  }

  /** A reload that takes a line away while it is being said cuts it too. */
  private void giveBackAbsent(LineRef part) {
    SavedUsage record = absent.get(part.branch() - branches.size());
    if (part.position() < 0) {
      record.usedAt = Clock.NEVER;
      returned.add(part);
    } else if (record.spent[part.position()]) {
      record.spent[part.position()] = false;
      returned.add(part);
    } else {
      record.drawn[part.position()] = Math.max(0, record.drawn[part.position()] - 1);
    }
  }

  /** Notes that a part has been said, and returns whether it had come back from a cut. */
  boolean takeBack(LineDraft.Part part) {
    if (returned.isEmpty()) {
      return false;
    }
    int position = part.line() - branches.firstLine(part.branch());
    boolean line = part.line() >= 0 && returned.remove(new LineRef(part.branch(), position));
    return returned.remove(new LineRef(part.branch(), -1)) || line;
  }
}
