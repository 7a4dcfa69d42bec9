package dev.narc.runtime.scene;

import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.script.Task.Order;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Points;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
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

  private static final Comparator<Walker> FIRST_CHANGED =
      (one, other) -> one.positionInBatch - other.positionInBatch;

  /** The points that have a seat to offer. */
  final Queue<Spot> offering = new ArrayDeque<>();

  /** The walkers whose next waypoint must wait for time to move, and the timer for that. */
  final Queue<Walker> early = new ArrayDeque<>();

  final Clock.Timer nextInstant = new Clock.Timer(this::resume);

  /** The routes, oldest first. */
  final List<Path> paths = new ArrayList<>();

  private final Points points;
  private final State state;
  private final Presence presence;
  private final Visits visits;
  private final Vacancies vacancies;
  private final int slot;

  /**
   * The actors that must be looked at again, since they have changed or moved far enough to matter.
   */
  private final List<Walker> restless = new ArrayList<>();

  private boolean restlessInOrder = true;

  /** Numbers the batches of changes, each of which ends when it has been looked at. */
  private int batch = 1;

  private int batchSize;

  Crowd(Points points, State state, Presence presence, Visits visits) {
    this.points = points;
    this.slot = state.cast().newAttachmentSlot();
    this.state = state;
    this.presence = presence;
    this.visits = visits;
    this.vacancies = new Vacancies(points.reach());
  }

  @Nullable Walker find(Entity actor) {
    return actor.attachment(slot) instanceof Walker walker ? walker : null;
  }

  Walker walker(Entity actor) {
    Walker walker = find(actor);
    if (walker == null) {
      walker = new Walker(actor, presence.of(actor));
      actor.attach(slot, walker);
    }
    return walker;
  }

  List<Walker> walkers() {
    List<Walker> walkers = new ArrayList<>();
    for (Entity actor : state.cast().actors().values()) {
      if (actor.attachment(slot) instanceof Walker walker) {
        walkers.add(walker);
      }
    }
    return walkers;
  }

  /**
   * Returns those who have moved or changed since the crowd was last looked at, in the order in
   * which they did.
   */
  List<Walker> changed() {
    List<Walker> changed = walkers();
    changed.removeIf(walker -> walker.batch != batch);
    changed.sort(FIRST_CHANGED);
    return changed;
  }

  void moved(Walker walker, double fromX, double fromY) {
    if (walker.isWithinLeeway()) {
      joinBatch(walker);
    } else {
      leaveRouteAfterJump(walker, fromX, fromY);
      reconsider(walker);
    }
  }

  void leaveRouteAfterJump(Walker walker, double fromX, double fromY) {
    if (walker.actor.distanceTo(fromX, fromY) > SLACK * Math.max(1, points.reach())) {
      walker.path = null;
    }
  }

  void reconsider(Walker walker) {
    joinBatch(walker);
    if (!walker.queued) {
      walker.queued = true;
      restlessInOrder &=
          restless.isEmpty()
              || restless.get(restless.size() - 1).positionInBatch < walker.positionInBatch;
      restless.add(walker);
    }
  }

  /** Even a small move counts for the order, or who gets a seat would depend on the leeway. */
  private void joinBatch(Walker walker) {
    if (walker.batch != batch) {
      walker.batch = batch;
      walker.positionInBatch = batchSize++;
    }
  }

  /** Has a spot look for an actor for any seat that it has free. */
  void offer(Spot spot) {
    vacancies.update(spot);
    if (!spot.queued) {
      spot.queued = true;
      offering.add(spot);
    }
  }

  /** Looks at everything that has changed, and returns whether anything had. */
  boolean goOn() {
    boolean any = !restless.isEmpty() || !offering.isEmpty();
    if (!restlessInOrder) {
      restless.sort(FIRST_CHANGED);
      restlessInOrder = true;
    }
    // Seats are given up, and then offered to whoever is nearest, before anyone helps itself.
    for (int i = 0; i < restless.size(); i++) {
      loosen(restless.get(i));
    }
    for (Spot spot; (spot = offering.poll()) != null; ) {
      fill(spot);
    }
    for (int i = 0; i < restless.size(); i++) {
      restless.get(i).queued = false;
      direct(restless.get(i));
    }
    restless.clear();
    batch++;
    batchSize = 0;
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

  /** Notes where an actor is, and takes away a seat that no longer suits it. */
  private void loosen(Walker walker) {
    boolean free = isFree(walker);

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
    if (presence.goWhereSent(walker.status)) {
      walker.path = null;
    } else if (walker.spot != null) {
      approach(walker, walker.spot);
    } else if (free && !paths.isEmpty()) {
      wander(walker);
    } else {
      walker.path = null;
      presence.stop(walker.status);
    }
  }

  /** Notes where an actor is, so that a point with a free seat can find it. */
  void file(Walker walker) {
    walker.anchorX = walker.actor.x();
    walker.anchorY = walker.actor.y();
    walker.leeway = 0;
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
    return !walker.status.isBusy()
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
      vacancies.update(walker, false);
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
    double near = walker.arrived ? SLACK * points.arrival() : presence.tolerance();
    double distance = walker.actor.distanceTo(spot.x, spot.y);
    if (distance > near) {
      getUp(walker, spot);
    } else if (!walker.arrived) {
      walker.arrived = true;
      spot.admit(walker.actor);
      visits.reexamine();
    }
    narrow(walker, walker.arrived ? 0 : distance - presence.tolerance());
    narrow(walker, canGoHome(walker) ? distance : SLACK * points.reach() - distance);
    if (walker.arrived) {
      visits.moved();
    }
    Points.Slot slot = spot.plan.slot(walker.seat);
    Order.Verb kind = walker.arrived ? Order.Verb.ANIMATE : Order.Verb.GO_TO;
    presence.order(
        walker.status,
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
        left > 0
            && walker.actor.distanceTo(path.x(waypoint), path.y(waypoint)) <= presence.tolerance();
        left--) {
      walker.leg = (walker.leg + 1) % path.legs();
      waypoint = path.waypoint(walker.leg);
    }
    narrow(
        walker, walker.actor.distanceTo(path.x(waypoint), path.y(waypoint)) - presence.tolerance());
    presence.order(walker.status, Order.Verb.GO_TO, path.x(waypoint), path.y(waypoint), "", "", "");
  }

  /** An engine that teleports its actors would otherwise be sent round a route for ever. */
  private boolean isEarly(Walker walker, double x, double y) {
    Order last = walker.status.order();
    return last != null
        && last.time() == state.clock().now()
        && last.point().isEmpty()
        && last.x() == x
        && last.y() == y
        && walker.actor.distanceTo(x, y) <= presence.tolerance();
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
}
