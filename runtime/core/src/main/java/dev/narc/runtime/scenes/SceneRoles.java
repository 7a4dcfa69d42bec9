package dev.narc.runtime.scenes;

import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Cast;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.scenes.PointTable.Role;
import dev.narc.runtime.scenes.PointTable.Scene;
import dev.narc.runtime.scenes.PointTable.Source;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts a point's occupants into the roles of the scene that is being tried there. */
final class SceneRoles {
  private final Cast actors;
  private final ScriptChooser scriptChooser;
  private final Evaluator evaluator;
  private final Presence presence;
  private @Nullable PlacedPoint point;
  private @Nullable PooledScene pooled;

  /** A bit for each occupant who is neither muted nor engaged. */
  private int available;

  /** The occupant for whom the script chooser scores, which is -1 before it has been told. */
  private int scoredFor;

  SceneRoles(Cast actors, ScriptChooser scriptChooser, Evaluator evaluator, Presence presence) {
    this.actors = actors;
    this.scriptChooser = scriptChooser;
    this.evaluator = evaluator;
    this.presence = presence;
  }

  /** Turns to a point as it is now, and returns a bit for each occupant who can be cast. */
  int turnTo(PlacedPoint at) {
    point = at;
    available = 0;
    scoredFor = -1;
    for (int i = 0; i < at.occupants.size(); i++) {
      Entity actor = at.occupants.get(i);
      available |= actor.isMuted() || presence.of(actor).isEngaged() ? 0 : 1 << i;
    }
    return available;
  }

  /**
   * Turns to a scene, and tries it out with no role filled. The point must have an occupant, the
   * first of whom stands in for {@code me}.
   */
  void turnTo(PooledScene scene) {
    pooled = scene;
    tryOutStandIn(0);
  }

  /** Returns a bit for each occupant who could fill a role. */
  int candidates(int position) {
    PlacedPoint at = point();
    Role role = scene().roles().get(position);
    if (role.source() == Source.FREE) {
      return available;
    }
    boolean bySlot = role.source() == Source.SLOT && at.plan.hasSlot(role.name());
    int tag = bySlot || role.source() == Source.ACTOR ? -1 : actors.tag(role.name());
    int suited = 0;
    for (int left = available; left != 0; left &= left - 1) {
      Entity actor = at.occupants.get(Integer.numberOfTrailingZeros(left));
      boolean suits =
          tag >= 0
              ? actor.carries(tag)
              : role.name().equals(bySlot ? at.slotOf(actor) : actor.name());
      suited |= suits ? left & -left : 0;
    }
    return suited;
  }

  /** Adds the optional roles to a cast, as far as anyone is left for them. */
  int withOptionalRoles(int cast) {
    int whole = cast;
    int used = 0;
    for (int role = 0; role < scene().roles().size(); role++) {
      int left = role < scene().required() ? 0 : candidates(role) & ~used;
      whole = left == 0 ? whole : Casts.with(whole, role, Integer.numberOfTrailingZeros(left));
      used |= Casts.occupant(whole, role) < 0 ? 0 : 1 << Casts.occupant(whole, role);
    }
    return whole;
  }

  /** Returns the value of a number or a bool for a cast, or NaN if it reads a missing actor. */
  double measure(int node, int cast) {
    bind(cast);
    return evaluator.measure(node);
  }

  /** Whether a test holds for a cast, with no actor missing. */
  boolean holds(int node, int cast) {
    bind(cast);
    return evaluator.holds(node);
  }

  private void bind(int cast) {
    evaluator.bindings().tryOut(arguments(cast), point(), me(cast), you(cast));
  }

  /** Has the script chooser answer for a cast. */
  void tryOut(int cast) {
    int speaker = scene().required() == 0 ? 0 : Math.max(0, Casts.occupant(cast, 0));
    tryOut(arguments(cast), speaker, me(cast), you(cast));
  }

  /** Has the script chooser answer for one occupant as {@code me} and as {@code you}. */
  void tryOutStandIn(int occupant) {
    Entity standIn = point().occupants.get(occupant);
    tryOut(arguments(Casts.EMPTY), occupant, standIn, standIn);
  }

  /** Notes that a script has been read through, after which the chooser must be told anew. */
  void forgetTryOut() {
    scoredFor = -1;
  }

  /** Telling the chooser gathers every occupant's tags, so it is done only for a new speaker. */
  private void tryOut(
      ArgumentValues roles, int speaker, @Nullable Entity me, @Nullable Entity you) {
    if (speaker == scoredFor) {
      evaluator.bindings().tryOut(roles, point(), me, you);
    } else {
      scoredFor = speaker;
      scriptChooser.tryOut(roles, point(), me, you);
    }
  }

  /** Returns the signal that starts the scene with a cast. */
  RaisedSignal raised(int cast) {
    RaisedSignal raised =
        new RaisedSignal(
            point().plan.kind.event(),
            Objects.requireNonNull(me(cast)),
            you(cast),
            arguments(cast).copy());
    raised.holdAt(point());
    return raised;
  }

  /** Returns a cast as the scene's script reads it, which is good until the next is tried. */
  ArgumentValues arguments(int cast) {
    ArgumentValues arguments = Objects.requireNonNull(pooled).arguments;
    for (int role = 0; role < arguments.parameters().size(); role++) {
      arguments.put(role, 0, actor(cast, role));
    }
    return arguments;
  }

  private @Nullable Entity me(int cast) {
    return scene().required() == 0 ? point().occupants.get(0) : actor(cast, 0);
  }

  private @Nullable Entity you(int cast) {
    return scene().required() == 0 ? null : actor(cast, 1);
  }

  private @Nullable Entity actor(int cast, int role) {
    int occupant = Casts.occupant(cast, role);
    return occupant < 0 ? null : point().occupants.get(occupant);
  }

  private PlacedPoint point() {
    return Objects.requireNonNull(point);
  }

  private Scene scene() {
    return Objects.requireNonNull(pooled).scene;
  }
}
