package dev.narc.runtime.scene;

import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.script.Ambience;
import dev.narc.runtime.script.Director;
import dev.narc.runtime.script.Run;
import dev.narc.runtime.script.Task;
import dev.narc.runtime.speech.Dice;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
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
 * The points and routes of a world, by case-folded name. Changes take effect when it next settles.
 */
public final class Town implements Ambience {
  final Crowd crowd;
  final Visits visits;
  private final Layout layout;
  private final State state;
  private final Director director;
  private final Auditions auditions;
  private final Map<String, Spot> spots = new LinkedHashMap<>();
  private final Map<String, Plan> plans = new HashMap<>();
  private final Map<Integer, Scene> scenes = new HashMap<>();
  private long placed;

  public Town(Layout layout, State state, Evaluator evaluator, Dice dice, Director director) {
    this.layout = layout;
    this.state = state;
    this.director = director;
    this.auditions =
        new Auditions(
            layout.branches(), state.cast(), director.booking().contests(), evaluator, dice);
    this.visits = new Visits(layout, state, dice, director.booking(), auditions);
    this.crowd = new Crowd(layout.points(), state, director.booking(), visits);
    layout.points().scenes().forEach(scene -> scenes.put(scene.branch(), scene));
  }

  /** Has actors arrive only on the very spot, for an engine that walks them exactly there. */
  public void expectExactArrivals() {
    crowd.arrival = 1e-6;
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
    }
    return spot;
  }

  Spot add(String name, String kind, double x, double y) {
    Spot spot = new Spot(name, kind, plans.computeIfAbsent(kind, this::plan), ++placed, x, y);
    spots.put(name, spot);
    visits.add(spot);
    return spot;
  }

  public void putIn(Spot spot, @Nullable Entity place) {
    spot.place = place;
  }

  public void removeSpot(String name) {
    Spot spot = spots.remove(name);
    if (spot != null) {
      crowd.close(spot);
      visits.remove(spot);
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
    }
    return chosen >= 0;
  }

  public void move(Entity actor, double x, double y) {
    actor.moveTo(x, y);
    director.touchPositions();
    if (actor == state.cast().player()) {
      visits.moved();
    } else {
      Walker walker = crowd.walker(actor);
      if (!walker.isWithinLeeway(x, y)) {
        crowd.reconsider(walker);
      }
    }
  }

  /** An actor who stops being idle leaves at once, and not when things next settle. */
  public void setBusy(Entity actor, boolean busy) {
    Walker walker = crowd.walker(actor);
    walker.busy = busy;
    if (busy) {
      crowd.direct(walker);
    } else {
      crowd.reconsider(walker);
    }
  }

  /**
   * Notes that an actor is in one more (1) or one fewer (-1) exchange or talk, and so stays where
   * it is. Like {@link #send}, this gives no order until {@link #reconsider}.
   */
  public void engage(Entity actor, int change) {
    Walker walker = crowd.walker(actor);
    walker.engagements += change;
    crowd.file(walker);
  }

  /** Has an engaged actor walk somewhere, or with NaN stop. */
  public void send(Entity actor, double x, double y) {
    Walker walker = crowd.walker(actor);
    walker.sentX = x;
    walker.sentY = y;
  }

  public void reconsider(Entity actor) {
    crowd.reconsider(crowd.walker(actor));
    visits.touch();
  }

  static boolean isEngaged(Entity actor) {
    return actor.shadow() instanceof Walker walker && walker.engagements > 0;
  }

  /** Whether an actor is at a point whose scene is playing. */
  public static boolean isAtScene(Entity actor) {
    return actor.shadow() instanceof Walker walker
        && walker.arrived
        && walker.spot != null
        && walker.spot.scene != null;
  }

  /** Lets go of an actor who has just been removed. */
  public void dismiss(Entity actor) {
    if (actor.shadow() instanceof Walker walker) {
      crowd.disown(walker);
      crowd.direct(walker);
    }
  }

  public static boolean isBusy(Entity actor) {
    return actor.shadow() instanceof Walker walker && walker.busy;
  }

  /** Returns what the engine should be having an actor do. */
  public static Task.@Nullable Order orderOf(Entity actor) {
    return actor.shadow() instanceof Walker walker ? walker.order : null;
  }

  public static @Nullable Path pathOf(Entity actor) {
    return actor.shadow() instanceof Walker walker ? walker.path : null;
  }

  /** Judges each of a spot's scenes as things stand. Those that fit are outranked. */
  public List<Prospect> explain(Spot spot) {
    return auditions.explain(spot);
  }

  @Override
  public boolean goOn() {
    return crowd.goOn() || visits.goOn();
  }

  @Override
  public void touch() {
    visits.touch();
  }

  @Override
  public void wake(Clock.Timer timer) {
    if (timer instanceof Spot.Alarm alarm) {
      visits.wake(alarm.spot);
    } else if (timer == crowd.nextInstant) {
      crowd.resume();
    }
  }

  @Override
  public void ended(Run run) {
    if (run.occasion().gathering() instanceof Spot spot) {
      visits.ended(spot, run.hasStarted());
    }
  }

  private Plan plan(String name) {
    Points.Kind kind = layout.points().kindOf(state.history().find(name));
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
