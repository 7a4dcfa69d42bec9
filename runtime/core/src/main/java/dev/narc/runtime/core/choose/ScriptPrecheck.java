package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.choose.Verdict.Result;
import dev.narc.runtime.core.eval.RoleBindings;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SceneGroup;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Script;
import dev.narc.runtime.core.table.Script.Kind;
import dev.narc.runtime.core.table.Script.Step;
import java.util.List;
import java.util.Objects;

/**
 * Reads a script through without playing it, to see whether each line has a speaker and a take.
 *
 * <p>What a line's calls would give can depend on the actions above it, so below the first action
 * only its cards and its roles are looked at.
 */
final class ScriptPrecheck {
  private final LineChooser lineChooser;

  private final Branches branches;
  private final RoleBindings bindings;
  private int step;

  /** Whether the scorer has been turned to some line's speaker, and must be turned back. */
  private boolean turned;

  ScriptPrecheck(LineChooser lineChooser) {
    this.lineChooser = lineChooser;

    this.branches = lineChooser.layout.branches();
    this.bindings = lineChooser.bindings;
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
    Entity me = bindings.speaker();
    if (branches.isSolo(branch) && me != null && !me.isMuted()) {
      return Result.CHOSEN;
    }
    SceneGroup group = bindings.group();
    long stamp = bindings.stamp();
    turned = false;
    Result outcome = readThrough(lineChooser.layout.scripts().of(branch), needsTakes);
    bindings.restore(me, bindings.listener(), group, stamp);
    if (turned) {
      lineChooser.scorer.turnTo(Objects.requireNonNull(me), group);
    }
    return outcome;
  }

  /** Returns the step at which the last precheck stopped. */
  int step() {
    return step;
  }

  private Result readThrough(Script script, boolean needsTakes) {
    List<Step> steps = script.steps();
    lineChooser.state.work().add(steps.size());
    boolean exact = true;
    for (step = 0; step < steps.size(); step++) {
      Step next = steps.get(step);
      exact &= next.kind() != Kind.ACT;
      // A line that may be skipped keeps no branch out, but a reply cannot do without its words.
      boolean skipped =
          (step > 0 || !script.menuRole().reply()) && lineChooser.isConditional(next.pool(), exact);
      if (next.kind() == Kind.AS || (next.kind() == Kind.SPEAK && !skipped)) {
        Entity actor = lineChooser.evaluator.entity(next.node());
        if (actor == null) {
          return Result.NEEDS_ACTOR;
        } else if (next.kind() == Kind.AS) {
          bindings.recast(actor, bindings.listener());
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
    Dice dice = lineChooser.state.dice();
    long luck = dice.luck();
    dice.turnTo(luck, step);
    boolean found = lineChooser.hasTake(pool, speaker, exact);
    dice.returnTo(luck);
    turned = true;
    return found;
  }
}
