package dev.narc.runtime.scenes;

import dev.narc.runtime.addon.AddOn;
import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.script.ScriptControl;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.ChangeCounter;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.scenes.PointTable.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The points and routes of a world, by case-folded name. Changes take effect when the scheduler
 * next runs.
 */
public final class ScenesAddOn implements AddOn, ChangeCounter.Listener, Presence.IdlePlanner {
  final IdleDispatcher dispatcher;
  final PlayerVisits visits;
  final State state;
  final ScriptControl scriptControl;
  final Presence presence;
  private final Layout layout;
  private final SceneChanges changes;
  private final SceneExplainer explainer;
  private final Map<String, PlacedPoint> points = new LinkedHashMap<>();
  private final Map<String, SeatingPlan> plans = new HashMap<>();
  private final Map<Integer, Scene> scenes = new HashMap<>();
  private final Map<Integer, PooledScene> pooled = new HashMap<>();
  private long placed;

  public ScenesAddOn(
      Layout layout,
      State state,
      Evaluator evaluator,
      ScriptControl scriptControl,
      Presence presence) {
    this.layout = layout;
    this.state = state;
    this.scriptControl = scriptControl;
    this.presence = presence;
    ScriptChooser chooser = scriptControl.scriptChooser();
    SceneRoles roles = new SceneRoles(state.cast(), chooser, evaluator, presence);
    this.changes = new SceneChanges(state);
    this.explainer = new SceneExplainer(layout.branches(), state.dice(), chooser, roles);
    SceneCaster caster =
        new SceneCaster(layout.branches(), state, chooser, evaluator, roles, changes);
    this.visits = new PlayerVisits(layout, state, scriptControl, caster, changes);
    this.dispatcher = new IdleDispatcher(PointTable.in(layout), state, presence, visits);
    PointTable.in(layout).scenes().forEach(scene -> scenes.put(scene.branch(), scene));
    presence.setPlanner(this, PointTable.in(layout).arrival());
    state.changes().addListener(this);
    for (Entity actor : state.cast().actors().values()) {
      if (actor.hasPosition() && actor != state.cast().player()) {
        dispatcher.file(dispatcher.idler(actor));
      }
    }
  }

  public Collection<PlacedPoint> points() {
    return Collections.unmodifiableCollection(points.values());
  }

  public List<PlacedRoute> routes() {
    return Collections.unmodifiableList(dispatcher.routes);
  }

  public @Nullable PlacedPoint point(String name) {
    return points.get(name);
  }

  public @Nullable PlacedRoute route(String name) {
    state.work().add(dispatcher.routes.size());
    for (PlacedRoute route : dispatcher.routes) {
      if (route.name().equals(name)) {
        return route;
      }
    }
    return null;
  }

  /** Places a point. One of that name stays if it is just the same, and is otherwise replaced. */
  public PlacedPoint place(String name, String kind, double x, double y) {
    PlacedPoint point = points.get(name);
    if (point == null || !point.kind.equals(kind) || point.x != x || point.y != y) {
      removePoint(name);
      point = add(name, kind, x, y);
      dispatcher.offer(point);
      state.changes().record();
    }
    return point;
  }

  PlacedPoint add(String name, String kind, double x, double y) {
    PlacedPoint point =
        new PlacedPoint(
            name, kind, plans.computeIfAbsent(kind, this::plan), ++placed, x, y, visits::wake);
    points.put(name, point);
    visits.add(point);
    return point;
  }

  public void putIn(PlacedPoint point, @Nullable Entity place) {
    point.place = place;
    point.forgetFailures();
    state.changes().record();
  }

  public void removePoint(String name) {
    PlacedPoint point = points.remove(name);
    if (point != null) {
      dispatcher.close(point);
      visits.remove(point);
      state.changes().record();
    }
  }

  /** Lays a route, of x and y in turn. Like a point, it replaces one of its name that differs. */
  public void lay(String name, double[] coordinates) {
    PlacedRoute old = route(name);
    if (old != null && old.runsAlong(coordinates)) {
      return;
    }
    removeRoute(name);
    PlacedRoute route = new PlacedRoute(name, coordinates);
    dispatcher.routes.add(route);
    state.changes().record();
    for (IdleActor idler : dispatcher.idlers()) {
      state.work().add(idler.route == null ? 0 : route.waypoints() + idler.route.waypoints());
      if (idler.point == null
          && (idler.route == null
              || route.distanceTo(idler.actor) < idler.route.distanceTo(idler.actor))) {
        idler.route = null;
        dispatcher.reconsider(idler);
      }
    }
  }

