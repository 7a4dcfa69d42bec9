package dev.narc.runtime.scenes;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.script.EngineTask;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.state.StateOwner;
import dev.narc.runtime.core.table.Renames;
import dev.narc.runtime.scenes.IdleActor.SeatName;
import dev.narc.runtime.scenes.PlacedPoint.PlacedSeat;
import dev.narc.runtime.scenes.PlacedPoint.Visit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sections of a save that hold points, routes, and what each actor is doing about them. */
public final class SavedScenes {
  public static final int SECTION = 20;

  /** The section of the first release, which also held who is busy, the orders, and some caches. */
  public static final int FIRST_SECTION = 8;

  /** The section for listeners and the positions of seats, which most worlds do without. */
  private static final int SURROUNDINGS_SECTION = 28;

  private final ScenesAddOn scenes;
  private final State state;
  private final List<PlacedPoint> points = new ArrayList<>();
  private final Map<Object, Integer> numbers = new HashMap<>();

  /** The scenes that a save says are playing, which must wait until their casts are seated. */
  private final Map<PlacedPoint, ScriptRun> playing = new HashMap<>();

  public SavedScenes(ScenesAddOn scenes) {
    this.scenes = scenes;
    this.state = scenes.state;
  }

  public void write(SaveWriter save) {
    Encoder out = save.open(SECTION);
    points.addAll(scenes.points());
    number(points);
    number(scenes.routes());
    out.list(points, (point, unused) -> writePoint(point, save));
    out.list(scenes.routes(), (route, unused) -> writeRoute(route, save));
    out.list(scenes.dispatcher.idlers(), (idler, unused) -> writeIdler(idler, save));
    for (Collection<IdleActor> queue :
        List.of(scenes.dispatcher.changed(), scenes.dispatcher.early)) {
      List<IdleActor> present = new ArrayList<>(queue);
      present.removeIf(idler -> idler.actor.isRemoved());
      out.list(present, (idler, unused) -> save.actor(idler.actor));
    }
    state.clock().save(scenes.dispatcher.nextInstant, out);
    List<PlacedPoint> offering = new ArrayList<>(scenes.dispatcher.offering);
    offering.removeIf(point -> !point.queued);
    out.list(offering, (point, o) -> o.natural(numberOf(point)));
    out.flag(scenes.visits.isExaminationDue());
    writeSurroundings(save);
  }

  private void writeSurroundings(SaveWriter save) {
    boolean restsOnAnswers = scenes.waysAsked || scenes.waysOutdated;
    List<PlacedPoint> arranged = new ArrayList<>(points);
    arranged.removeIf(point -> point.placedSeats.isEmpty());
    List<Entity> listeners = scenes.visits.listeners;
    if (!restsOnAnswers && arranged.isEmpty() && listeners.equals(List.of(state.cast().player()))) {
      return;
    }
    Encoder out = save.open(SURROUNDINGS_SECTION).flag(restsOnAnswers);
    out.list(listeners, (listener, unused) -> save.actor(listener)).natural(arranged.size());
    for (PlacedPoint point : arranged) {
      out.natural(numberOf(point)).natural(point.placedSeats.size());
      for (PlacedSeat seat : point.placedSeats) {
        save.name(seat.slot());
        out.natural(seat.number());
        save.position(seat.position());
      }
    }
  }

  /** Answers are not saved, so whatever rested on them is looked at again. */
  private void readSurroundings(SaveReader save) {
    Decoder in = save.open(SURROUNDINGS_SECTION);
    scenes.waysOutdated = in.flag();
    scenes.visits.listeners.clear();
    scenes.visits.listeners.addAll(new LinkedHashSet<>(in.list(unused -> save.someActor())));
    for (int left = in.count(); left > 0; left--) {
      PlacedPoint point = points.get(in.index(points.size()));
      for (int seats = in.count(); seats > 0; seats--) {
        point.place(new PlacedSeat(save.name(), in.index(Short.MAX_VALUE), save.position()));
      }
      scenes.visits.file(point);
    }
  }

