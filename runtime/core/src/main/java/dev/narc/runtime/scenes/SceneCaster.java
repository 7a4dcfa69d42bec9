package dev.narc.runtime.scenes;

import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.core.choose.Ranking;
import dev.narc.runtime.core.choose.Ranking.Trial;
import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.choose.Verdict;
import dev.narc.runtime.core.choose.Verdict.Result;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Cast;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Declarations.Parameter;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.scenes.PointTable.Role;
import dev.narc.runtime.scenes.PointTable.Scene;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the scene that a point would play, and its cast. It changes nothing.
 *
 * <p>Roles are filled one at a time. A term that fails without reading an empty role fails for
 * every way of filling the rest, so most castings are never tried.
 */
final class SceneCaster {
  private final Branches branches;
  private final Cast cast;
  private final ScriptChooser scriptChooser;
  private final Evaluator evaluator;
  private final Dice dice;
  private final Presence presence;
  private final Ranking ranking = new Ranking();
  private final Ranking.Attempt castable = this::tryScene;
  private @Nullable PlacedPoint choosingAt;

  /** For each scene that has been tried, who fills its roles just now. */
  private final IdentityHashMap<Scene, ArgumentValues> castings = new IdentityHashMap<>();

  /** The shortest cooldown that stood in the way of the last search. */
  private long cooling;

  private boolean speechless;

  /** What stopped the casting that got furthest, if reasons are wanted. */
  private @Nullable Verdict trouble;

  private int furthest = Integer.MAX_VALUE;

  SceneCaster(
      Branches branches,
      State state,
      ScriptChooser scriptChooser,
      Evaluator evaluator,
      Presence presence) {
    this.presence = presence;
    this.branches = branches;
    this.cast = state.cast();
    this.scriptChooser = scriptChooser;
    this.evaluator = evaluator;
    this.dice = state.dice();
  }

  /** Returns the scene that wins. All of one visit's searches have the same luck. */
  @Nullable Scene choose(PlacedPoint point) {
    dice.returnTo(point.luck);
    evaluator.takeDrifted();
    cooling = Long.MAX_VALUE;
    speechless = false;
    choosingAt = point;
    ranking.clear();
    for (int i = 0; i < point.plan.pool.size(); i++) {
      // Whether a `once each` is unfinished depends on its cast, so any `once` is first tried as if
      // it were.
      rank(i, scriptChooser.mayBeUnfinished(point.plan.pool.get(i).branch()));
    }
    int winner = ranking.takeFirst(castable);
    return winner < 0 ? null : point.plan.pool.get(winner / 2);
  }

  /** A candidate is twice a position in the pool, and one more if it is ranked as unfinished. */
  private void rank(int position, boolean unfinished) {
    int branch = Objects.requireNonNull(choosingAt).plan.pool.get(position).branch();
    long tier = -2L * branches.options(branch).priority() + (unfinished ? 1 : 0);
    ranking.add(
        2 * position + (unfinished ? 1 : 0), (tier << 32) + dice.tie(branches.key(branch), 0));
  }

  private Trial tryScene(int candidate) {
    PlacedPoint point = Objects.requireNonNull(choosingAt);
    Scene scene = point.plan.pool.get(candidate / 2);
    if (!casts(scene, point)) {
      return Trial.PASSED_OVER;
    } else if (candidate % 2 == 1 && !scriptChooser.isUnfinished(scene.branch())) {
      rank(candidate / 2, false);
      return Trial.PASSED_OVER;
    }
    return Trial.TAKEN;
  }

  /** Returns how long it is until a cooldown ends that kept a scene out of the last choice. */
  long cooling() {
    return cooling;
  }

  /** Whether the last choice read something that time alone can change. */
  boolean drifts() {
    return evaluator.takeDrifted() || speechless;
  }

  /** Returns the raised signal of a scene that has just been chosen. */
  RaisedSignal raised(Scene scene, PlacedPoint point) {
    ArgumentValues roles = bindings(scene);
    RaisedSignal raised =
        new RaisedSignal(point.plan.kind.event(), lead(scene, point), second(scene), roles.copy());
    raised.holdAt(point);
    return raised;
  }

  /** Scores every scene of a point. Those that fit are outranked. */
  List<SceneVerdict> explain(PlacedPoint point) {
    dice.returnTo(point.luck);
    List<SceneVerdict> sceneVerdicts = new ArrayList<>();
    for (Scene scene : point.plan.pool) {
      furthest = -1;
      trouble = null;

      boolean fits = casts(scene, point);
      Verdict verdict =
          fits || trouble == null
              ? verdict(scene, fits ? Result.OUTRANKED : Result.UNCAST, 0)
              : trouble;
      sceneVerdicts.add(new SceneVerdict(scene, verdict, bindings(scene).copy()));
    }
    furthest = Integer.MAX_VALUE;
    return sceneVerdicts;
  }

