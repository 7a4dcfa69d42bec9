package dev.narc.runtime.scenes;

import dev.narc.runtime.addon.AddOn;
import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.script.ScriptControl;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.ChangeCounter;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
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
  final PointVisits visits;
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
  private final Wayfinder ways;
  private long placed;

  /** Whether everyone's way must be looked at again, since the game's answers have changed. */
  boolean waysOutdated;

  /** Whether the game answered about reach when the ways were last looked at. */
  boolean waysAsked;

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
    this.visits = new PointVisits(layout, state, scriptControl, caster, changes);
    this.ways = new Wayfinder(scriptControl.spatialAnswers(), presence, state.work());
    this.waysAsked = ways.asksGame();
    this.dispatcher = new IdleDispatcher(PointTable.in(layout), state, presence, visits, ways);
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
  public PlacedPoint place(String name, String kind, Position position) {
    PlacedPoint point = points.get(name);
    if (point == null || !point.kind.equals(kind) || !point.position.isAt(position)) {
      removePoint(name);
      point = add(name, kind, position);
      dispatcher.offer(point);
      state.changes().record();
    }
    return point;
  }

  PlacedPoint add(String name, String kind, Position position) {
    PlacedPoint point =
        new PlacedPoint(
            name, kind, plans.computeIfAbsent(kind, this::plan), ++placed, position, visits::wake);
    points.put(name, point);
    visits.file(point);
    return point;
  }

  /** Gives one of a slot's seats its own position, or returns false if there is no such seat. */
  public boolean placeSeat(PlacedPoint point, String slot, int number, Position position) {
    int seat = point.plan.seatOf(slot, number);
    if (seat >= 0 && point.place(new PlacedPoint.PlacedSeat(slot, number, position))) {
      visits.file(point);
      dispatcher.offer(point);
      reconsider(point.holders[seat]);
      reconsider(point.keepers[seat]);
      state.changes().record();
    }
    return seat >= 0;
  }

  private void reconsider(@Nullable IdleActor idler) {
    if (idler != null) {
      dispatcher.reconsider(idler);
    }
  }

  public List<Entity> listeners() {
    return Collections.unmodifiableList(visits.listeners);
  }

  /** Says whether scenes play for an actor. One for whom they do goes to no point or route. */
  public void setListener(Entity actor, boolean listens) {
    if (listens == visits.isListener(actor)) {
      return;
    }
    if (listens) {
      visits.listeners.add(actor);
    } else {
      visits.listeners.remove(actor);
    }
    visits.moved();
    reconsider(dispatcher.find(actor));
    state.changes().record();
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

  /** Lays a route. Like a point, it replaces one of its name that differs. */
  public void lay(String name, List<Position> waypoints) {
    PlacedRoute old = route(name);
    if (old != null && old.runsAlong(waypoints)) {
      return;
    }
    removeRoute(name);
    PlacedRoute route = new PlacedRoute(name, waypoints);
    dispatcher.routes.add(route);
    state.changes().record();
    for (IdleActor idler : dispatcher.idlers()) {
      state
          .work()
          .add(idler.route == null ? 0 : route.waypoints().size() + idler.route.waypoints().size());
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
  public void moved(Entity actor, double fromX, double fromY, double fromHeight) {
    if (visits.isListener(actor) && !actor.isAt(fromX, fromY, fromHeight)) {
      visits.moved();
    }
    if (actor != state.cast().player()) {
      dispatcher.moved(actor, fromX, fromY, fromHeight);
    }
  }

  @Override
  public void spatialAnswersChanged() {
    visits.moved();
    waysOutdated |= waysAsked || ways.asksGame();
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
    reconsider(dispatcher.find(entity));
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
    setListener(actor, false);
    dispatcher.disown(dispatcher.find(actor));
    replanNow(actor);
  }

  @Override
  public void write(SaveWriter save) {
    new SavedScenes(this).write(save);
  }

  @Override
  public boolean goOn() {
    return dispatcher.goOn() || reviewWays() || visits.goOn();
  }

  /**
   * This waits until all else has been looked at, so that answers which are just as they were, as
   * after a restore, do not change who gets a seat.
   */
  private boolean reviewWays() {
    if (!waysOutdated) {
      return false;
    }
    waysOutdated = false;
    waysAsked = ways.asksGame();
    points.values().forEach(dispatcher::offer);
    dispatcher.idlers().forEach(dispatcher::reconsider);
    state.work().add(points.size() + state.cast().actors().size());
    return true;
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