  /**
   * Reads the section.
   *
   * @param reseat whether everyone's seat is then looked at again, and not only any that an edit
   *     has closed to its holder
   */
  public void read(SaveReader save, boolean reseat) {
    boolean first = !save.has(SECTION);
    Decoder in = save.open(first ? FIRST_SECTION : SECTION);
    Set<Entity> seen = new HashSet<>();
    Map<Long, ScriptRun> runs = scenes.scriptControl.runs();
    for (int left = in.count(); left > 0; left--) {
      points.add(readPoint(save, runs));
    }
    scenes.dispatcher.routes.addAll(in.list(unused -> readRoute(save)));
    if (save.has(SURROUNDINGS_SECTION)) {
      // Who is a listener bears on who seeks a seat, so this comes before the actors.
      readSurroundings(save);
      save.open(first ? FIRST_SECTION : SECTION);
    }
    for (int left = in.count(); left > 0; left--) {
      readIdler(save, first, seen);
    }
    points.forEach(scenes.dispatcher::file);
    in.list(i -> scenes.dispatcher.idler(save.someActor())).forEach(scenes.dispatcher::reconsider);
    in.list(i -> scenes.dispatcher.idler(save.someActor())).forEach(scenes.dispatcher::defer);
    state.clock().restore(scenes.dispatcher.nextInstant, false, in);
    in.list(i -> points.get(i.index(points.size()))).forEach(scenes.dispatcher::offer);
    in.raw(first ? 1 : 0);
    scenes.visits.examined = in.flag() ? 0 : scenes.visits.visited.size();
    points.forEach(this::resumeScene);
    for (IdleActor idler : scenes.dispatcher.idlers()) {
      if (reseat || (idler.point != null && !idler.point.plan.admits(idler.seat, idler.actor))) {
        scenes.dispatcher.reconsider(idler);
      }
    }
  }

  private void writePoint(PlacedPoint point, SaveWriter save) {
    Encoder out = save.out().string(point.name);
    Entity place = point.place();
    save.name(point.kind);
    save.position(point.position);
    save.name(place == null ? "" : place.name());
    out.choice(point.visit).natural(point.scene == null ? 0 : point.scene.serial());
    if (point.visit == Visit.OPEN) {
      out.natural(point.openedAt).fixed(point.luck, 8);
    }
    state.clock().save(point.alarm, out);
  }

  private PlacedPoint readPoint(SaveReader save, Map<Long, ScriptRun> runs) {
    Decoder in = save.in();
    String name = in.string();
    BadFile.require(scenes.point(name) == null, "point");
    PlacedPoint point = scenes.add(name, save.name(), save.position());
    point.place = state.cast().place(save.name(Renames.Kind.PLACE));
    point.visit = in.choice(Visit.values());
    long serial = in.natural(Clock.END);
    ScriptRun run = runs.remove(serial);
    if (point.visit == Visit.OPEN) {
      point.openedAt = in.natural(state.clock().now());
      point.luck = in.fixed(8);
      point.explained = true;
    }
    state.clock().restore(point.alarm, false, in);
    if (point.visit != Visit.NONE) {
      scenes.visits.visited.add(point);
    }
    if (run != null) {
      playing.put(point, run);
    } else if (serial != 0) {
      scenes.visits.ended(point, true);
    }
    return point;
  }

  /** An edit may have taken the seat of one of the cast, who then counts as having left. */
  private void resumeScene(PlacedPoint point) {
    ScriptRun run = playing.get(point);
    if (run == null) {
      return;
    }
    scenes.visits.started(point, run, point.plan.sceneOf(run.firstBranch()));
    run.raised().holdAt(point);
    for (int role = 0; role < run.raised().arguments().parameters().size(); role++) {
      Entity actor = run.raised().arguments().actor(role);
      if (actor != null && !point.occupants.contains(actor)) {
        scenes.visits.left(point, actor);
      }
    }
  }

  private static void writeRoute(PlacedRoute route, SaveWriter save) {
    save.out().string(route.name()).natural(route.waypoints().size() - 1);
    route.waypoints().forEach(save::position);
  }

  private static PlacedRoute readRoute(SaveReader save) {
    String name = save.in().string();
    List<Position> waypoints = new ArrayList<>();
    for (int left = save.in().count() + 1; left > 0; left--) {
      waypoints.add(save.position());
    }
    return new PlacedRoute(name, waypoints);
  }

  private void writeIdler(IdleActor idler, SaveWriter save) {
    SeatName home = nameOf(idler.home, idler.homeSeat);
    if (home != null) {
      save.noteOwner(StateOwner.Kind.SLOT, home.point().kind + "." + home.slot());
    } else if (idler.absentHome != null && numbers.containsKey(idler.absentHome.point())) {
      home = idler.absentHome;
    }
    save.actor(idler.actor);
    save.out().flag(idler.arrived);
    writeSeat(home, save);
    writeSeat(nameOf(idler.point, idler.seat), save);
    save.out().optional(numberOf(idler.route)).natural(idler.route == null ? 0 : idler.leg);
  }

