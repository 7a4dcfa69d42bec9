package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.choose.Verdict.Result;
import dev.narc.runtime.core.eval.RoleBindings;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SceneGroup;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.UnfinishedScripts;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Options.Scope;
import dev.narc.runtime.core.table.Rank;
import dev.narc.runtime.core.table.Scripts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Says whether a script that was broken off can be taken up again. Its header must hold, but for
 * what it has itself written, and its speakers must be able to speak. Its cooldown, its chance and
 * its takes play no part, since any of those could keep it unfinished for good.
 */
final class ResumeCheck {
  private final Layout layout;
  private final Scripts scripts;
  private final UnfinishedScripts unfinished;
  private final RoleBindings bindings;
  private final BranchScorer scorer;
  private final BranchChooser chooser;
  private final ScriptPrecheck precheck;

  /** The entrants of the contests that have been held while something was unfinished. */
  private int[][] entrants = {};

  private final List<ScriptProgress> waiting = new ArrayList<>();

  /** The position of the term, the step or the follow-up that kept the last script out. */
  private int detail;

  ResumeCheck(LineChooser lineChooser, ScriptPrecheck precheck) {
    this.layout = lineChooser.layout;
    this.scripts = layout.scripts();
    this.unfinished = lineChooser.state.unfinished();
    this.bindings = lineChooser.bindings;
    this.scorer = lineChooser.scorer;
    this.chooser = lineChooser.chooser;
    this.precheck = precheck;
  }

  /** Returns a branch's progress for the present speaker, if it has any. */
  @Nullable ScriptProgress progressOf(int branch, @Nullable ScriptProgress parent) {
    ScriptProgress progress =
        unfinished.isEmpty()
            ? null
            : unfinished.find(branch, once(branch), scorer.speaker(), parent);
    return progress != null && progress.running && layout.isOnceByItsLine(branch) ? null : progress;
  }

  /** Returns the best of a contest's unfinished scripts that fit, or null. */
  @Nullable ScriptProgress best(int contest, @Nullable ScriptProgress parent) {
    if (unfinished.isEmpty()) {
      return null;
    }
    ScriptProgress best = null;
    long bestStanding = -1;
    unfinished.findWaiting(scorer.speaker(), parent, waiting);
    for (int i = 0; i < waiting.size(); i++) {
      ScriptProgress each = waiting.get(i);
      // A reply is offered again, and never taken up without the player.
      int rank = isEntrant(each.branch, contest) && !scripts.isReply(each.branch) ? rank(each) : -1;
      long standing = rank < 0 ? -1 : chooser.standing(each.branch, rank, -1);
      if (standing > bestStanding) {
        best = each;
        bestStanding = standing;
      }
    }
    return best;
  }

  /** Returns a contest's scripts that wait to be taken up again by an actor. */
  List<ScriptProgress> waitingIn(int contest, Entity me, @Nullable ScriptProgress parent) {
    if (unfinished.isEmpty()) {
      return List.of();
    }
    List<ScriptProgress> found = new ArrayList<>();
    unfinished.findWaiting(me, parent, found);
    found.removeIf(each -> !isEntrant(each.branch, contest));
    return found;
  }

  private boolean isEntrant(int branch, int contest) {
    if (entrants.length == 0) {
      entrants = new int[scripts.contests()][];
    }
    if (entrants[contest] == null) {
      List<Integer> all = layout.entrants(contest);
      entrants[contest] = new int[all.size()];
      Arrays.setAll(entrants[contest], all::get);
    }
    return Arrays.binarySearch(entrants[contest], branch) >= 0;
  }

  /** Returns how well a script fits, which is negative if it does not. */
  int rank(ScriptProgress progress) {
    return result(progress) != Result.OUTRANKED
        ? -1
        : Rank.ofUnfinished(layout.branches().options(progress.branch), hasSameRoles(progress));
  }

  /** Scores a script in full. One that fits is outranked, until more is known. */
  Verdict verdict(ScriptProgress progress) {
    Result result = result(progress);
    return new Verdict(progress.branch, result, detail, 0, 0, true);
  }

  private Result result(ScriptProgress progress) {
    int branch = progress.branch;
    detail = 0;
    if (progress.running) {
      return progress.started ? Result.USED_UP : Result.CLAIMED;
    } else if (!bindings.fills(layout.branches().roles(branch))) {
      return Result.NEEDS_ROLE;
    }
    int term = scorer.failingTerm(branch, progress, false);
    if (term >= 0) {
      detail = term;
      return Result.FAILED_TERM;
    }
    boolean goesOn = hasSameRoles(progress) && (progress.atMenu || followUpToEnter(progress) >= 0);
    Result outcome = goesOn ? Result.CHOSEN : precheck.outcomeOfSpeakers(branch);
    if (outcome != Result.CHOSEN) {
      detail = precheck.step();
      return outcome;
    }
    int blocked = blockedFollowUp(progress, goesOn);
    detail = Math.max(0, blocked);
    return blocked < 0 ? Result.OUTRANKED : Result.FOLLOW_UP_BLOCKED;
  }

  /** Returns the follow-up in which a script stopped, unless that is spent or in use, or -1. */
  int followUpToEnter(ScriptProgress progress) {
    int branch = progress.followUp;
    Entity me = Entity.present(progress.followUpFor);
    if (branch < 0 || branch >= layout.branches().size() || me == null) {
      return -1;
    }
    ScriptProgress own = unfinished.find(branch, once(branch), me, progress);
    if (own != null) {
      return own.running ? -1 : branch;
    }
    return scorer.isTaken(branch, me) ? -1 : branch;
  }

  /**
   * Returns a follow-up at which the script would only be broken off again, or -1. A script that
   * starts afresh may take other follow-ups, so only a muted speaker holds it back.
   */
  private int blockedFollowUp(ScriptProgress script, boolean goesOn) {
    Entity me = scorer.speaker();
    Entity speaker = bindings.speaker();
    SceneGroup group = bindings.group();
    long stamp = bindings.stamp();
    int blocked = -1;
    for (ScriptProgress at = script; blocked < 0 && at != null && followUpToEnter(at) >= 0; ) {
      int branch = at.followUp;
      Entity next = goesOn ? Objects.requireNonNull(at.followUpFor) : me;
      at = unfinished.find(branch, once(branch), Objects.requireNonNull(at.followUpFor), at);
      bindings.restore(next, bindings.listener(), group, stamp);
      bindings.forgetTests();
      scorer.turnTo(next, group);
      Result outcome =
          at != null && (at.atMenu || followUpToEnter(at) >= 0)
              ? Result.CHOSEN
              : precheck.outcomeOfSpeakers(branch);
      boolean stale =
          scripts.of(branch).manner().rechecks() && scorer.failingTerm(branch, at, false) >= 0;
      blocked =
          outcome == Result.MUTED || (goesOn && (stale || outcome != Result.CHOSEN)) ? branch : -1;
    }
    bindings.restore(speaker, bindings.listener(), group, stamp);
    scorer.turnTo(me, group);
    return blocked;
  }

  private boolean hasSameRoles(ScriptProgress progress) {
    return progress.hasRoles(scorer.speaker(), bindings.listener(), bindings.arguments());
  }

  private Scope once(int branch) {
    return layout.onceScope(branch);
  }
}
