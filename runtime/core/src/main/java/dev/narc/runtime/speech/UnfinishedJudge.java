package dev.narc.runtime.speech;

import dev.narc.runtime.eval.Casting;
import dev.narc.runtime.speech.Verdict.Result;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Gathering;
import dev.narc.runtime.state.Progress;
import dev.narc.runtime.state.Unfinished;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Options.Scope;
import dev.narc.runtime.table.Rank;
import dev.narc.runtime.table.Scripts;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Says whether a script that was broken off can be taken up again. Its header must hold, but for
 * what it has itself written, and its speakers must be able to speak. Its cooldown, its chance and
 * its takes play no part, since any of those could keep it unfinished for good.
 */
final class UnfinishedJudge {
  private final Layout layout;
  private final Scripts scripts;
  private final Unfinished unfinished;
  private final Casting casting;
  private final Judge judge;
  private final Chooser chooser;
  private final Rehearsal rehearsal;

  /** The entrants of the contests that have been held while something was unfinished. */
  private final Map<Integer, List<Integer>> entrants = new HashMap<>();

  UnfinishedJudge(Speech speech, Rehearsal rehearsal) {
    this.layout = speech.layout;
    this.scripts = layout.scripts();
    this.unfinished = speech.state.unfinished();
    this.casting = speech.casting;
    this.judge = speech.judge;
    this.chooser = speech.chooser;
    this.rehearsal = rehearsal;
  }

  /** Returns a branch's progress for the present speaker, if it has any. */
  @Nullable Progress progressOf(int branch, @Nullable Progress parent) {
    Progress progress =
        unfinished.isEmpty()
            ? null
            : unfinished.find(branch, once(branch), judge.speaker(), parent);
    return progress != null && progress.running && layout.isOnceByItsLine(branch) ? null : progress;
  }

  /** Returns the best of a contest's unfinished scripts that fit, or null. */
  @Nullable Progress best(int contest, @Nullable Progress parent) {
    if (unfinished.isEmpty()) {
      return null;
    }
    Progress best = null;
    long bestStanding = -1;
    for (Progress each : waitingIn(contest, judge.speaker(), parent)) {
      int rank = rank(each);
      long standing = rank < 0 ? -1 : chooser.standing(each.branch, rank, -1);
      if (standing > bestStanding) {
        best = each;
        bestStanding = standing;
      }
    }
    return best;
  }

  /** Returns a contest's scripts that wait to be taken up again by an actor. */
  List<Progress> waitingIn(int contest, Entity me, @Nullable Progress parent) {
    if (unfinished.isEmpty()) {
      return List.of();
    }
    List<Progress> waiting = unfinished.waitingFor(me, parent);
    waiting.removeIf(each -> !isEntrant(each.branch, contest));
    return waiting;
  }

  private boolean isEntrant(int branch, int contest) {
    return Collections.binarySearch(entrants.computeIfAbsent(contest, layout::entrants), branch)
        >= 0;
  }

  /** Returns how well a script fits, which is negative if it does not. */
  int rank(Progress progress) {
    return verdict(progress).result() != Result.OUTRANKED
        ? -1
        : Rank.ofUnfinished(layout.branches().options(progress.branch), hasSameRoles(progress));
  }

  /** Judges a script in full. One that fits is outranked, until more is known. */
  Verdict verdict(Progress progress) {
    int branch = progress.branch;
    if (progress.running) {
      return verdict(branch, progress.started ? Result.USED_UP : Result.CLAIMED, 0);
    } else if (!casting.fills(layout.branches().roles(branch))) {
      return verdict(branch, Result.NEEDS_ROLE, 0);
    }
    int term = judge.failingTerm(branch, progress, false);
    if (term >= 0) {
      return verdict(branch, Result.FAILED_TERM, term);
    }
    boolean goesOn = hasSameRoles(progress) && followUpToEnter(progress) >= 0;
    Result outcome = goesOn ? Result.CHOSEN : rehearsal.outcomeOfSpeakers(branch);
    if (outcome != Result.CHOSEN) {
      return verdict(branch, outcome, rehearsal.step());
    }
    int blocked = blockedFollowUp(progress, goesOn);
    return verdict(
        branch, blocked < 0 ? Result.OUTRANKED : Result.FOLLOW_UP_BLOCKED, Math.max(0, blocked));
  }

  private static Verdict verdict(int branch, Result outcome, int detail) {
    return new Verdict(branch, outcome, detail, 0, 0, true);
  }

  /** Returns the follow-up in which a script stopped, unless that is spent or in use, or -1. */
  int followUpToEnter(Progress progress) {
    int branch = progress.followUp;
    Entity me = Entity.present(progress.followUpFor);
    if (branch < 0 || branch >= layout.branches().size() || me == null) {
      return -1;
    }
    Progress own = unfinished.find(branch, once(branch), me, progress);
    if (own != null) {
      return own.running ? -1 : branch;
    }
    return judge.isTaken(branch, me) ? -1 : branch;
  }

  /**
   * Returns a follow-up at which the script would only be broken off again, or -1. A script that
   * starts afresh may take other follow-ups, so only a muted speaker holds it back.
   */
  private int blockedFollowUp(Progress script, boolean goesOn) {
    Entity me = judge.speaker();
    Entity speaker = casting.speaker();
    Gathering gathering = casting.gathering();
    long stamp = casting.stamp();
    int blocked = -1;
    for (Progress at = script; blocked < 0 && at != null && followUpToEnter(at) >= 0; ) {
      int branch = at.followUp;
      Entity next = goesOn ? Objects.requireNonNull(at.followUpFor) : me;
      at = unfinished.find(branch, once(branch), Objects.requireNonNull(at.followUpFor), at);
      casting.restore(next, casting.listener(), gathering, stamp);
      casting.forgetTests();
      judge.turnTo(next, gathering);
      Result outcome =
          at != null && followUpToEnter(at) >= 0
              ? Result.CHOSEN
              : rehearsal.outcomeOfSpeakers(branch);
      boolean stale =
          scripts.of(branch).manner().rechecks() && judge.failingTerm(branch, at, false) >= 0;
      blocked =
          outcome == Result.MUTED || (goesOn && (stale || outcome != Result.CHOSEN)) ? branch : -1;
    }
    casting.restore(speaker, casting.listener(), gathering, stamp);
    judge.turnTo(me, gathering);
    return blocked;
  }

  private boolean hasSameRoles(Progress progress) {
    return progress.hasRoles(judge.speaker(), casting.listener(), casting.arguments());
  }

  private Scope once(int branch) {
    return layout.onceScope(branch);
  }
}