  private void readIdler(SaveReader save, boolean first, Set<Entity> seen) {
    Decoder in = save.in();
    Entity actor = save.someActor();
    boolean busy = first && in.flag();
    boolean arrived = in.flag();
    double lastX = first ? in.finite() : actor.x();
    double lastY = first ? in.finite() : actor.y();
    in.raw(first ? Double.BYTES : 0);
    SeatName home = readSeat(save);
    SeatName seat = readSeat(save);
    int number = in.optional(scenes.dispatcher.routes.size());
    PlacedRoute route = number < 0 ? null : scenes.dispatcher.routes.get(number);
    int leg = in.index(route == null ? 1 : route.legs());
    EngineTask order = first ? EngineTask.restoreOptional(save) : null;
    // Of two actors that a rename has made one, the first counts.
    if (!seen.add(actor)) {
      return;
    }
    if (first) {
      scenes.presence.restore(actor, busy, order);
    }
    IdleActor idler = scenes.dispatcher.idler(actor);
    if (home != null) {
      restoreHome(idler, home, save);
    }
    if (seat != null) {
      restoreSeat(idler, seat, arrived);
    }
    idler.route = route;
    idler.leg = leg;
    scenes.dispatcher.leaveRouteAfterJump(idler, lastX, lastY, actor.height());
    scenes.dispatcher.file(idler);
  }

  private static @Nullable SeatName nameOf(@Nullable PlacedPoint point, int seat) {
    if (point == null) {
      return null;
    }
    String slot = point.plan.slot(seat).name();
    return new SeatName(point, slot, seat - point.plan.firstSeat(slot));
  }

  private void writeSeat(@Nullable SeatName seat, SaveWriter save) {
    save.out().optional(seat == null ? -1 : numberOf(seat.point()));
    if (seat != null) {
      save.name(seat.slot());
      save.out().natural(seat.position());
    }
  }

  private @Nullable SeatName readSeat(SaveReader save) {
    int number = save.in().optional(points.size());
    return number < 0
        ? null
        : new SeatName(points.get(number), save.name(), save.in().index(Short.MAX_VALUE));
  }

  private static void restoreHome(IdleActor idler, SeatName saved, SaveReader save) {
    PlacedPoint point = saved.point();
    int seat = findSeat(saved, point.keepers);
    if (seat >= 0 && point.plan.slot(seat).permanent()) {
      point.keepers[seat] = idler;
      idler.home = point;
      idler.homeSeat = seat;
    } else {
      idler.absentHome = saved;
      save.lacks(StateOwner.Kind.SLOT, point.kind + "." + saved.slot());
    }
  }

  private static void restoreSeat(IdleActor idler, SeatName saved, boolean arrived) {
    PlacedPoint point = saved.point();
    int seat = findSeat(saved, point.holders);
    if (seat >= 0
        && point == idler.home
        && point.plan.slot(seat).equals(point.plan.slot(idler.homeSeat))) {
      seat = idler.homeSeat;
    }
    if (seat >= 0
        && point.holders[seat] == null
        && (!point.plan.slot(seat).permanent() || point.keepers[seat] == idler)) {
      point.holders[seat] = idler;
      idler.point = point;
      idler.seat = seat;
      idler.arrived = arrived;
      if (arrived) {
        point.admit(idler.actor);
      }
    }
  }

  /**
   * Returns the seat that was saved if it is there and free, or else another of its slot, or -1.
   */
  private static int findSeat(SeatName name, @Nullable IdleActor[] takers) {
    SeatingPlan plan = name.point().plan;
    int saved = plan.firstSeat(name.slot()) + name.position();
    int found = -1;
    for (int seat = 0; seat < takers.length; seat++) {
      if (takers[seat] == null
          && plan.slot(seat).name().equals(name.slot())
          && (found < 0 || seat == saved)) {
        found = seat;
      }
    }
    return found;
  }

  private void number(List<?> things) {
    for (int i = 0; i < things.size(); i++) {
      numbers.put(things.get(i), i);
    }
  }

  private int numberOf(@Nullable Object thing) {
    return thing == null ? -1 : Objects.requireNonNull(numbers.get(thing));
  }
}
