package dev.narc.runtime.speech;

import dev.narc.runtime.speech.Explanation.Outcome;
import dev.narc.runtime.speech.Explanation.Verdict;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Gathering;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.State;
import dev.narc.runtime.state.Tuple;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Options;
import dev.narc.runtime.table.Options.Scope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among scripts, with the judge and the chooser that concepts have.
 *
 * <p>A script that is chosen may never get to speak, so choosing uses nothing up. The script claims
 * its branch, which keeps a {@code once} from being chosen again, and uses it when something
 * starts.
 */
public final class Contests {
  private final Speech speech;
  private final Layout layout;
  private final State state;
  private final Judge judge;
  private final Ledger ledger;
  private final Rehearsal rehearsal;
  private final Ranking runnersUp = new Ranking();

  public Contests(Speech speech) {
    this.speech = speech;
    this.layout = speech.workings.layout();
    this.state = speech.workings.state();
    this.judge = speech.judge;
    this.ledger = speech.workings.ledger();
    this.rehearsal = new Rehearsal(speech);
  }

  /** Casts the roles for the questions that follow, until any fact changes. */
  public void cast(Occasion occasion, Entity me) {
    speech.reset();
    speech.workings.casting().answer(occasion, me);
    judge.turnTo(me, occasion.gathering());
  }

  /** Likewise, for a scene that has not started. Its gathering must have a member. */
  public void tryOut(Tuple roles, Gathering gathering, @Nullable Entity me, @Nullable Entity you) {
    speech.reset();
    speech.workings.casting().tryOut(roles, gathering, me, you);
    judge.turnTo(me != null ? me : gathering.members().get(0), gathering);
  }

  /** Likewise, for an exchange or a trigger that has not started. */
  public void tryOut(Tuple arguments, Entity me, Entity you) {
    speech.reset();
    speech.workings.casting().tryOut(arguments, null, me, you);
    judge.turnTo(me, null);
  }

  /** Whether a branch fits and could be played. */
  public boolean fits(int branch) {
    return judge.rank(branch) >= 0 && rehearsal.outcome(branch) == Outcome.CHOSEN;
  }

  /** Whether something other than its terms keeps a branch from fitting. */
  public boolean isClosed(int branch) {
    return judge.obstacle(branch, layout.branches().options(branch)) < 0;
  }

  public Verdict explainClosed(int branch) {
    return speech.explainer.verdictBeyondTerms(branch, 0);
  }

  public long cooldownLeft(int branch) {
    return judge.cooldownLeft(branch, layout.branches().options(branch));
  }

  /** Returns the position of a term that fails whoever fills the roles that are empty, or -1. */
  public int refutedTerm(int branch) {
    return judge.refutedTerm(branch);
  }

  /** Returns the best branch that fits and could be played, or -1. */
  public int best(int contest) {
    int first = speech.chooser.best(contest);
    int branch = first;
    for (Outcome outcome;
        branch >= 0 && (outcome = rehearsal.outcome(branch)) != Outcome.CHOSEN; ) {
      if (outcome == Outcome.NO_TAKE && layout.branches().options(branch).isFinal()) {
        return -1;
      } else if (branch == first) {
        speech.chooser.rankAll(contest, runnersUp);
      }
      branch = runnersUp.nextBut(first);
    }
    return branch;
  }

  /** Returns how well a branch fits, which is negative if it does not. */
  public int rank(int branch) {
    return judge.rank(branch);
  }

  /** Returns the position of the first term of a branch that does not hold, or -1. */
  public int failingTerm(int branch) {
    return Math.max(-1, ~judge.countTerms(branch));
  }

  /** Notes a contest's winner, which will lose its next tie. */
  public void choose(int contest, int branch) {
    ledger.setLastBranch(contest, branch);
    ledger.commit();
  }

  /** Notes that one more script (1), or one fewer (-1), is about to use a branch. */
  public void claim(int branch, Entity me, int scripts) {
    Options options = layout.branches().options(branch);
    if (options.once() != Scope.NOBODY || options.cooldownScope() != Scope.NOBODY) {
      state.history().claim(branch, me, scripts);
      state.history().claim(branch, state.cast().world(), scripts);
    }
  }

  public void use(int branch, Entity me) {
    ledger.undoTo(0);
    ledger.setUsedAt(branch, state.clock().now());
    ledger.commit();
    if (layout.branches().options(branch).personal()) {
      state.history().recordUse(branch, me);
    }
  }

  /** Judges each of the branches in full. Those that fit have the outcome given. */
  public List<Verdict> explain(List<Integer> branches, Outcome ifFitting) {
    List<Verdict> verdicts = new ArrayList<>();
    for (int branch : branches) {
      Verdict verdict = speech.explainer.verdict(branch);
      if (verdict.outcome() == Outcome.OUTRANKED) {
        Outcome played = rehearsal.outcome(branch);
        verdict = verdict.as(played == Outcome.CHOSEN ? ifFitting : played, rehearsal.step());
      }
      verdicts.add(verdict);
    }
    return verdicts;
  }
}
