package dev.narc.runtime.scene;

import dev.narc.runtime.addon.AddOn;
import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.script.Booking;
import dev.narc.runtime.script.Run;
import dev.narc.runtime.state.Changes;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.SaveWriter;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Points;
import dev.narc.runtime.table.Points.Scene;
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
public final class Town implements AddOn, Changes.Listener, Presence.IdlePlanner {
  final Crowd crowd;
  final Visits visits;
  final State state;
  final Booking booking;
  final Presence presence;
  private final Layout layout;
  private final Auditions auditions;
  private final Map<String, Spot> spots = new LinkedHashMap<>();
  private final Map<String, Plan> plans = new HashMap<>();
  private final Map<Integer, Scene> scenes = new HashMap<>();
  private long placed;

  public Town(Layout layout, State state, Evaluator evaluator, Booking booking, Presence presence) {
    this.layout = layout;
    this.state = state;
    this.booking = booking;
    this.presence = presence;
    this.auditions =
        new Auditions(layout.branches(), state, booking.contests(), evaluator, presence);
    this.visits = new Visits(layout, state, booking, auditions);
    this.crowd = new Crowd(Points.in(layout), state, presence, visits);
    Points.in(layout).scenes().forEach(scene -> scenes.put(scene.branch(), scene));
    presence.setPlanner(this, Points.in(layout).arrival());
    state.changes().addListener(this);
    for (Entity actor : state.cast().actors().values()) {
      if (actor.hasPosition() && actor != state.cast().player()) {
        crowd.file(crowd.walker(actor));
      }
    }
  }

  public Collection<Spot> spots() {
    return Collections.unmodifiableCollection(spots.values());
  }

  public List<Path> paths() {
    return Collections.unmodifiableList(crowd.paths);
  }

  public @Nullable Spot spot(String name) {
    return spots.get(name);
  }

  public @Nullable Path path(String name) {
    for (Path path : crowd.paths) {
      if (path.name().equals(name)) {
        return path;
      }
    }
    return null;
  }

  /** Places a point. One of that name stays if it is just the same, and is otherwise replaced. */
  public Spot place(String name, String kind, double x, double y) {
    Spot spot = spots.get(name);
    if (spot == null || !spot.kind.equals(kind) || spot.x != x || spot.y != y) {
      removeSpot(name);
      spot = add(name, kind, x, y);
      crowd.offer(spot);
      state.changes().record();
    }
    return spot;
  }

  Spot add(String name, String kind, double x, double y) {
    Spot spot =
        new Spot(name, kind, plans.computeIfAbsent(kind, this::plan), ++placed, x, y, visits::wake);
    spots.put(name, spot);
    visits.add(spot);
    return spot;
  }

  public void putIn(Spot spot, @Nullable Entity place) {
    spot.place = place;
    state.changes().record();
  }

  public void removeSpot(String name) {
    Spot spot = spots.remove(name);
    if (spot != null) {
      crowd.close(spot);
      visits.remove(spot);
      state.changes().record();
    }
  }

  /** Lays a route, of x and y in turn. Like a point, it replaces one of its name that differs. */
  public void lay(String name, double[] coordinates) {
    Path old = path(name);
    if (old != null && old.runsAlong(coordinates)) {
      return;
    }
    removePath(name);
    Path path = new Path(name, coordinates);
    crowd.paths.add(path);
    state.changes().record();
    for (Walker walker : crowd.walkers()) {
      if (walker.spot == null
          && (walker.path == null
              || path.distanceTo(walker.actor) < walker.path.distanceTo(walker.actor))) {
        walker.path = null;
        crowd.reconsider(walker);
      }
    }
  }

  public void removePath(String name) {
    Path path = path(name);
    if (path == null) {
      return;
    }
    crowd.paths.remove(path);
    state.changes().record();
    for (Walker walker : crowd.walkers()) {
      if (walker.path == path) {
        walker.path = null;
        crowd.reconsider(walker);
      }
    }
  }

  /**
   * Keeps a seat of a permanent slot for an actor, or returns false if there is no such slot. If
   * all its seats are kept for others, the last changes hands.
   */
  public boolean assign(Entity actor, Spot spot, String slot) {
    Walker walker = crowd.walker(actor);
    int chosen = -1;
    for (int seat = 0; seat < spot.keepers.length; seat++) {
      if (spot.plan.slot(seat).permanent() && spot.plan.slot(seat).name().equals(slot)) {
        if (spot.keepers[seat] == walker) {
          return true;
        }
        chosen = chosen < 0 || spot.keepers[chosen] != null ? seat : chosen;
      }
    }
    if (chosen >= 0) {
      crowd.assign(walker, spot, chosen);
      state.changes().record();
    }
    return chosen >= 0;
  }

  public @Nullable Path pathOf(Entity actor) {
    Walker walker = crowd.find(actor);
    return walker == null ? null : walker.path;
  }

  /** Judges each of a spot's scenes as things stand. Those that fit are outranked. */
  public List<Prospect> explain(Spot spot) {
    return auditions.explain(spot);
  }

  @Override
  public void moved(Entity actor, double fromX, double fromY) {
    if (actor == state.cast().player()) {
      visits.moved();
    } else {
      crowd.moved(crowd.walker(actor), fromX, fromY);
    }
  }

  @Override
  public void retagged(Entity entity) {
    Walker walker = crowd.find(entity);
    if (walker != null) {
      crowd.reconsider(walker);
    }
  }

  @Override
  public void replanLater(Entity actor) {
    crowd.reconsider(crowd.walker(actor));
  }

  @Override
  public void replanNow(Entity actor) {
    crowd.direct(crowd.walker(actor));
  }

  @Override
  public boolean isAtScene(Entity actor) {
    Walker walker = crowd.find(actor);
    return walker != null && walker.arrived && walker.spot != null && walker.spot.scene != null;
  }

  @Override
  public void dismiss(Entity actor) {
    crowd.disown(crowd.find(actor));
    replanNow(actor);
  }

  @Override
  public void write(SaveWriter save) {
    new SavedTown(this).write(save);
  }

  @Override
  public boolean goOn() {
    return crowd.goOn() || visits.goOn();
  }

  @Override
  public void ended(Run run) {
    if (run.occasion().gathering() instanceof Spot spot) {
      visits.ended(spot, run.hasStarted());
    }
  }

  private Plan plan(String name) {
    Points.Kind kind = Points.in(layout).kindOf(state.history().find(name));
    if (kind == null) {
      state.problems().reportOnce("there is no point called `" + name + "`");
      return new Plan(Plan.UNKNOWN, List.of(), state.cast());
    }
    List<Scene> pool = new ArrayList<>();
    for (int branch : layout.entrants(kind.event())) {
      Scene scene = scenes.get(branch);
      if (scene != null) {
        pool.add(scene);
      }
    }
    pool.sort(
        Comparator.comparingInt(scene -> layout.branches().options(scene.branch()).priority()));
    return new Plan(kind, pool, state.cast());
  }
}
