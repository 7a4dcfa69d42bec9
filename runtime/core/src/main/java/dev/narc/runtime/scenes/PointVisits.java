package dev.narc.runtime.scenes;

import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.script.IncidentKind;
import dev.narc.runtime.core.script.ScriptControl;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.SpatialGrid;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.scenes.PlacedPoint.Visit;
import dev.narc.runtime.scenes.PointTable.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps track of the points that a listener can hear, and starts their scenes. */
final class PointVisits {
  private static final long RETRY_MILLIS = 1000;

  /** The points that have a visit, oldest first. */
  final List<PlacedPoint> visited = new ArrayList<>();

  /** Those for whom scenes play, in the order in which the game named them. */
  final List<Entity> listeners = new ArrayList<>();

  /** Whether a listener or an occupant may have moved since the visits were counted. */
  private boolean outdated = true;

  /** How many of the visited points have been looked at since a fact last changed. */
  int examined;

  private int examinedAt;

  private final State state;
  private final Clock clock;
  private final Dice dice;
  private final ScriptControl scriptControl;
  private final SceneCaster caster;
  private final SceneChanges changes;
  private final double hearing;
  private final double radius;
  private final SpatialGrid<PlacedPoint> grid;
  private final Consumer<PlacedPoint> listen = this::listen;

  /** No seat is further than this from its point. */
  private double spread;

  /** The one whose surroundings are being searched. */
  private Entity listener;

  PointVisits(
      Layout layout,
      State state,
      ScriptControl scriptControl,
      SceneCaster caster,
      SceneChanges changes) {
    this.state = state;
    this.clock = state.clock();
    this.dice = state.dice();
    this.scriptControl = scriptControl;
    this.caster = caster;
    this.changes = changes;
    this.hearing = layout.scripts().hearing();
    this.radius = hearing + IdleDispatcher.SLACK * PointTable.in(layout).arrival();
    this.grid = new SpatialGrid<>(2 * radius);
    this.listener = state.cast().player();
    listeners.add(listener);
  }

  /** Files a point that is new, or has had a seat placed. */
  void file(PlacedPoint point) {
    spread = Math.max(spread, point.spread);
    grid.put(point, point.position.x(), point.position.y());
  }

  void remove(PlacedPoint point) {
    if (point.scene != null) {
      scriptControl.abort(point.scene, IncidentKind.NEEDS_ACTOR);
    }
    grid.remove(point);
    visited.remove(point);
    close(point);
    reexamine();
  }

  /** This runs at every move, and {@code contains} would make an iterator in JavaScript and C. */
  boolean isListener(Entity actor) {
    for (int i = 0; i < listeners.size(); i++) {
      if (listeners.get(i) == actor) {
        return true;
      }
    }
    return false;
  }

  void moved() {
    outdated = true;
  }

  /** Has every open visit's scenes looked at again. */
  void reexamine() {
    examined = 0;
  }

  /** Whether some visit has yet to see the last change. */
  boolean isExaminationDue() {
    return !visited.isEmpty()
        && (examined < visited.size() || examinedAt != state.changes().countWithoutMoves());
  }

  /** Ends the scene if an occupant who has left speaks in it, and otherwise empties its role. */
  void left(PlacedPoint point, Entity actor) {
    moved();
    reexamine();
    point.forgetFailures();
    ScriptRun run = point.scene;
    if (run == null) {
      return;
    }
    boolean needed = run.involves(actor);
    ArgumentValues roles = run.raised().arguments();
    for (int role = 0; role < roles.parameters().size(); role++) {
      if (roles.holds(role, actor)) {
        needed |= speaks(point, roles.parameters().get(role).name());
        roles.put(role, 0, null);
      }
    }
    run.raised().forgetTarget(actor);
    if (needed) {
      scriptControl.abort(run, IncidentKind.NEEDS_ACTOR);
    }
  }

  private static boolean speaks(PlacedPoint point, String name) {
    for (Role role : point.playing == null ? List.<Role>of() : point.playing.scene.roles()) {
      if (role.name().equals(name)) {
        return role.speaks();
      }
    }
    return false;
  }

  /** Notes that a point plays a scene, which is null if an edit has taken it from the pool. */
  void started(PlacedPoint point, ScriptRun run, @Nullable PooledScene scene) {
    point.scene = run;
    point.playing = scene;
    if (scene != null) {
      changes.started(scene);
    }
  }

