package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.choose.Ranking.Trial;
import dev.narc.runtime.core.choose.Verdict.Result;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.SceneGroup;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.Options.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among scripts, with the scorer and the chooser that concepts have.
 *
 * <p>A script that is chosen may never get to speak, so choosing uses nothing up. The script claims
 * its branch, which keeps a {@code once} from being chosen again, and uses it when something
 * starts. A {@code once} that has started is judged by its {@link ScriptProgress} until it has
 * finished.
 */
public final class ScriptChooser {
  private final LineChooser lineChooser;
  private final Layout layout;
  private final State state;
  private final BranchScorer scorer;
  private final UsageLedger ledger;
  private final ScriptPrecheck precheck;
  private final ResumeCheck unfinished;
  private final Ranking runnersUp = new Ranking();
  private final Ranking.Attempt playable = this::tryScript;

  /** For the choice under way, the progress of the branch that it follows up. */
  private @Nullable ScriptProgress parent;

  /**
   * The unfinished script that wins the choice under way unless a more important one fits, or -1.
   */
  private int rival;

  /**
   * The least priority that the last choice left open, since a {@code final} branch with no take
   * shuts out those below it.
   */
  int leastOpenPriority;

  public ScriptChooser(LineChooser lineChooser) {
    this.lineChooser = lineChooser;
    this.layout = lineChooser.layout;
    this.state = lineChooser.state;
    this.scorer = lineChooser.scorer;
    this.ledger = lineChooser.ledger;
    this.precheck = new ScriptPrecheck(lineChooser);
    this.unfinished = new ResumeCheck(lineChooser, precheck);
  }

  WorkMeter work() {
    return state.work();
  }

  public Trace trace() {
    return lineChooser.trace();
  }

  /** Casts the roles for the questions that follow, until any fact changes. */
  public void cast(RaisedSignal raised, Entity me) {
    lineChooser.reset();
    lineChooser.bindings.answer(raised, me);
    scorer.turnTo(me, raised.group());
  }

  /** Fills the roles of a scene that has not started. Its group must have a member. */
  public void tryOut(
      ArgumentValues roles, SceneGroup group, @Nullable Entity me, @Nullable Entity you) {
    lineChooser.reset();
    lineChooser.bindings.tryOut(roles, group, me, you);
    scorer.turnTo(me != null ? me : group.members().get(0), group);
  }

  /** Fills the roles of an exchange or a trigger that has not started. */
  public void tryOut(ArgumentValues arguments, Entity me, Entity you) {
    lineChooser.reset();
    lineChooser.bindings.tryOut(arguments, null, me, you);
    scorer.turnTo(me, null);
  }

  /** Whether a branch fits and could be played. */
  public boolean fits(int branch) {
    ScriptProgress progress = unfinished.progressOf(branch, null);
    return progress != null
        ? unfinished.rank(progress) >= 0
        : scorer.rank(branch) >= 0 && precheck.outcome(branch) == Result.CHOSEN;
  }

  /** Whether a script could be unfinished for some actor. */
  public boolean mayBeUnfinished(int branch) {
    return !state.unfinished().isEmpty() && layout.onceScope(branch) != Scope.NOBODY;
  }

  /** Returns the scripts of an event that an actor could take up again. */
  public List<ScriptProgress> unfinishedIn(int event, Entity me) {
    return unfinished.waitingIn(event, me, null);
  }

  /** Whether a script was broken off, and waits to be taken up again. */
  public boolean isUnfinished(int branch) {
    ScriptProgress progress = unfinished.progressOf(branch, null);
    return progress != null && !progress.running;
  }

  /** Whether something other than its terms keeps a branch from fitting. */
  public boolean isClosed(int branch) {
    return !isUnfinished(branch)
        && scorer.obstacle(branch, layout.branches().options(branch)) != null;
  }

  public Verdict explainClosed(int branch) {
    return scorer.verdictBeyondTerms(branch, 0);
  }

  public long cooldownLeft(int branch) {
    return scorer.cooldownLeft(branch, layout.branches().options(branch));
  }

  /** Returns the position of a term that fails whoever fills the roles that are empty, or -1. */
  public int refutedTerm(int branch) {
    return scorer.failingTerm(branch, unfinished.progressOf(branch, null), true);
  }

  /** Returns the first step of a script that lacks a speaker or a take, or -1. */
  public int blockedStep(int branch) {
    return precheck.outcome(branch) == Result.CHOSEN ? -1 : precheck.step();
  }

  /**
   * Returns the best branch that fits and could be played, or -1.
   *
   * @param parent the progress of the branch that the contest follows up, if that is kept
   */
  public int best(int contest, @Nullable ScriptProgress parent) {
    ScriptProgress begun = unfinished.best(contest, parent);
    this.parent = parent;
    rival = begun == null ? -1 : begun.branch;
    leastOpenPriority = Limits.LEAST_PRIORITY;
    int fresh = lineChooser.chooser.choose(contest, runnersUp, playable);
    return fresh >= 0 ? fresh : rival;
  }

