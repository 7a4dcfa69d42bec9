package dev.narc.runtime.speech;

import dev.narc.runtime.eval.Casting;
import dev.narc.runtime.speech.Verdict.Result;
import dev.narc.runtime.state.Dice;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Gathering;
import dev.narc.runtime.table.Branches;
import dev.narc.runtime.table.Script.Kind;
import dev.narc.runtime.table.Script.Step;
import java.util.List;
import java.util.Objects;

/**
 * Reads a script through without playing it, to see whether each line has a speaker and a take.
 *
 * <p>What a line's calls would give can depend on the actions above it, so below the first action
 * only its cards and its roles are looked at.
 */
final class Rehearsal {
  private final Speech speech;

  private final Branches branches;
  private final Casting casting;
  private int step;

  /** Whether the judge has been turned to some line's speaker, and must be turned back. */
  private boolean turned;

  Rehearsal(Speech speech) {
    this.speech = speech;

    this.branches = speech.layout.branches();
    this.casting = speech.casting;
  }

  /** Returns {@code CHOSEN} if nothing is in the way, and otherwise what is. */
  Result outcome(int branch) {
    return outcome(branch, true);
  }

  /** Returns {@code CHOSEN} if each line has a speaker, whether or not it has a take. */
  Result outcomeOfSpeakers(int branch) {
    return outcome(branch, false);
  }

  private Result outcome(int branch, boolean needsTakes) {
    Entity me = casting.speaker();
    if (branches.isSolo(branch) && me != null && !me.isMuted()) {
      return Result.CHOSEN;
    }
    Gathering gathering = casting.gathering();
    long stamp = casting.stamp();
    turned = false;
    Result outcome = readThrough(speech.layout.scripts().of(branch).steps(), needsTakes);
    casting.restore(me, casting.listener(), gathering, stamp);
    if (turned) {
      speech.judge.turnTo(Objects.requireNonNull(me), gathering);
    }
    return outcome;
  }

  /** Returns the step at which the last rehearsal stopped. */
  int step() {
    return step;
  }

  private Result readThrough(List<Step> steps, boolean needsTakes) {
    boolean exact = true;
    for (step = 0; step < steps.size(); step++) {
      Step next = steps.get(step);
      exact &= next.kind() != Kind.ACT;
      if (next.kind() == Kind.AS || next.kind() == Kind.SPEAK) {
        Entity actor = speech.evaluator.entity(next.node());
        if (actor == null) {
          return Result.NEEDS_ACTOR;
        } else if (next.kind() == Kind.AS) {
          casting.recast(actor, casting.listener());
        } else if (actor.isMuted()) {
          return Result.MUTED;
        } else if (needsTakes && !hasTake(next.pool(), actor, exact)) {
          return Result.NO_TAKE;
        }
      }
    }
    return Result.CHOSEN;
  }

  private boolean hasTake(int pool, Entity speaker, boolean exact) {
    if (branches.isEndless(pool)) {
      return true;
    }
    Dice dice = speech.state.dice();
    long luck = dice.luck();
    dice.turnTo(luck, step);
    boolean found = speech.hasTake(pool, speaker, exact);
    dice.returnTo(luck);
    turned = true;
    return found;
  }
}