  private boolean casts(Scene scene, PlacedPoint point) {
    ArgumentValues roles = bindings(scene);
    for (int role = 0; role < scene.roles().size(); role++) {
      roles.put(role, 0, null);
    }
    if (point.occupants.isEmpty()) {
      return false;
    }
    // What closes a branch to all does not depend on the cast, so any occupant can stand in.
    Entity anyone = point.occupants.get(0);
    scriptChooser.tryOut(roles, point, anyone, anyone);
    if (!branches.options(scene.branch()).personal() && scriptChooser.isClosed(scene.branch())) {
      noteCooldown(scene);
      trouble = furthest < 0 ? scriptChooser.explainClosed(scene.branch()) : null;
      return false;
    }
    return fill(scene, point, roles, 0);
  }

  private boolean fill(Scene scene, PlacedPoint point, ArgumentValues roles, int role) {
    Entity me = scene.required() == 0 ? point.occupants.get(0) : roles.actor(0);
    scriptChooser.tryOut(roles, point, me, second(scene));
    int refuted = scriptChooser.refutedTerm(scene.branch());
    if (refuted >= 0) {
      note(2 * role, scene, Result.FAILED_TERM, refuted);
      return false;
    }
    if (role == scene.required()) {
      return complete(scene, point, roles);
    }
    note(2 * role + 1, scene, Result.UNCAST, role);
    for (int i = 0; i < point.occupants.size(); i++) {
      if (suits(point.occupants.get(i), scene, role, point)) {
        roles.put(role, 0, point.occupants.get(i));
        if (fill(scene, point, roles, role + 1)) {
          return true;
        }
        roles.put(role, 0, null);
      }
    }
    return false;
  }

  private boolean complete(Scene scene, PlacedPoint point, ArgumentValues roles) {
    if (scriptChooser.isUnfinished(scene.branch())) {
      // Where it goes on from depends on its whole cast.
      fillOptionalRoles(scene, point, roles);
      scriptChooser.tryOut(roles, point, lead(scene, point), second(scene));
    }
    if (scriptChooser.fits(scene.branch())) {
      fillOptionalRoles(scene, point, roles);
      return true;
    }
    noteCooldown(scene);
    // It may lack a take only until a concept that it calls has cooled down.
    speechless |= !scriptChooser.isClosed(scene.branch());
    if (furthest <= 2 * scene.required()) {
      furthest = 2 * scene.required() + 1;
      trouble = scriptChooser.verdict(scene.branch(), null);
    }
    for (int role = scene.required(); role < scene.roles().size(); role++) {
      roles.put(role, 0, null);
    }
    return false;
  }

  private void fillOptionalRoles(Scene scene, PlacedPoint point, ArgumentValues roles) {
    for (int role = scene.required(); role < scene.roles().size(); role++) {
      for (int i = 0; i < point.occupants.size() && roles.actor(role) == null; i++) {
        if (suits(point.occupants.get(i), scene, role, point)) {
          roles.put(role, 0, point.occupants.get(i));
        }
      }
    }
  }

  private boolean suits(Entity actor, Scene scene, int position, PlacedPoint point) {
    ArgumentValues roles = bindings(scene);
    for (int earlier = 0; earlier < position; earlier++) {
      if (roles.actor(earlier) == actor) {
        return false;
      }
    }
    Role role = scene.roles().get(position);
    return !actor.isMuted()
        && !presence.of(actor).isEngaged()
        && switch (role.source()) {
          case FREE -> true;
          case SLOT ->
              point.plan.hasSlot(role.name())
                  ? point.slotOf(actor).equals(role.name())
                  : actor.carries(cast.tag(role.name()));
          case TAG -> actor.carries(cast.tag(role.name()));
          case ACTOR -> actor.name().equals(role.name());
        };
  }

  private Entity lead(Scene scene, PlacedPoint point) {
    Entity first = scene.required() == 0 ? null : bindings(scene).actor(0);
    return first != null ? first : point.occupants.get(0);
  }

  private @Nullable Entity second(Scene scene) {
    return scene.required() > 0 && scene.roles().size() > 1 ? bindings(scene).actor(1) : null;
  }

  private ArgumentValues bindings(Scene scene) {
    ArgumentValues roles = castings.get(scene);
    if (roles == null) {
      List<Parameter> parameters = new ArrayList<>();
      scene.roles().forEach(role -> parameters.add(new Parameter(role.name(), Type.ACTOR)));
      roles = ArgumentValues.of(parameters);
      castings.put(scene, roles);
    }
    return roles;
  }

  private void noteCooldown(Scene scene) {
    long left = scriptChooser.cooldownLeft(scene.branch());
    cooling = left > 0 ? Math.min(cooling, left) : cooling;
  }

  private void note(int progress, Scene scene, Result outcome, int detail) {
    if (progress > furthest) {
      furthest = progress;
      trouble = verdict(scene, outcome, detail);
    }
  }

  private static Verdict verdict(Scene scene, Result outcome, int detail) {
    return new Verdict(scene.branch(), outcome, detail);
  }
}
