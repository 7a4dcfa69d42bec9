package dev.narc.runtime.scene;

import dev.narc.runtime.script.Booking;
import dev.narc.runtime.script.Task.Order;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Points;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Decides where each idle actor goes: to its own seat, to the nearest free one, or along a route.
 */
final class Crowd {
  /**
   * An actor keeps what it has until it is this many times too far, so a detour or a nudge is no
   * loss.
   */
  static final double SLACK = 2;

  /** The walkers that have moved or changed, and then the spots that have a seat to offer. */
  final Queue<Walker> restless = new ArrayDeque<>();

  final Queue<Spot> offering = new ArrayDeque<>();

  /** The walkers whose next waypoint must wait for time to move, and the timer for that. */
  final Queue<Walker> early = new ArrayDeque<>();

  final Clock.Timer nextInstant = new Clock.Timer();

  /** The routes, oldest first. */
  final List<Path> paths = new ArrayList<>();

  /** How near to where it was sent an actor must come. */
  double arrival;

  private final Points points;
  private final State state;
  private final Booking booking;
  private final Visits visits;
  private final Vacancies vacancies;

  Crowd(Points points, State state, Booking booking, Visits visits) {
    this.points = points;
    this.arrival = points.arrival();
    this.state = state;
    this.booking = booking;
    this.visits = visits;
    this.vacancies = new Vacancies(points.reach());
  }

  Walker walker(Entity actor) {
    if (actor.shadow() instanceof Walker walker) {
      return walker;
    }
    Walker walker = new Walker(actor, this);
    actor.setShadow(walker);
    return walker;
  }

  List<Walker> walkers() {
    List<Walker> walkers = new ArrayList<>();
    for (Entity actor : state.cast().actors().values()) {
      if (actor.shadow() instanceof Walker walker) {
        walkers.add(walker);
      }
    }
    return walkers;
  }

  void reconsider(Walker walker) {
    if (!walker.queued) {
      walker.queued = true;
      restless.add(walker);
      booking.stir();
    }
  }

  /** Has a spot look for an actor for any seat that it has free. */
  void offer(Spot spot) {
    vacancies.update(spot);
    if (!spot.queued) {
      spot.queued = true;
      offering.add(spot);
      booking.stir();
    }
  }

  /** Looks at everything that has changed, and returns whether anything had. */
  boolean goOn() {
    boolean any = !restless.isEmpty() || !offering.isEmpty();
    // Seats are given up, and then offered to whoever is nearest, before anyone helps itself.
    for (int left = restless.size(); left > 0; left--) {
      Walker walker = restless.remove();
      loosen(walker);
      restless.add(walker);
    }
    for (Spot spot; (spot = offering.poll()) != null; ) {
      fill(spot);
    }
    for (Walker walker; (walker = restless.poll()) != null; ) {
      walker.queued = false;
      direct(walker);
    }
    return any;
  }

  /** A spot that was removed while it was in the queue is no longer marked as queued. */
  private void fill(Spot spot) {
    Walker seeker = spot.queued ? vacancies.nearestSeeker(spot) : null;
    spot.queued = false;
    while (seeker != null) {
      direct(seeker);
      seeker = seeker.spot == null ? null : vacancies.nearestSeeker(spot);
    }
  }

  /** Looks again at those who reached a waypoint in the instant that they were sent to it. */
  void resume() {
    for (Walker walker; (walker = early.poll()) != null; ) {
      walker.early = false;
      reconsider(walker);
    }
  }

  void defer(Walker walker) {
    if (!walker.early) {
      walker.early = true;
      early.add(walker);
    }
  }

  /** Notes where a walker is, and takes away a seat or a route that no longer suits it. */
  private void loosen(Walker walker) {
    boolean free = isFree(walker);
    if (walker.actor.distanceTo(walker.anchorX, walker.anchorY)
        > SLACK * Math.max(1, points.reach())) {
      walker.path = null;
    }
    walker.anchorX = free ? walker.actor.x() : 0;
    walker.anchorY = free ? walker.actor.y() : 0;
    walker.leeway = 0;
    if (walker.spot != null && !(free && keepsSeat(walker, walker.spot))) {
      leave(walker);
    }
    file(walker);
  }

  /** Brings one walker up to date, and gives the engine a new order if its last no longer holds. */
  void direct(Walker walker) {
    loosen(walker);
    boolean free = isFree(walker);
    walker.leeway = free ? points.reach() : 0;
    if (free && walker.spot == null) {
      findSeat(walker);
    }
    if (walker.isSent() && !walker.busy && !walker.actor.isRemoved()) {
      walker.path = null;
      order(walker, Order.Kind.GO_TO, walker.sentX, walker.sentY, "", "", "");
    } else if (walker.spot != null) {
      approach(walker, walker.spot);
    } else if (free && !paths.isEmpty()) {
      wander(walker);
    } else {
      stop(walker);
    }
  }

  void file(Walker walker) {
    vacancies.update(walker, walker.spot == null && isFree(walker));
  }

  void file(Spot spot) {
    vacancies.update(spot);
  }

  /** Empties a spot that is being removed. */
  void close(Spot spot) {
    for (int seat = 0; seat < spot.holders.length; seat++) {
      Walker holder = spot.holders[seat];
      if (holder != null) {
        leave(holder);
        reconsider(holder);
      }
      disown(spot.keepers[seat]);
    }
    spot.queued = false;
    vacancies.remove(spot);
  }

  /** Keeps a permanent seat for an actor, in place of anyone else and of any other that it had. */
  void assign(Walker walker, Spot spot, int seat) {
    disown(walker);
    disown(spot.keepers[seat]);
    spot.keepers[seat] = walker;
    walker.home = spot;
    walker.absentHome = null;
    walker.homeSeat = seat;
    reconsider(walker);
  }