  public void removeRoute(String name) {
    PlacedRoute route = route(name);
    if (route == null) {
      return;
    }
    dispatcher.routes.remove(route);
    state.changes().record();
    for (IdleActor idler : dispatcher.idlers()) {
      if (idler.route == route) {
        idler.route = null;
        dispatcher.reconsider(idler);
      }
    }
  }

  /**
   * Keeps a seat of a permanent slot for an actor, or returns false if there is no such slot. If
   * all its seats are kept for others, the last changes hands.
   */
  public boolean assign(Entity actor, PlacedPoint point, String slot) {
    IdleActor idler = dispatcher.idler(actor);
    int chosen = -1;
    for (int seat = 0; seat < point.keepers.length; seat++) {
      if (point.plan.slot(seat).permanent() && point.plan.slot(seat).name().equals(slot)) {
        if (point.keepers[seat] == idler) {
          return true;
        }
        chosen = chosen < 0 || point.keepers[chosen] != null ? seat : chosen;
      }
    }
    if (chosen >= 0) {
      dispatcher.assign(idler, point, chosen);
      state.changes().record();
    }
    return chosen >= 0;
  }

  public @Nullable PlacedRoute routeOf(Entity actor) {
    IdleActor idler = dispatcher.find(actor);
    return idler == null ? null : idler.route;
  }

  /** Scores each of a point's scenes as things stand. Those that fit are outranked. */
  public List<SceneVerdict> explain(PlacedPoint point) {
    return explainer.explain(point);
  }

  @Override
  public void moved(Entity actor, double fromX, double fromY) {
    if (actor == state.cast().player()) {
      visits.moved();
    } else {
      dispatcher.moved(actor, fromX, fromY);
    }
  }

  @Override
  public void writing(Object store, int key) {
    changes.written(store, key);
  }

  @Override
  public void relocated(@Nullable Entity entity) {
    // A scene reads the places around its point, and never those around an actor.
    if (entity == null || state.cast().place(entity.name()) == entity) {
      visits.forgetFailures();
    }
  }

  @Override
  public void retagged(Entity entity) {
    IdleActor idler = dispatcher.find(entity);
    if (idler != null) {
      dispatcher.reconsider(idler);
    }
  }

  @Override
  public void replanLater(Entity actor) {
    dispatcher.reconsider(dispatcher.idler(actor));
  }

  @Override
  public void replanNow(Entity actor) {
    dispatcher.direct(dispatcher.idler(actor));
  }

  @Override
  public boolean isAtScene(Entity actor) {
    IdleActor idler = dispatcher.find(actor);
    return idler != null && idler.arrived && idler.point != null && idler.point.scene != null;
  }

  @Override
  public void dismiss(Entity actor) {
    dispatcher.disown(dispatcher.find(actor));
    replanNow(actor);
  }

  @Override
  public void write(SaveWriter save) {
    new SavedScenes(this).write(save);
  }

  @Override
  public boolean goOn() {
    return dispatcher.goOn() || visits.goOn();
  }

  @Override
  public void ended(ScriptRun run) {
    if (run.raised().group() instanceof PlacedPoint point) {
      visits.ended(point, run.hasStarted());
    }
  }

  private SeatingPlan plan(String name) {
    PointTable.Kind kind = PointTable.in(layout).kindOf(state.history().find(name));
    if (kind == null) {
      state.problems().reportOnce("there is no point called `" + name + "`");
      return new SeatingPlan(SeatingPlan.UNKNOWN, List.of(), state.cast());
    }
    List<PooledScene> pool = new ArrayList<>();
    for (int branch : layout.entrants(kind.event())) {
      Scene scene = scenes.get(branch);
      if (scene != null) {
        pool.add(pooled.computeIfAbsent(branch, unused -> new PooledScene(layout, scene, changes)));
      }
    }
    pool.sort(Comparator.comparingInt(scene -> layout.branches().options(scene.branch).priority()));
    SeatingPlan plan = new SeatingPlan(kind, pool, state.cast());
    pool.forEach(scene -> scene.plans.add(plan));
    return plan;
  }
}
