package dev.narc.runtime.scene;

import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.speech.Contests;
import dev.narc.runtime.speech.Ranking;
import dev.narc.runtime.speech.Ranking.Trial;
import dev.narc.runtime.speech.Verdict;
import dev.narc.runtime.speech.Verdict.Result;
import dev.narc.runtime.state.Cast;
import dev.narc.runtime.state.Dice;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.State;
import dev.narc.runtime.state.Tuple;
import dev.narc.runtime.table.Branches;
import dev.narc.runtime.table.Declarations.Parameter;
import dev.narc.runtime.table.Points.Role;
import dev.narc.runtime.table.Points.Scene;
import dev.narc.runtime.table.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the scene that a spot would play, and its cast. It changes nothing.
 *
 * <p>Roles are filled one at a time. A term that fails without reading an empty role fails for
 * every way of filling the rest, so most castings are never tried.
 */
final class Auditions {
  private final Branches branches;
  private final Cast cast;
  private final Contests contests;
  private final Evaluator evaluator;
  private final Dice dice;
  private final Presence presence;
  private final Ranking ranking = new Ranking();
  private final Ranking.Attempt castable = this::tryScene;
  private @Nullable Spot choosingAt;

  /** For each scene that has been tried, who fills its roles just now. */
  private final IdentityHashMap<Scene, Tuple> castings = new IdentityHashMap<>();

  /** The shortest cooldown that stood in the way of the last search. */
  private long cooling;

  private boolean speechless;

  /** What stopped the casting that got furthest, if reasons are wanted. */
  private @Nullable Verdict trouble;

  private int furthest = Integer.MAX_VALUE;

  Auditions(
      Branches branches, State state, Contests contests, Evaluator evaluator, Presence presence) {
    this.presence = presence;
    this.branches = branches;
    this.cast = state.cast();
    this.contests = contests;
    this.evaluator = evaluator;
    this.dice = state.dice();
  }

  /** Returns the scene that wins. All of one visit's searches have the same luck. */
  @Nullable Scene choose(Spot spot) {
    dice.returnTo(spot.luck);
    evaluator.takeDrifted();
    cooling = Long.MAX_VALUE;
    speechless = false;
    choosingAt = spot;
    ranking.clear();
    for (int i = 0; i < spot.plan.pool.size(); i++) {
      // Whether a `once each` is unfinished depends on its cast, so any `once` is first tried as if
      // it were.
      rank(i, contests.mayBeUnfinished(spot.plan.pool.get(i).branch()));
    }
    int winner = ranking.takeFirst(castable);
    return winner < 0 ? null : spot.plan.pool.get(winner / 2);
  }

  /** A candidate is twice a position in the pool, and one more if it is ranked as unfinished. */
  private void rank(int position, boolean unfinished) {
    int branch = Objects.requireNonNull(choosingAt).plan.pool.get(position).branch();
    long tier = -2L * branches.options(branch).priority() + (unfinished ? 1 : 0);
    ranking.add(
        2 * position + (unfinished ? 1 : 0), (tier << 32) + dice.tie(branches.key(branch), 0));
  }

