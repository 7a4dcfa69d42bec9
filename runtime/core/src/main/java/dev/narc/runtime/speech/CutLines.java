package dev.narc.runtime.speech;

import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.History;
import dev.narc.runtime.table.Branches;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.LineRef;
import dev.narc.runtime.table.Options.Scope;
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
  private final Ledger ledger;
  private final History history;
  private final Dealer dealer;

  CutLines(Workings workings, Dealer dealer) {
    this.layout = workings.layout();
    this.branches = layout.branches();
    this.ledger = workings.ledger();
    this.history = workings.state().history();
    this.dealer = dealer;
  }

  /** Whether any part of an utterance is for once. */
  boolean isForOnce(Utterance said) {
    for (int i = 0; i < said.size(); i++) {
      if (isForOnce(said.part(i))) {
        return true;
      }
    }
    return false;
  }

  boolean isForOnce(Utterance.Part part) {
    return branches.options(part.branch()).once() != Scope.NOBODY
        || (!branches.isPlain(part.branch())
            && part.line() >= 0
            && layout.lines().marks(part.line()).once());
  }

  void giveBack(List<LineRef> parts, Entity speaker) {
    ledger.undoTo(0);
    for (LineRef part : parts) {
      int line = branches.firstLine(part.branch()) + part.position();
      if (part.position() >= 0 && layout.lines().marks(line).once() && ledger.isSpent(line)) {
        ledger.unspend(line);
        dealer
            .decks(part.branch())
            .add(part.branch(), part.position(), layout.lines().marks(line).weight());
        returned.add(part);
      }
      giveBackBranch(part, speaker);
    }
    ledger.commit();
  }

  /** One with {@code each} and with actions stays used: whose actions have run is not kept. */
  private void giveBackBranch(LineRef part, Entity speaker) {
    int branch = part.branch();
    Scope once = branches.options(branch).once();
    if (once == Scope.EVERYONE) {
      ledger.setUsedAt(branch, Clock.NEVER);
      returned.add(new LineRef(branch, -1));
    }
    if (once == Scope.EVERYONE || (once == Scope.SPEAKER && branches.actions(branch) < 0)) {
      history.eraseUse(branch, speaker);
      dealer.putBack(branch, part.position());
    }
  }

  /** Notes that a part has been said, and returns whether it had come back from a cut. */
  boolean takeBack(Utterance.Part part) {
    if (returned.isEmpty()) {
      return false;
    }
    int position = part.line() - branches.firstLine(part.branch());
    boolean line = part.line() >= 0 && returned.remove(new LineRef(part.branch(), position));
    return returned.remove(new LineRef(part.branch(), -1)) || line;
  }
}