  void disown(@Nullable Walker walker) {
    if (walker != null && walker.home != null) {
      if (walker.spot == walker.home && walker.seat == walker.homeSeat) {
        leave(walker);
      }
      walker.home.keepers[walker.homeSeat] = null;
      walker.home = null;
      reconsider(walker);
    }
  }

  private boolean isFree(Walker walker) {
    return !walker.busy
        && !walker.isDetained()
        && walker.actor.hasPosition()
        && !walker.actor.isRemoved()
        && walker.actor != state.cast().player();
  }

  private static boolean canGoHome(Walker walker) {
    return walker.home != null && walker.home.plan.admits(walker.homeSeat, walker.actor);
  }

  private boolean keepsSeat(Walker walker, Spot spot) {
    if (canGoHome(walker)) {
      return spot == walker.home && walker.seat == walker.homeSeat;
    }
    return !spot.plan.slot(walker.seat).permanent()
        && spot.plan.admits(walker.seat, walker.actor)
        && walker.actor.distanceTo(spot.x, spot.y) <= SLACK * points.reach();
  }

  private void findSeat(Walker walker) {
    Spot spot = canGoHome(walker) ? walker.home : vacancies.nearestSpot(walker.actor);
    if (spot != null) {
      walker.seat = canGoHome(walker) ? walker.homeSeat : spot.vacancyFor(walker.actor);
      walker.spot = spot;
      walker.path = null;
      spot.holders[walker.seat] = walker;
      vacancies.update(spot);
      file(walker);
    } else {
      narrow(walker, vacancies.clearance());
    }
  }

  private void leave(Walker walker) {
    Spot spot = walker.spot;
    if (spot != null) {
      getUp(walker, spot);
      spot.holders[walker.seat] = null;
      walker.spot = null;
      offer(spot);
    }
  }

  private void getUp(Walker walker, Spot spot) {
    if (walker.arrived) {
      walker.arrived = false;
      spot.occupants.remove(walker.actor);
      visits.left(spot, walker.actor);
    }
  }

  private void approach(Walker walker, Spot spot) {
    double near = walker.arrived ? SLACK * points.arrival() : arrival;
    double distance = walker.actor.distanceTo(spot.x, spot.y);
    if (distance > near) {
      getUp(walker, spot);
    } else if (!walker.arrived) {
      walker.arrived = true;
      spot.admit(walker.actor);
      visits.touch();
    }
    narrow(walker, walker.arrived ? 0 : distance - arrival);
    narrow(walker, canGoHome(walker) ? distance : SLACK * points.reach() - distance);
    if (walker.arrived) {
      visits.moved();
    }
    Points.Slot slot = spot.plan.slot(walker.seat);
    Order.Kind kind = walker.arrived ? Order.Kind.ANIMATE : Order.Kind.GO_TO;
    order(
        walker,
        kind,
        spot.x,
        spot.y,
        spot.name,
        slot.name(),
        walker.arrived ? slot.animation() : "");
  }

  private void wander(Walker walker) {
    Path path = walker.path;
    if (path == null) {
      path = nearestPath(walker.actor);
      walker.path = path;
      walker.leg = path.nearestLeg(walker.actor);
    }
    int waypoint = path.waypoint(walker.leg);
    if (isEarly(walker, path.x(waypoint), path.y(waypoint))) {
      walker.leeway = 0;
      defer(walker);
      state.clock().startWithin(nextInstant, 1);
      return;
    }
    for (int left = path.legs();
        left > 0 && walker.actor.distanceTo(path.x(waypoint), path.y(waypoint)) <= arrival;
        left--) {
      walker.leg = (walker.leg + 1) % path.legs();
      waypoint = path.waypoint(walker.leg);
    }
    narrow(walker, walker.actor.distanceTo(path.x(waypoint), path.y(waypoint)) - arrival);
    order(walker, Order.Kind.GO_TO, path.x(waypoint), path.y(waypoint), "", "", "");
  }

  /** An engine that teleports its actors would otherwise be sent round a route for ever. */
  private boolean isEarly(Walker walker, double x, double y) {
    Order last = walker.order;
    return last != null
        && last.time() == state.clock().now()
        && last.point().isEmpty()
        && last.x() == x
        && last.y() == y
        && walker.actor.distanceTo(x, y) <= arrival;
  }

  /** Has a walker looked at again before it has gone so far, with a margin for rounding. */
  private static void narrow(Walker walker, double metres) {
    walker.leeway = metres > 0 ? Math.min(walker.leeway, 0.999 * metres) : 0;
  }

  private Path nearestPath(Entity actor) {
    Path nearest = paths.get(0);
    double least = nearest.distanceTo(actor);
    for (int i = 1; i < paths.size(); i++) {
      double distance = paths.get(i).distanceTo(actor);
      if (distance < least) {
        nearest = paths.get(i);
        least = distance;
      }
    }
    return nearest;
  }

  private void stop(Walker walker) {
    walker.path = null;
    if (walker.order != null && !walker.actor.isRemoved()) {
      order(walker, Order.Kind.STOP, 0, 0, "", "", "");
    }
    walker.order = null;
  }

  private void order(
      Walker walker,
      Order.Kind kind,
      double x,
      double y,
      String point,
      String slot,
      String animation) {
    Order last = walker.order;
    boolean stands =
        last != null
            && last.kind() == kind
            && last.x() == x
            && last.y() == y
            && last.point().equals(point)
            && last.slot().equals(slot)
            && last.animation().equals(animation);
    if (!stands) {
      walker.order =
          new Order(
              booking.nextTicket(),
              state.clock().now(),
              walker.actor,
              kind,
              x,
              y,
              point,
              slot,
              animation);
      booking.tell(walker.order);
    }
  }
}