  private Trial tryScene(int candidate) {
    Spot spot = Objects.requireNonNull(choosingAt);
    Scene scene = spot.plan.pool.get(candidate / 2);
    if (!casts(scene, spot)) {
      return Trial.PASSED_OVER;
    } else if (candidate % 2 == 1 && !contests.isUnfinished(scene.branch())) {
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

  /** Returns the occasion of a scene that has just been chosen. */
  Occasion occasion(Scene scene, Spot spot) {
    Tuple roles = casting(scene);
    Occasion occasion =
        new Occasion(spot.plan.kind.event(), lead(scene, spot), second(scene), roles.copy());
    occasion.holdAt(spot);
    return occasion;
  }

  /** Judges every scene of a spot. Those that fit are outranked. */
  List<Prospect> explain(Spot spot) {
    dice.returnTo(spot.luck);
    List<Prospect> prospects = new ArrayList<>();
    for (Scene scene : spot.plan.pool) {
      furthest = -1;
      trouble = null;

      boolean fits = casts(scene, spot);
      Verdict verdict =
          fits || trouble == null
              ? verdict(scene, fits ? Result.OUTRANKED : Result.UNCAST, 0)
              : trouble;
      prospects.add(new Prospect(scene, verdict, casting(scene).copy()));
    }
    furthest = Integer.MAX_VALUE;
    return prospects;
  }

  private boolean casts(Scene scene, Spot spot) {
    Tuple roles = casting(scene);
    for (int role = 0; role < scene.roles().size(); role++) {
      roles.put(role, 0, null);
    }
    if (spot.occupants.isEmpty()) {
      return false;
    }
    // What closes a branch to all does not depend on the cast, so any occupant can stand in.
    Entity anyone = spot.occupants.get(0);
    contests.tryOut(roles, spot, anyone, anyone);
    if (!branches.options(scene.branch()).personal() && contests.isClosed(scene.branch())) {
      noteCooldown(scene);
      trouble = furthest < 0 ? contests.explainClosed(scene.branch()) : null;
      return false;
    }
    return fill(scene, spot, roles, 0);
  }

  private boolean fill(Scene scene, Spot spot, Tuple roles, int role) {
    Entity me = scene.required() == 0 ? spot.occupants.get(0) : roles.actor(0);
    contests.tryOut(roles, spot, me, second(scene));
    int refuted = contests.refutedTerm(scene.branch());
    if (refuted >= 0) {
      note(2 * role, scene, Result.FAILED_TERM, refuted);
      return false;
    }
    if (role == scene.required()) {
      return complete(scene, spot, roles);
    }
    note(2 * role + 1, scene, Result.UNCAST, role);
    for (int i = 0; i < spot.occupants.size(); i++) {
      if (suits(spot.occupants.get(i), scene, role, spot)) {
        roles.put(role, 0, spot.occupants.get(i));
        if (fill(scene, spot, roles, role + 1)) {
          return true;
        }
        roles.put(role, 0, null);
      }
    }
    return false;
  }

  private boolean complete(Scene scene, Spot spot, Tuple roles) {
    if (contests.isUnfinished(scene.branch())) {
      // Where it goes on from depends on its whole cast.
      fillOptionalRoles(scene, spot, roles);
      contests.tryOut(roles, spot, lead(scene, spot), second(scene));
    }
    if (contests.fits(scene.branch())) {
      fillOptionalRoles(scene, spot, roles);
      return true;
    }
    noteCooldown(scene);
    // It may lack a take only until a concept that it calls has cooled down.
    speechless |= !contests.isClosed(scene.branch());
    if (furthest <= 2 * scene.required()) {
      furthest = 2 * scene.required() + 1;
      trouble = contests.verdict(scene.branch(), null);
    }
    for (int role = scene.required(); role < scene.roles().size(); role++) {
      roles.put(role, 0, null);
    }
    return false;
  }

  private void fillOptionalRoles(Scene scene, Spot spot, Tuple roles) {
    for (int role = scene.required(); role < scene.roles().size(); role++) {
      for (int i = 0; i < spot.occupants.size() && roles.actor(role) == null; i++) {
        if (suits(spot.occupants.get(i), scene, role, spot)) {
          roles.put(role, 0, spot.occupants.get(i));
        }
      }
    }
  }

  private boolean suits(Entity actor, Scene scene, int position, Spot spot) {
    Tuple roles = casting(scene);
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
              spot.plan.hasSlot(role.name())
                  ? spot.slotOf(actor).equals(role.name())
                  : actor.carries(cast.tag(role.name()));
          case TAG -> actor.carries(cast.tag(role.name()));
          case ACTOR -> actor.name().equals(role.name());
        };
  }

  private Entity lead(Scene scene, Spot spot) {
    Entity first = scene.required() == 0 ? null : casting(scene).actor(0);
    return first != null ? first : spot.occupants.get(0);
  }

  private @Nullable Entity second(Scene scene) {
    return scene.required() > 0 && scene.roles().size() > 1 ? casting(scene).actor(1) : null;
  }

  private Tuple casting(Scene scene) {
    Tuple roles = castings.get(scene);
    if (roles == null) {
      List<Parameter> parameters = new ArrayList<>();
      scene.roles().forEach(role -> parameters.add(new Parameter(role.name(), Type.ACTOR)));
      roles = Tuple.of(parameters);
      castings.put(scene, roles);
    }
    return roles;
  }

  private void noteCooldown(Scene scene) {
    long left = contests.cooldownLeft(scene.branch());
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
