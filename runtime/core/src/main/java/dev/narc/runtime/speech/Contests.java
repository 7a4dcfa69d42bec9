package dev.narc.runtime.speech;

import dev.narc.runtime.speech.Ranking.Trial;
import dev.narc.runtime.speech.Verdict.Result;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Gathering;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.Progress;
import dev.narc.runtime.state.State;
import dev.narc.runtime.state.Tuple;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Options;
import dev.narc.runtime.table.Options.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among scripts, with the judge and the chooser that concepts have.
 *
 * <p>A script that is chosen may never get to speak, so choosing uses nothing up. The script claims
 * its branch, which keeps a {@code once} from being chosen again, and uses it when something
 * starts. A {@code once} that has started is judged by its {@link Progress} until it has finished.
 */
public final class Contests {
  private final Speech speech;
  private final Layout layout;
  private final State state;
  private final Judge judge;
  private final Ledger ledger;
  private final Rehearsal rehearsal;
  private final UnfinishedJudge unfinished;
  private final Ranking runnersUp = new Ranking();
  private final Ranking.Attempt playable = this::tryScript;

  /** For the choice under way, the progress of the branch that it follows up. */
  private @Nullable Progress parent;

  /**
   * The unfinished script that wins the choice under way unless a more important one fits, or -1.
   */
  private int rival;

  public Contests(Speech speech) {
    this.speech = speech;
    this.layout = speech.layout;
    this.state = speech.state;
    this.judge = speech.judge;
    this.ledger = speech.ledger;
    this.rehearsal = new Rehearsal(speech);
    this.unfinished = new UnfinishedJudge(speech, rehearsal);
  }

  public Trace trace() {
    return speech.trace();
  }

  /** Casts the roles for the questions that follow, until any fact changes. */
  public void cast(Occasion occasion, Entity me) {
    speech.reset();
    speech.casting.answer(occasion, me);
    judge.turnTo(me, occasion.gathering());
  }

  /** Likewise, for a scene that has not started. Its gathering must have a member. */
  public void tryOut(Tuple roles, Gathering gathering, @Nullable Entity me, @Nullable Entity you) {
    speech.reset();
    speech.casting.tryOut(roles, gathering, me, you);
    judge.turnTo(me != null ? me : gathering.members().get(0), gathering);
  }

  /** Likewise, for an exchange or a trigger that has not started. */
  public void tryOut(Tuple arguments, Entity me, Entity you) {
    speech.reset();
    speech.casting.tryOut(arguments, null, me, you);
    judge.turnTo(me, null);
  }

  /** Whether a branch fits and could be played. */
  public boolean fits(int branch) {
    Progress progress = unfinished.progressOf(branch, null);
    return progress != null
        ? unfinished.rank(progress) >= 0
        : judge.rank(branch) >= 0 && rehearsal.outcome(branch) == Result.CHOSEN;
  }

  /** Whether a script could be unfinished for some actor. */
  public boolean mayBeUnfinished(int branch) {
    return !state.unfinished().isEmpty() && layout.onceScope(branch) != Scope.NOBODY;
  }

  /** Returns the scripts of an event that an actor could take up again. */
  public List<Progress> unfinishedIn(int event, Entity me) {
    return unfinished.waitingIn(event, me, null);
  }

  /** Whether a script was broken off, and waits to be taken up again. */
  public boolean isUnfinished(int branch) {
    Progress progress = unfinished.progressOf(branch, null);
    return progress != null && !progress.running;
  }

  /** Whether something other than its terms keeps a branch from fitting. */
  public boolean isClosed(int branch) {
    return !isUnfinished(branch)
        && judge.obstacle(branch, layout.branches().options(branch)) != null;
  }

  public Verdict explainClosed(int branch) {
    return judge.verdictBeyondTerms(branch, 0);
  }

  public long cooldownLeft(int branch) {
    return judge.cooldownLeft(branch, layout.branches().options(branch));
  }

  /** Returns the position of a term that fails whoever fills the roles that are empty, or -1. */
  public int refutedTerm(int branch) {
    return judge.failingTerm(branch, unfinished.progressOf(branch, null), true);
  }

  /**
   * Returns the best branch that fits and could be played, or -1.
   *
   * @param parent the progress of the branch that the contest follows up, if that is kept
   */
  public int best(int contest, @Nullable Progress parent) {
    Progress begun = unfinished.best(contest, parent);
    this.parent = parent;
    rival = begun == null ? -1 : begun.branch;
    int fresh = speech.chooser.choose(contest, runnersUp, playable);
    return fresh >= 0 ? fresh : rival;
  }

  private Trial tryScript(int branch) {
    if (rival >= 0 && priority(branch) >= priority(rival)) {
      return Trial.GIVEN_UP;
    }
    // One that has progress has been judged by that.
    Result outcome =
        unfinished.progressOf(branch, parent) == null ? rehearsal.outcome(branch) : Result.USED_UP;
    if (outcome == Result.NO_TAKE && layout.branches().options(branch).isFinal()) {
      rival = -1;
      return Trial.GIVEN_UP;
    }
    return outcome == Result.CHOSEN ? Trial.TAKEN : Trial.PASSED_OVER;
  }

  private int priority(int branch) {
    return layout.branches().options(branch).priority();
  }

  /**
   * Returns the best follow-up that only a muted speaker keeps out and that is not fleeting, or -1.
   */
  public int bestMuted(int contest, Progress parent) {
    for (int branch : layout.entrants(contest)) {
      Progress progress = unfinished.progressOf(branch, parent);
      Result outcome = progress == null ? null : unfinished.verdict(progress).result();
      if (outcome == Result.MUTED || outcome == Result.FOLLOW_UP_BLOCKED) {
        return branch;
      }
    }
    return speech.chooser.choose(
        contest,
        runnersUp,
        branch ->
            !layout.scripts().of(branch).manner().fleeting()
                    && rehearsal.outcome(branch) == Result.MUTED
                ? Trial.TAKEN
                : Trial.PASSED_OVER);
  }

  /** Returns the follow-up that a script with the same roles as before goes on with, or -1. */
  public int followUpToEnter(Progress progress) {
    return unfinished.followUpToEnter(progress);
  }

  /** Returns how well a branch fits, which is negative if it does not. */
  public int rank(int branch) {
    Progress progress = unfinished.progressOf(branch, null);
    return progress == null ? judge.rank(branch) : unfinished.rank(progress);
  }

  /** Returns the position of the first term of a branch that does not hold, or -1. */
  public int failingTerm(int branch, @Nullable Progress progress) {
    return judge.failingTerm(branch, progress, false);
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
    if (layout.branches().options(branch).remembersUser()) {
      state.history().recordUse(branch, me);
    }
  }

  /** Judges a branch in full, by its header and its script. One that fits is outranked. */
  public Verdict verdict(int branch, @Nullable Progress parent) {
    Progress progress = unfinished.progressOf(branch, parent);
    Verdict verdict = progress == null ? judge.verdict(branch) : unfinished.verdict(progress);
    if (progress != null || verdict.result() != Result.OUTRANKED) {
      return verdict;
    }
    Result played = rehearsal.outcome(branch);
    return played == Result.CHOSEN ? verdict : verdict.as(played, rehearsal.step());
  }
}
