package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.EventHistory;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.HeaderTerm;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.Options;

/**
 * Remembers the branches that cannot fit until something new is seen: scripts that are spent, and
 * branches that wait for a {@code seen}. Nearly all of a long story is one or the other. They are
 * kept as a bit each, for the same runs of branches that the index sifts at once.
 */
final class ClosedBeats {
  private final Layout layout;
  private final EventHistory history;
  private final UsageLedger ledger;

  /**
   * By the position in the index at which a run starts, its bits, and the history's count of first
   * times when they were found.
   */
  private final long[] bits;

  private final int[] foundAt;

  ClosedBeats(Layout layout, EventHistory history, UsageLedger ledger) {
    this.layout = layout;
    this.history = history;
    this.ledger = ledger;
    this.bits = new long[layout.index().positions()];
    this.foundAt = new int[bits.length];
  }

  /**
   * Returns a bit for each branch that is known to be closed, in the run that starts at a position.
   */
  long at(int position) {
    if (history.hasTrialEvents()) {
      return 0;
    }
    if (foundAt[position] != history.firstTimes()) {
      foundAt[position] = history.firstTimes();
      bits[position] = 0;
    }
    return bits[position];
  }

  /** Looks at a branch of that run that has been found not to fit. */
  void note(int position, long bit, int branch) {
    if (!history.hasTrialEvents() && (isSpent(branch) || waitsForSeen(branch))) {
      bits[position] |= bit;
    }
  }

  /** A concept's branch is left out, since it comes back when its line is cut. */
  private boolean isSpent(int branch) {
    return layout.scripts().isScript(branch)
        && layout.branches().options(branch).once() == Options.Scope.EVERYONE
        && ledger.usedAt(branch) != Clock.NEVER;
  }

  private boolean waitsForSeen(int branch) {
    Branches branches = layout.branches();
    Code code = layout.code();
    for (int i = 0; i < branches.termCount(branch); i++) {
      int term = branches.term(branches.firstTerm(branch) + i);
      int node = HeaderTerm.operand(term);
      if (HeaderTerm.kind(term) == HeaderTerm.TEST
          && code.op(node) == Op.SEEN
          && !history.hasHappened(code.operand(node, 0))) {
        return true;
      }
    }
    return false;
  }
}