  /** Has every scene tried again, since the places around the points may have changed. */
  void forgetFailures() {
    state.work().add(visited.size());
    for (int i = 0; i < visited.size(); i++) {
      visited.get(i).forgetFailures();
    }
  }

  /** A scene that was dropped before anything of it started does not use the visit up. */
  void ended(PlacedPoint point, boolean started) {
    long pause = started ? point.plan.kind.again() : RETRY_MILLIS;
    if (point.playing != null) {
      changes.ended(point.playing);
    }
    point.scene = null;
    point.playing = null;
    if (point.visit == Visit.SERVED && pause >= 0) {
      point.visit = Visit.RESTING;
      clock.start(point.alarm, pause);
    }
    reexamine();
  }

  void wake(PlacedPoint point) {
    if (point.visit == Visit.RESTING) {
      open(point);
    }
  }

  /** Starts one scene, and returns whether there was one to start. */
  boolean goOn() {
    if (outdated) {
      outdated = false;
      count();
    }
    if (examinedAt != state.changes().countWithoutMoves()) {
      examinedAt = state.changes().countWithoutMoves();
      reexamine();
    }
    while (examined < visited.size()) {
      PlacedPoint point = visited.get(examined++);
      state.work().add(1);
      if (point.visit == Visit.OPEN && point.scene == null && play(point)) {
        return true;
      }
    }
    return false;
  }

  private void count() {
    for (int i = visited.size() - 1; i >= 0; i--) {
      if (!isHeard(visited.get(i))) {
        close(visited.remove(i));
        examined = 0;
      }
    }
    int before = visited.size();
    for (int i = 0; i < listeners.size(); i++) {
      listener = listeners.get(i);
      if (listener.hasPosition()) {
        grid.near(listener.x(), listener.y(), radius + spread, listen);
      }
    }
    if (visited.size() > before) {
      visited.sort((one, other) -> Long.compare(one.serial, other.serial));
      for (int i = 0; i < visited.size(); i++) {
        if (visited.get(i).visit == Visit.NONE) {
          open(visited.get(i));
        }
      }
      examined = 0;
    }
  }

  private void listen(PlacedPoint point) {
    state.work().add(1);
    if (point.visit == Visit.NONE && hears(listener, point) && !visited.contains(point)) {
      visited.add(point);
    }
  }

  private boolean isHeard(PlacedPoint point) {
    for (int i = 0; i < listeners.size(); i++) {
      if (hears(listeners.get(i), point)) {
        return true;
      }
    }
    return false;
  }

  private boolean hears(Entity actor, PlacedPoint point) {
    state.work().add(1);
    for (int i = 0; i < point.occupants.size(); i++) {
      Entity occupant = point.occupants.get(i);
      if (actor.distanceTo(occupant) <= hearing
          && scriptControl.spatialAnswers().canHear(actor, occupant)) {
        return true;
      }
    }
    return false;
  }

  /** The dice roll once, or a scene with a {@code chance} would soon play whatever that was. */
  private void open(PlacedPoint point) {
    dice.nextRequest();
    point.visit = Visit.OPEN;
    point.luck = dice.luck();
    point.openedAt = clock.now();
    point.explained = false;
  }

  private void close(PlacedPoint point) {
    point.visit = Visit.NONE;
    point.forgetFailures();
    clock.cancel(point.alarm);
  }

  private boolean play(PlacedPoint point) {
    PooledScene scene = caster.choose(point);
    long retry = caster.cooling();
    if (caster.drifts()) {
      retry = Math.min(retry, clock.untilNextCheck(point.openedAt));
    }
    // A trace may explain the choice, which tries other scenes out.
    RaisedSignal raised = scene == null ? null : caster.raised();
    if ((scene != null || !point.explained) && scriptControl.trace() != Trace.NONE) {
      scriptControl.trace().report(new SceneChoice(point, scene == null ? null : scene.scene));
    }
    point.explained = true;
    if (scene == null || raised == null) {
      if (retry != Long.MAX_VALUE) {
        clock.startWithin(point.alarm, retry);
      }
      return false;
    }
    clock.cancel(point.alarm);
    point.visit = Visit.SERVED;
    point.forgetFailures();
    ScriptRun run = scriptControl.perform(raised, scene.branch);
    if (run != null) {
      started(point, run, scene);
    }
    return true;
  }
}
