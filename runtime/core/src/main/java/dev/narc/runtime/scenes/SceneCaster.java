package dev.narc.runtime.scenes;

import dev.narc.runtime.core.choose.Ranking;
import dev.narc.runtime.core.choose.Ranking.Trial;
import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.StoryDuration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the scene that a point would play, and its cast. It changes nothing that a save holds.
 *
 * <p>A scene that did not fit is tried again only when that may have changed: when something that
 * it reads has been written, the point has other occupants, or its cooldown has ended. One whose
 * lines were looked at is tried after any change, so the work that is charged for lines is never
 * spared.
 */
final class SceneCaster {
  private final Branches branches;
  private final ScriptChooser scriptChooser;
  private final Evaluator evaluator;
  private final Dice dice;
  private final Clock clock;
  private final WorkMeter work;
  private final SceneChanges changes;
  private final SceneRoles roles;
  private final CastSearch search;
  private final Ranking ranking = new Ranking();
  private final Ranking.Attempt castable = this::tryScene;
  private @Nullable PlacedPoint choosingAt;
  private @Nullable PooledScene trying;

  /** The cast of the last scene that had one. */
  private int cast;

  /** Whether the scene that is being tried is unfinished for some occupant. */
  private boolean unfinished;

  /** Whether that scene fails for a reason that any change may remove. */
  private boolean unsure;

  /** When the first cooldown ends that has kept that scene out, and any scene of the choice. */
  private long sceneCooledAt;

  private long cooledAt;

  /** Whether a scene of the choice had a cast but for a line with nothing to say. */
  private boolean speechless;

  SceneCaster(
      Branches branches,
      State state,
      ScriptChooser scriptChooser,
      Evaluator evaluator,
      SceneRoles roles,
      SceneChanges changes) {
    this.branches = branches;
    this.scriptChooser = scriptChooser;
    this.evaluator = evaluator;
    this.dice = state.dice();
    this.clock = state.clock();
    this.work = state.work();
    this.changes = changes;
    this.roles = roles;
    this.search = new CastSearch(roles, this::blame, work);
  }

  /** Returns the scene that wins. All of one visit's searches have the same luck. */
  @Nullable PooledScene choose(PlacedPoint point) {
    dice.returnTo(point.luck);
    evaluator.takeDrifted();
    speechless = false;
    cooledAt = FailedScenes.FOR_GOOD;
    choosingAt = point;
    FailedScenes failed = point.failedScenes();
    int winner = -1;
    if (rankThoseDue(point, failed)) {
      winner = ranking.takeFirst(castable);
      failed.sumUp();
    }
    cooledAt = Math.min(cooledAt, failed.firstEnd());
    return winner < 0 ? null : point.plan.pool.get(winner / 2);
  }

  /** Returns how long it is until a cooldown ends that kept a scene out of the last choice. */
  long cooling() {
    return cooledAt == FailedScenes.FOR_GOOD ? Long.MAX_VALUE : cooledAt - clock.now();
  }

  /** Whether the last choice read something that time alone can change. */
  boolean drifts() {
    return evaluator.takeDrifted() || speechless;
  }

  /** Returns the raised signal of the scene that has just been chosen. */
  RaisedSignal raised() {
    return roles.raised(roles.withOptionalRoles(cast));
  }

  /** Ranks the scenes that may fit by now, and returns false if it is plain that none does. */
  private boolean rankThoseDue(PlacedPoint point, FailedScenes failed) {
    int available = roles.turnTo(point);
    boolean all = available != failed.available;
    long before = failed.chosenAt;
    failed.available = available;
    failed.chosenAt = changes.now();
    if (!all && point.plan.changedAt <= before && !failed.isAnyDue(clock.now())) {
      return false;
    }
    ranking.clear();
    work.add(point.plan.pool.size());
    for (int i = 0; i < point.plan.pool.size(); i++) {
      PooledScene scene = point.plan.pool.get(i);
      if (all || scene.changedAt > before || failed.until[i] <= clock.now()) {
        // Whether a `once each` is unfinished depends on its cast, so any `once` is first tried as
        // if it were.
        rank(i, scriptChooser.mayBeUnfinished(scene.branch));
      }
    }
    return true;
  }

