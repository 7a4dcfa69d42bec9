package dev.narc.runtime.scenes;

import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.choose.Verdict;
import dev.narc.runtime.core.choose.Verdict.Result;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.table.Branches;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says for a tool why each of a point's scenes could or could not play. It fills the roles one at a
 * time and in order, as a reader would, and reports what stopped the cast that got furthest.
 */
final class SceneExplainer {
  private final Branches branches;
  private final Dice dice;
  private final ScriptChooser scriptChooser;
  private final SceneRoles roles;
  private @Nullable Verdict trouble;

  /** Twice the roles that were filled, and one more if the terms held for them. */
  private int furthest;

  SceneExplainer(Branches branches, Dice dice, ScriptChooser scriptChooser, SceneRoles roles) {
    this.branches = branches;
    this.dice = dice;
    this.scriptChooser = scriptChooser;
    this.roles = roles;
  }

  /** Scores every scene of a point. Those that fit are outranked. */
  List<SceneVerdict> explain(PlacedPoint point) {
    dice.returnTo(point.luck);
    roles.turnTo(point);
    List<SceneVerdict> verdicts = new ArrayList<>();
    for (PooledScene scene : point.plan.pool) {
      furthest = -1;
      trouble = null;
      int cast = point.occupants.isEmpty() ? CastSearch.NONE : firstCast(scene);
      boolean fits = cast != CastSearch.NONE;
      Verdict verdict =
          fits || trouble == null
              ? new Verdict(scene.branch, fits ? Result.OUTRANKED : Result.UNCAST, 0)
              : trouble;
      ArgumentValues actors =
          fits
              ? roles.arguments(roles.withOptionalRoles(cast)).copy()
              : ArgumentValues.of(scene.arguments.parameters());
      verdicts.add(new SceneVerdict(scene.scene, verdict, actors));
    }
    return verdicts;
  }

  private int firstCast(PooledScene scene) {
    roles.turnTo(scene);
    if (!branches.options(scene.branch).personal() && scriptChooser.isClosed(scene.branch)) {
      trouble = scriptChooser.explainClosed(scene.branch);
      return CastSearch.NONE;
    }
    return fill(scene, 0, Casts.EMPTY, 0);
  }

  private int fill(PooledScene scene, int role, int cast, int used) {
    roles.tryOut(cast);
    int refuted = scriptChooser.refutedTerm(scene.branch);
    if (refuted >= 0) {
      note(2 * role, scene, Result.FAILED_TERM, refuted);
      return CastSearch.NONE;
    } else if (role == scene.scene.required()) {
      return fits(scene, cast) ? cast : CastSearch.NONE;
    }
    note(2 * role + 1, scene, Result.UNCAST, role);
    int found = CastSearch.NONE;
    for (int left = roles.candidates(role) & ~used;
        left != 0 && found == CastSearch.NONE;
        left &= left - 1) {
      int occupant = Integer.numberOfTrailingZeros(left);
      found = fill(scene, role + 1, Casts.with(cast, role, occupant), used | (1 << occupant));
    }
    return found;
  }

  private boolean fits(PooledScene scene, int cast) {
    if (scriptChooser.isUnfinished(scene.branch)) {
      roles.tryOut(roles.withOptionalRoles(cast));
    }
    roles.forgetTryOut();
    boolean fits = scriptChooser.fits(scene.branch);
    if (!fits && furthest <= 2 * scene.scene.required()) {
      furthest = 2 * scene.scene.required() + 1;
      trouble = scriptChooser.verdict(scene.branch, null);
    }
    return fits;
  }

  private void note(int progress, PooledScene scene, Result result, int detail) {
    if (progress > furthest) {
      furthest = progress;
      trouble = new Verdict(scene.branch, result, detail);
    }
  }
}
