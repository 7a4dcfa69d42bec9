package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.choose.Ranking.Trial;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.state.TagSet;
import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.BranchIndex;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.RangeFork;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Walks a contest's index for the branches whose headers fit.
 *
 * <p>Each has a standing: its rank, then whether it was not the contest's last choice, then a roll
 * of the dice. That is a total order, so the winner does not depend on the order of the walk.
 */
final class BranchChooser {
  private final Branches branches;
  private final BranchIndex index;
  private final BranchScorer scorer;
  private final UsageLedger ledger;
  private final Dice dice;
  private final WorkMeter work;
  private final LineDraft draft;

  private final Evaluator evaluator;

  /** Only a project that reads {@code seen} has this. */
  private final @Nullable ClosedBeats closed;

  private final IntConsumer descend = this::descend;

  private int lastChoice;
  private int best;
  private long bestStanding;

  /** The least rank that is still worth a look. */
  private int leastRank;

  /** Where every fitting branch goes but the one that was tried, if all are wanted. */
  private @Nullable Ranking ranking;

  private int tried;

  BranchChooser(
      Layout layout,
      Evaluator evaluator,
      UsageLedger ledger,
      State state,
      LineDraft draft,
      BranchScorer scorer) {
    this.branches = layout.branches();
    this.index = layout.index();
    this.scorer = scorer;
    this.evaluator = evaluator;
    this.ledger = ledger;
    this.dice = state.dice();
    this.work = state.work();
    this.closed =
        layout.code().uses(Op.SEEN) ? new ClosedBeats(layout, state.history(), ledger) : null;
    this.draft = draft;
  }

  /**
   * Returns the best branch that fits and that an attempt takes, or -1. The first one mostly is
   * taken, so it is found by skipping whatever cannot beat the best so far, and the others are
   * ranked only at need.
   */
  int choose(int contest, Ranking runnersUp, Ranking.Attempt attempt) {
    search(contest, null);
    int first = best;
    Trial trial = first < 0 ? Trial.GIVEN_UP : attempt.tryCandidate(first);
    if (trial != Trial.PASSED_OVER) {
      return trial == Trial.TAKEN ? first : -1;
    }
    runnersUp.clear();
    tried = first;
    search(contest, runnersUp);
    return runnersUp.takeFirst(attempt);
  }

  private void search(int contest, @Nullable Ranking into) {
    work.charge(WorkMeter.CONTEST);
    ranking = into;
    lastChoice = ledger.lastBranch(contest);
    best = -1;
    bestStanding = -1;
    leastRank = 0;
    visit(index.root(contest));
  }

  private void visit(int node) {
    work.charge(index.branchCount(node));

    // Deeper branches have more terms, so going down first raises the least rank soonest.
    if (index.groupCount(node) > 0) {
      followTags(node);
    }
    for (int number = index.firstFork(node); number < index.endFork(node); number++) {
      RangeFork fork = index.fork(number);
      double value = evaluator.measure(fork.subject());
      if (!Double.isNaN(value)) {
        fork.follow(value, descend);
      }
    }
    for (int from = 0, count = index.branchCount(node); from < count; from += Long.SIZE) {
      long open = closed == null ? -1 : ~closed.at(index.firstPosition(node) + from);
      for (long kept = open == 0 ? 0 : index.sift(node, from, scorer.absent()) & open;
          kept != 0;
          kept &= kept - 1) {
        int branch = index.branch(node, from + Long.numberOfTrailingZeros(kept));
        if (branches.ceiling(branch) < leastRank) {
          return;
        }
        int rank = scorer.rankSifted(branch);
        if (rank >= leastRank) {
          enter(branch, rank);
        } else if (rank < 0 && closed != null) {
          closed.note(index.firstPosition(node) + from, kept & -kept, branch);
        }
      }
    }
  }

  private void followTags(int node) {
    TagSet around = scorer.around;
    for (int i = 0; i < around.usedCount(); i++) {
      int group = index.group(node, around.used(i));
      int carried = group < 0 ? 0 : index.mask(group) & around.word(around.used(i));
      for (; carried != 0; carried &= carried - 1) {
        descend(index.child(group, carried));
      }
    }
  }

  private void descend(int child) {
    if (index.ceiling(child) >= leastRank) {
      visit(child);
    }
  }

  private void enter(int branch, int rank) {
    long standing = standing(branch, rank, lastChoice);
    if (ranking != null) {
      if (branch != tried) {
        ranking.add(branch, standing);
      }
    } else if (standing > bestStanding || (standing == bestStanding && branch < best)) {
      best = branch;
      bestStanding = standing;
      leastRank = rank;
    }
  }

  long standing(int branch, int rank, int chosenLast) {
    boolean yields = branch == chosenLast && !branches.options(branch).uniform();
    return (long) rank << 32
        | (yields ? 0 : 1L << 31)
        | dice.tie(branches.key(branch), draft.size());
  }
}
