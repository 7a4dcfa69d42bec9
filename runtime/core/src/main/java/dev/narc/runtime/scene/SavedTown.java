package dev.narc.runtime.scene;

import dev.narc.runtime.format.BadFile;
import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.scene.Spot.Visit;
import dev.narc.runtime.script.Booking;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The section of a save that holds points, routes, and what each actor is doing about them. */
public final class SavedTown {
  private final Town town;
  private final State state;
  private final Booking booking;
  private final List<Spot> spots = new ArrayList<>();
  private final Map<Object, Integer> numbers = new HashMap<>();

  /** The scenes that a save says are playing, which must wait until their casts are seated. */
  private final Map<Spot, Run> playing = new HashMap<>();

  public SavedTown(Town town, State state, Booking booking) {
    this.town = town;
    this.state = state;
    this.booking = booking;
  }

  public void write(SaveWriter save) {
    Encoder out = save.next();
    spots.addAll(town.spots());
    number(spots);
    number(town.paths());
    out.list(spots, (spot, unused) -> writeSpot(spot, save));
    out.list(town.paths(), SavedTown::writePath);
    out.list(town.crowd.walkers(), (walker, unused) -> writeWalker(walker, save));
    for (Queue<Walker> queue : List.of(town.crowd.restless, town.crowd.early)) {
      List<Walker> present = new ArrayList<>(queue);
      present.removeIf(walker -> walker.actor.isRemoved());
      out.list(present, (walker, unused) -> save.actor(walker.actor));
    }
    state.clock().save(town.crowd.nextInstant, out);
    List<Spot> offering = new ArrayList<>(town.crowd.offering);
    offering.removeIf(spot -> !spot.queued);
    out.list(offering, (spot, o) -> o.natural(numberOf(spot)));
    out.flag(town.visits.outdated).flag(town.visits.examined < town.visits.visited.size());
  }

  /** Reads the section. In edited tables, everyone's seat is then looked at again. */
  public void read(SaveReader save, boolean edited) {
    Decoder in = save.next();
    Map<Long, Run> runs = booking.runs();
    for (int left = in.count(); left > 0; left--) {
      spots.add(readSpot(save, runs));
    }
    town.crowd.paths.addAll(in.list(SavedTown::readPath));
    for (int left = in.count(); left > 0; left--) {
      readWalker(save);
    }
    spots.forEach(town.crowd::file);
    in.list(i -> town.crowd.walker(save.someActor())).forEach(town.crowd::reconsider);
    in.list(i -> town.crowd.walker(save.someActor())).forEach(town.crowd::defer);
    state.clock().restore(town.crowd.nextInstant, false, in);
    in.list(i -> spots.get(i.index(spots.size()))).forEach(town.crowd::offer);
    town.visits.outdated = in.flag() || edited;
    town.visits.examined = in.flag() || edited ? 0 : town.visits.visited.size();
    spots.forEach(this::resumeScene);
    if (edited) {
      town.crowd.walkers().forEach(town.crowd::reconsider);
    }
    booking.stir();
  }

  /** Returns the orders that stand. */
  public List<Task> orders() {
    List<Task> orders = new ArrayList<>();
    for (Walker walker : town.crowd.walkers()) {
      if (walker.order != null) {
        orders.add(walker.order);
      }
    }
    return orders;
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
    Encoder out = save.out();
    save.actor(walker.actor);
    out.flag(walker.busy)
        .flag(walker.arrived)
        .number(walker.anchorX)
        .number(walker.anchorY)
        .number(walker.leeway);
    writeHome(walker, save);
    writeSeat(walker.spot, walker.seat, save);
    out.optional(numberOf(walker.path))
        .natural(walker.path == null ? 0 : walker.leg)
        .flag(walker.order != null);
    if (walker.order != null) {
      Task.save(walker.order, save);
    }
  }

  private void readWalker(SaveReader save) {
    Decoder in = save.in();
    Entity actor = save.someActor();
    if (actor.shadow() != null) {
      skipWalker(save);
      return;
    }
    Walker walker = town.crowd.walker(actor);
    walker.busy = in.flag();
    boolean arrived = in.flag();
    walker.anchorX = in.finite();
    walker.anchorY = in.finite();
    walker.leeway = in.number();
    readHome(walker, save);
    readSeat(walker, arrived, save);
    int path = in.optional(town.crowd.paths.size());
    walker.path = path < 0 ? null : town.crowd.paths.get(path);
    walker.leg = in.index(walker.path == null ? 1 : walker.path.legs());
    if (in.flag()) {
      walker.order = Task.restore(save) instanceof Task.Order order ? order : null;
      BadFile.require(walker.order != null, "order");
    }
    town.crowd.file(walker);
  }

  /** Passes over the second of two actors that a rename has made one. */
  private void skipWalker(SaveReader save) {
    Decoder in = save.in();
    in.flag();
    in.flag();
    in.raw(3 * Double.BYTES);
    for (int seats = 0; seats < 2; seats++) {
      if (in.optional(spots.size()) >= 0) {
        save.name();
        in.index(Short.MAX_VALUE);
      }
    }
    in.optional(town.crowd.paths.size());
    in.index(Integer.MAX_VALUE);
    if (in.flag()) {
      Task.restore(save);
    }
  }

  /** A seat is known by its slot's name, and its position among that slot's seats. */
  private void writeSeat(@Nullable Spot spot, int seat, SaveWriter save) {
    save.out().optional(numberOf(spot));
    if (spot != null) {
      String slot = spot.plan.slot(seat).name();
      save.name(slot);
      save.out().natural(seat - spot.plan.firstSeat(slot));
    }
  }

  private void writeHome(Walker walker, SaveWriter save) {
    Walker.AbsentHome absent = walker.absentHome;
    if (walker.home != null) {
      save.noteOwner(
          Owner.Kind.SLOT, walker.home.kind + "." + walker.home.plan.slot(walker.homeSeat).name());
    }
    if (walker.home == null && absent != null && numbers.containsKey(absent.spot())) {
      save.out().optional(numberOf(absent.spot()));
      save.name(absent.slot());
      save.out().natural(absent.position());
    } else {
      writeSeat(walker.home, walker.homeSeat, save);
    }
  }

  private void readHome(Walker walker, SaveReader save) {
    int number = save.in().optional(spots.size());
    if (number >= 0) {
      Spot spot = spots.get(number);
      String slot = save.name();
      int position = save.in().index(Short.MAX_VALUE);
      int seat = findSeat(spot, spot.keepers, slot, position);
      if (seat >= 0 && spot.plan.slot(seat).permanent()) {
        spot.keepers[seat] = walker;
        walker.home = spot;
        walker.homeSeat = seat;
      } else {
        walker.absentHome = new Walker.AbsentHome(spot, slot, position);
        save.lacks(Owner.Kind.SLOT, spot.kind + "." + slot);
      }
    }
  }

  private void readSeat(Walker walker, boolean arrived, SaveReader save) {
    int number = save.in().optional(spots.size());
    if (number < 0) {
      return;
    }
    Spot spot = spots.get(number);
    int seat = findSeat(spot, spot.holders, save.name(), save.in().index(Short.MAX_VALUE));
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
  private static int findSeat(Spot spot, @Nullable Walker[] takers, String slot, int position) {
    int saved = spot.plan.firstSeat(slot) + position;
    int found = -1;
    for (int seat = 0; seat < takers.length; seat++) {
      if (takers[seat] == null
          && spot.plan.slot(seat).name().equals(slot)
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
