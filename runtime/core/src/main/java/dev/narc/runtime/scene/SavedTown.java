package dev.narc.runtime.scene;

import dev.narc.runtime.format.BadFile;
import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.scene.Spot.Visit;
import dev.narc.runtime.scene.Walker.SeatName;
import dev.narc.runtime.script.Run;
import dev.narc.runtime.script.Task;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Owner;
import dev.narc.runtime.state.SaveReader;
import dev.narc.runtime.state.SaveWriter;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Renames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The section of a save that holds points, routes, and what each actor is doing about them. */
public final class SavedTown {
  public static final int SECTION = 20;

  /** The section of the first release, which also held who is busy, the orders, and some caches. */
  public static final int FIRST_SECTION = 8;

  private final Town town;
  private final State state;
  private final List<Spot> spots = new ArrayList<>();
  private final Map<Object, Integer> numbers = new HashMap<>();

  /** The scenes that a save says are playing, which must wait until their casts are seated. */
  private final Map<Spot, Run> playing = new HashMap<>();

  public SavedTown(Town town) {
    this.town = town;
    this.state = town.state;
  }

  public void write(SaveWriter save) {
    Encoder out = save.open(SECTION);
    spots.addAll(town.spots());
    number(spots);
    number(town.paths());
    out.list(spots, (spot, unused) -> writeSpot(spot, save));
    out.list(town.paths(), SavedTown::writePath);
    out.list(town.crowd.walkers(), (walker, unused) -> writeWalker(walker, save));
    for (Collection<Walker> queue : List.of(town.crowd.changed(), town.crowd.early)) {
      List<Walker> present = new ArrayList<>(queue);
      present.removeIf(walker -> walker.actor.isRemoved());
      out.list(present, (walker, unused) -> save.actor(walker.actor));
    }
    state.clock().save(town.crowd.nextInstant, out);
    List<Spot> offering = new ArrayList<>(town.crowd.offering);
    offering.removeIf(spot -> !spot.queued);
    out.list(offering, (spot, o) -> o.natural(numberOf(spot)));
    out.flag(town.visits.isExaminationDue());
  }

  /** Reads the section. In edited tables, everyone's seat is then looked at again. */
  public void read(SaveReader save, boolean edited) {
    boolean first = !save.has(SECTION);
    Decoder in = save.open(first ? FIRST_SECTION : SECTION);
    Set<Entity> seen = new HashSet<>();
    Map<Long, Run> runs = town.booking.runs();
    for (int left = in.count(); left > 0; left--) {
      spots.add(readSpot(save, runs));
    }
    town.crowd.paths.addAll(in.list(SavedTown::readPath));
    for (int left = in.count(); left > 0; left--) {
      readWalker(save, first, seen);
    }
    spots.forEach(town.crowd::file);
    in.list(i -> town.crowd.walker(save.someActor())).forEach(town.crowd::reconsider);
    in.list(i -> town.crowd.walker(save.someActor())).forEach(town.crowd::defer);
    state.clock().restore(town.crowd.nextInstant, false, in);
    in.list(i -> spots.get(i.index(spots.size()))).forEach(town.crowd::offer);
    in.raw(first ? 1 : 0);
    town.visits.examined = in.flag() ? 0 : town.visits.visited.size();
    spots.forEach(this::resumeScene);
    if (edited) {
      town.crowd.walkers().forEach(town.crowd::reconsider);
    }
  }

  private void writeSpot(Spot spot, SaveWriter save) {
    Encoder out = save.out().string(spot.name);
    Entity place = spot.place();
    save.name(spot.kind);
    out.number(spot.x).number(spot.y);
    save.name(place == null ? "" : place.name());
    out.choice(spot.visit).natural(spot.scene == null ? 0 : spot.scene.serial());
    if (spot.visit == Visit.OPEN) {
      out.natural(spot.openedAt).fixed(spot.luck, 8);
    }
    state.clock().save(spot.alarm, out);
  }

  private Spot readSpot(SaveReader save, Map<Long, Run> runs) {
    Decoder in = save.in();
    String name = in.string();
    BadFile.require(town.spot(name) == null, "point");
    Spot spot = town.add(name, save.name(), in.finite(), in.finite());
    spot.place = state.cast().place(save.name(Renames.Kind.PLACE));
    spot.visit = in.choice(Visit.values());
    long serial = in.natural(Clock.END);
    Run run = runs.remove(serial);
    if (spot.visit == Visit.OPEN) {
      spot.openedAt = in.natural(state.clock().now());
      spot.luck = in.fixed(8);
      spot.explained = true;
    }
    state.clock().restore(spot.alarm, false, in);
    if (spot.visit != Visit.NONE) {
      town.visits.visited.add(spot);
    }
    if (run != null) {
      playing.put(spot, run);
    } else if (serial != 0) {
      town.visits.ended(spot, true);
    }
    return spot;
  }