  /** A candidate is twice a position in the pool, and one more if it is ranked as unfinished. */
  private void rank(int position, boolean asUnfinished) {
    int branch = Objects.requireNonNull(choosingAt).plan.pool.get(position).branch;
    long tier = -2L * branches.options(branch).priority() + (asUnfinished ? 1 : 0);
    ranking.add(
        2 * position + (asUnfinished ? 1 : 0), (tier << 32) + dice.tie(branches.key(branch), 0));
  }

  private Trial tryScene(int candidate) {
    PlacedPoint point = Objects.requireNonNull(choosingAt);
    int position = candidate / 2;
    PooledScene scene = point.plan.pool.get(position);
    trying = scene;
    unsure = false;
    sceneCooledAt = FailedScenes.FOR_GOOD;
    cast = point.occupants.isEmpty() ? CastSearch.NONE : firstCast(scene, point, position);
    if (cast == CastSearch.NONE) {
      point.failedScenes().until[position] = unsure ? FailedScenes.UNSURE : sceneCooledAt;
      cooledAt = Math.min(cooledAt, sceneCooledAt);
      return Trial.PASSED_OVER;
    } else if (candidate % 2 == 1 && !scriptChooser.isUnfinished(scene.branch)) {
      rank(position, false);
      return Trial.PASSED_OVER;
    }
    return Trial.TAKEN;
  }

  private int firstCast(PooledScene scene, PlacedPoint point, int position) {
    work.add(1 + branches.termCount(scene.branch));
    roles.turnTo(scene);
    boolean personal = branches.options(scene.branch).personal();
    // What closes a branch to all does not depend on the cast, so any occupant can stand in.
    if (!personal && scriptChooser.isClosed(scene.branch)) {
      noteCooldown(scene);
      return CastSearch.NONE;
    }
    unfinished = scriptChooser.isUnfinished(scene.branch);
    if (personal && scriptChooser.mayBeUnfinished(scene.branch)) {
      work.add(point.occupants.size());
      for (int i = 1; i < point.occupants.size() && !unfinished; i++) {
        roles.tryOutStandIn(i);
        unfinished = scriptChooser.isUnfinished(scene.branch);
      }
    }
    unsure = unfinished || scene.header.isUnwatched();
    roles.tryOut(Casts.EMPTY);
    if (scriptChooser.refutedTerm(scene.branch) >= 0) {
      return CastSearch.NONE;
    }
    // The terms of an unfinished script may hold only without its own writes, which no table shows.
    return unfinished
        ? search.firstJudged(scene)
        : search.first(scene, point.failedScenes().refuted, position);
  }

  /** Judges a whole cast of the scene that is being tried, as a {@link CastSearch.Judge}. */
  private int blame(int tried) {
    PooledScene scene = Objects.requireNonNull(trying);
    int me = CodeReads.ME & scene.allRoles();
    work.add(1 + branches.termCount(scene.branch));
    roles.tryOut(tried);
    // Which occupant is `me` decides whether a `once each` is judged as unfinished.
    int always = unfinished && branches.options(scene.branch).personal() ? me : 0;
    int term = scriptChooser.failingTerm(scene.branch);
    if (term >= 0) {
      return always | scene.header.rolesOf(term);
    }
    if (scriptChooser.isClosed(scene.branch)) {
      noteCooldown(scene);
      return me;
    }
    boolean goesOn = scriptChooser.isUnfinished(scene.branch);
    if (goesOn) {
      // Where it goes on from depends on its whole cast.
      roles.tryOut(roles.withOptionalRoles(tried));
    }
    roles.forgetTryOut();
    int step = goesOn ? -1 : scriptChooser.blockedStep(scene.branch);
    if (step < 0 && scriptChooser.fits(scene.branch)) {
      return CastSearch.FITS;
    }
    // It may lack a take only until a concept that it calls has cooled down.
    speechless = true;
    unsure = true;
    return step < 0 ? scene.allRoles() : always | scene.rolesOfStep(step);
  }

  private void noteCooldown(PooledScene scene) {
    long left = scriptChooser.cooldownLeft(scene.branch);
    unsure |= StoryDuration.is(left);
    sceneCooledAt = left > 0 ? Math.min(sceneCooledAt, clock.now() + left) : sceneCooledAt;
  }
}