  private Trial tryScript(int branch) {
    if (layout.scripts().isReply(branch)) {
      return Trial.PASSED_OVER;
    }
    if (rival >= 0 && priority(branch) >= priority(rival)) {
      return Trial.GIVEN_UP;
    }
    // One that has progress has been judged by that.
    Result outcome =
        unfinished.progressOf(branch, parent) == null ? precheck.outcome(branch) : Result.USED_UP;
    if (outcome == Result.NO_TAKE && layout.branches().options(branch).isFinal()) {
      rival = -1;
      leastOpenPriority = priority(branch);
      return Trial.GIVEN_UP;
    }
    return outcome == Result.CHOSEN ? Trial.TAKEN : Trial.PASSED_OVER;
  }

  private int priority(int branch) {
    return layout.branches().options(branch).priority();
  }

  /** Whether what {@link #best} has just returned is an unfinished script. */
  public boolean isTakenUp(int winner) {
    return winner >= 0 && winner == rival;
  }

  /**
   * Returns how a branch stands among those of its contest, which is negative unless it fits and
   * could be played.
   */
  public long standing(int branch, @Nullable ScriptProgress above) {
    ScriptProgress progress = unfinished.progressOf(branch, above);
    int rank = progress != null ? unfinished.rank(progress) : scorer.rank(branch);
    boolean fits = rank >= 0 && (progress != null || precheck.outcome(branch) == Result.CHOSEN);
    return fits ? lineChooser.chooser.standing(branch, rank, -1) : -1;
  }

  /** Whether a branch is for once, and has been spent or is running. */
  public boolean isUsedUp(int branch, @Nullable ScriptProgress above) {
    ScriptProgress progress = unfinished.progressOf(branch, above);
    return progress != null
        ? progress.running
        : scorer.isUsedUp(branch, layout.branches().options(branch));
  }

  /** Whether anyone has ever used a branch. */
  public boolean wasUsed(int branch) {
    return ledger.usedAt(branch) != Clock.NEVER;
  }

  /** Whether only a muted speaker keeps a reply that is not fleeting out of a contest. */
  public boolean hasMutedReply(int contest, ScriptProgress above) {
    boolean found = false;
    for (int branch : layout.scripts().inMenu(contest)) {
      found |=
          layout.scripts().isReply(branch)
              && !layout.scripts().of(branch).manner().fleeting()
              && verdict(branch, above).result() == Result.MUTED;
    }
    return found;
  }

  /**
   * Returns the best follow-up that only a muted speaker keeps out and that is not fleeting, or -1.
   */
  public int bestMuted(int contest, ScriptProgress parent) {
    for (int branch : layout.entrants(contest)) {
      ScriptProgress progress = unfinished.progressOf(branch, parent);
      Result outcome = progress == null ? null : unfinished.verdict(progress).result();
      if ((outcome == Result.MUTED || outcome == Result.FOLLOW_UP_BLOCKED)
          && !layout.scripts().isReply(branch)) {
        return branch;
      }
    }
    return lineChooser.chooser.choose(
        contest,
        runnersUp,
        branch ->
            !layout.scripts().of(branch).manner().fleeting()
                    && !layout.scripts().isReply(branch)
                    && precheck.outcome(branch) == Result.MUTED
                ? Trial.TAKEN
                : Trial.PASSED_OVER);
  }

  /** Returns the follow-up that a script with the same roles as before goes on with, or -1. */
  public int followUpToEnter(ScriptProgress progress) {
    return unfinished.followUpToEnter(progress);
  }

  /** Returns how well a branch fits, which is negative if it does not. */
  public int rank(int branch) {
    ScriptProgress progress = unfinished.progressOf(branch, null);
    return progress == null ? scorer.rank(branch) : unfinished.rank(progress);
  }

  /**
   * Returns the position of the first term that keeps a branch from {@link #fits fitting}, or -1.
   */
  public int failingTerm(int branch) {
    return failingTerm(branch, unfinished.progressOf(branch, null));
  }

  /** Returns the position of the first term of a branch that does not hold, or -1. */
  public int failingTerm(int branch, @Nullable ScriptProgress progress) {
    return scorer.failingTerm(branch, progress, false);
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
    lineChooser.recordUser(branch, me);
  }

  /** Counts a branch that has finished or is spent, if it has an id. */
  public void finish(int branch, @Nullable Entity me, @Nullable Entity you) {
    lineChooser.recordFinished(branch, me, you);
  }

  /**
   * Whether one term of a branch fails, and does so also without what a script has itself written.
   */
  public boolean fails(int branch, int position, @Nullable ScriptProgress progress) {
    return scorer.fails(branch, position, progress);
  }

  /** Scores a branch in full, by its header and its script. One that fits is outranked. */
  public Verdict verdict(int branch, @Nullable ScriptProgress parent) {
    ScriptProgress progress = unfinished.progressOf(branch, parent);
    Verdict verdict = progress == null ? scorer.verdict(branch) : unfinished.verdict(progress);
    if (progress != null || verdict.result() != Result.OUTRANKED) {
      return verdict;
    }
    Result played = precheck.outcome(branch);
    return played == Result.CHOSEN ? verdict : verdict.as(played, precheck.step());
  }
}