  /** An edit may have taken the seat of one of the cast, who then counts as having left. */
  private void resumeScene(Spot spot) {
    Run run = playing.get(spot);
    if (run == null) {
      return;
    }
    spot.scene = run;
    run.occasion().holdAt(spot);
    for (int role = 0; role < run.occasion().arguments().parameters().size(); role++) {
      Entity actor = run.occasion().arguments().actor(role);
      if (actor != null && !spot.occupants.contains(actor)) {
        town.visits.left(spot, actor);
      }
    }
  }

  private static void writePath(Path path, Encoder out) {
    out.string(path.name()).natural(path.waypoints() - 1);
    for (int waypoint = 0; waypoint < path.waypoints(); waypoint++) {
      out.number(path.x(waypoint)).number(path.y(waypoint));
    }
  }

  private static Path readPath(Decoder in) {
    String name = in.string();
    double[] coordinates = new double[2 * (in.count() + 1)];
    for (int i = 0; i < coordinates.length; i++) {
      coordinates[i] = in.finite();
    }
    return new Path(name, coordinates);
  }

  private void writeWalker(Walker walker, SaveWriter save) {
    SeatName home = nameOf(walker.home, walker.homeSeat);
    if (home != null) {
      save.noteOwner(Owner.Kind.SLOT, home.spot().kind + "." + home.slot());
    } else if (walker.absentHome != null && numbers.containsKey(walker.absentHome.spot())) {
      home = walker.absentHome;
    }
    save.actor(walker.actor);
    save.out().flag(walker.arrived);
    writeSeat(home, save);
    writeSeat(nameOf(walker.spot, walker.seat), save);
    save.out().optional(numberOf(walker.path)).natural(walker.path == null ? 0 : walker.leg);
  }

  private void readWalker(SaveReader save, boolean first, Set<Entity> seen) {
    Decoder in = save.in();
    Entity actor = save.someActor();
    boolean busy = first && in.flag();
    boolean arrived = in.flag();
    double lastX = first ? in.finite() : actor.x();
    double lastY = first ? in.finite() : actor.y();
    in.raw(first ? Double.BYTES : 0);
    SeatName home = readSeat(save);
    SeatName seat = readSeat(save);
    int number = in.optional(town.crowd.paths.size());
    Path path = number < 0 ? null : town.crowd.paths.get(number);
    int leg = in.index(path == null ? 1 : path.legs());
    Task order = first ? Task.restoreOptional(save) : null;
    // Of two actors that a rename has made one, the first counts.
    if (!seen.add(actor)) {
      return;
    }
    if (first) {
      town.presence.restore(actor, busy, order);
    }
    Walker walker = town.crowd.walker(actor);
    if (home != null) {
      restoreHome(walker, home, save);
    }
    if (seat != null) {
      restoreSeat(walker, seat, arrived);
    }
    walker.path = path;
    walker.leg = leg;
    town.crowd.leaveRouteAfterJump(walker, lastX, lastY);
    town.crowd.file(walker);
  }

  private static @Nullable SeatName nameOf(@Nullable Spot spot, int seat) {
    if (spot == null) {
      return null;
    }
    String slot = spot.plan.slot(seat).name();
    return new SeatName(spot, slot, seat - spot.plan.firstSeat(slot));
  }

  private void writeSeat(@Nullable SeatName seat, SaveWriter save) {
    save.out().optional(seat == null ? -1 : numberOf(seat.spot()));
    if (seat != null) {
      save.name(seat.slot());
      save.out().natural(seat.position());
    }
  }

  private @Nullable SeatName readSeat(SaveReader save) {
    int number = save.in().optional(spots.size());
    return number < 0
        ? null
        : new SeatName(spots.get(number), save.name(), save.in().index(Short.MAX_VALUE));
  }

  private static void restoreHome(Walker walker, SeatName saved, SaveReader save) {
    Spot spot = saved.spot();
    int seat = findSeat(saved, spot.keepers);
    if (seat >= 0 && spot.plan.slot(seat).permanent()) {
      spot.keepers[seat] = walker;
      walker.home = spot;
      walker.homeSeat = seat;
    } else {
      walker.absentHome = saved;
      save.lacks(Owner.Kind.SLOT, spot.kind + "." + saved.slot());
    }
  }

  private static void restoreSeat(Walker walker, SeatName saved, boolean arrived) {
    Spot spot = saved.spot();
    int seat = findSeat(saved, spot.holders);
    if (seat >= 0
        && spot == walker.home
        && spot.plan.slot(seat).equals(spot.plan.slot(walker.homeSeat))) {
      seat = walker.homeSeat;
    }
    if (seat >= 0
        && spot.holders[seat] == null
        && (!spot.plan.slot(seat).permanent() || spot.keepers[seat] == walker)) {
      spot.holders[seat] = walker;
      walker.spot = spot;
      walker.seat = seat;
      walker.arrived = arrived;
      if (arrived) {
        spot.admit(walker.actor);
      }
    }
  }

  /**
   * Returns the seat that was saved if it is there and free, or else another of its slot, or -1.
   */
  private static int findSeat(SeatName name, @Nullable Walker[] takers) {
    Plan plan = name.spot().plan;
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
