package dev.narc.runtime.scenes;

import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.core.script.EngineTask.Order;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.state.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Decides where each idle actor goes: to its own seat, to the nearest free one, or along a route.
 */
final class IdleDispatcher {
  /**
   * An actor keeps what it has until it is this many times too far, so a detour or a nudge is no
   * loss.
   */
  static final double SLACK = 2;

  private static final Comparator<IdleActor> FIRST_CHANGED =
      (one, other) -> one.positionInBatch - other.positionInBatch;

  /** The points that have a seat to offer. */
  final Queue<PlacedPoint> offering = new ArrayDeque<>();

  /** The idle actors whose next waypoint must wait for time to move, and the timer for that. */
  final Queue<IdleActor> early = new ArrayDeque<>();

  final Clock.Timer nextInstant = new Clock.Timer(this::resume);

  /** The routes, oldest first. */
  final List<PlacedRoute> routes = new ArrayList<>();

  private final PointTable points;
  private final State state;
  private final Presence presence;
  private final PointVisits visits;
  private final Wayfinder ways;
  private final SeatMatcher vacancies;

  /**
   * The actors that must be looked at again, since they have changed or moved far enough to matter.
   */
  private final List<IdleActor> restless = new ArrayList<>();

  private boolean restlessInOrder = true;

  /** Numbers the batches of changes, each of which ends when it has been looked at. */
  private int batch = 1;

  private int batchSize;

  IdleDispatcher(
      PointTable points, State state, Presence presence, PointVisits visits, Wayfinder ways) {
    this.points = points;
    this.state = state;
    this.presence = presence;
    this.visits = visits;
    this.ways = ways;
    this.vacancies = new SeatMatcher(points.reach(), ways, state.work());
  }

  @Nullable IdleActor find(Entity actor) {
    return actor.moves() instanceof IdleActor idler ? idler : null;
  }

  IdleActor idler(Entity actor) {
    IdleActor idler = find(actor);
    if (idler == null) {
      idler = new IdleActor(actor, presence.of(actor));
      actor.setMoves(idler);
    }
    return idler;
  }

  List<IdleActor> idlers() {
    List<IdleActor> idlers = new ArrayList<>();
    state.work().add(state.cast().actors().size());
    for (Entity actor : state.cast().actors().values()) {
      if (actor.moves() instanceof IdleActor idler) {
        idlers.add(idler);
      }
    }
    return idlers;
  }

  /**
   * Returns those who have moved or changed since the crowd was last looked at, in the order in
   * which they did.
   */
  List<IdleActor> changed() {
    List<IdleActor> changed = idlers();
    changed.removeIf(idler -> idler.batch != batch);
    changed.sort(FIRST_CHANGED);
    return changed;
  }

  void moved(Entity actor, double fromX, double fromY, double fromHeight) {
    IdleActor idler = idler(actor);
    if (idler.isWithinLeeway() || actor.isAt(fromX, fromY, fromHeight)) {
      joinBatch(idler);
    } else {
      leaveRouteAfterJump(idler, fromX, fromY, fromHeight);
      reconsider(idler);
    }
  }

  void leaveRouteAfterJump(IdleActor idler, double fromX, double fromY, double fromHeight) {
    if (idler.actor.distanceTo(fromX, fromY, fromHeight) > SLACK * Math.max(1, points.reach())) {
      idler.route = null;
    }
  }

  void reconsider(IdleActor idler) {
    joinBatch(idler);
    if (!idler.queued) {
      idler.queued = true;
      restlessInOrder &=
          restless.isEmpty()
              || restless.get(restless.size() - 1).positionInBatch < idler.positionInBatch;
      restless.add(idler);
    }
  }

  /** Even a small move counts for the order, or who gets a seat would depend on the leeway. */
  private void joinBatch(IdleActor idler) {
    if (idler.batch != batch) {
      idler.batch = batch;
      idler.positionInBatch = batchSize++;
    }
  }

  /** Has a point look for an actor for any seat that it has free. */
  void offer(PlacedPoint point) {
    vacancies.update(point);
    if (!point.queued) {
      point.queued = true;
      offering.add(point);
    }
  }

  /** Looks at everything that has changed, and returns whether anything had. */
  boolean goOn() {
    boolean any = !restless.isEmpty() || !offering.isEmpty();
    ways.forgetAnswers();
    if (!restlessInOrder) {
      restless.sort(FIRST_CHANGED);
      restlessInOrder = true;
    }
    // Seats are given up, and then offered to whoever is nearest, before anyone helps itself.
    for (int i = 0; i < restless.size(); i++) {
      loosen(restless.get(i));
    }
    for (PlacedPoint point; (point = offering.poll()) != null; ) {
      fill(point);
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

  /** A point that was removed while it was in the queue is no longer marked as queued. */
  private void fill(PlacedPoint point) {
    IdleActor seeker = point.queued ? vacancies.nearestSeeker(point) : null;
    point.queued = false;
    while (seeker != null) {
      direct(seeker);
      seeker = seeker.point == null ? null : vacancies.nearestSeeker(point);
    }
  }

  /** Looks again at those who reached a waypoint in the instant that they were sent to it. */
  void resume() {
    for (IdleActor idler; (idler = early.poll()) != null; ) {
      idler.early = false;
      reconsider(idler);
    }
  }

  void defer(IdleActor idler) {
    if (!idler.early) {
      idler.early = true;
      early.add(idler);
    }
  }

  /** Notes where an actor is, and takes away a seat that no longer suits it. */
  private void loosen(IdleActor idler) {
    state.work().add(1);
    boolean free = isFree(idler);
    if (idler.point != null && !(free && keepsSeat(idler, idler.point))) {
      leave(idler);
    }
    file(idler);
  }

  /**
   * Brings one idle actor up to date, and gives the engine a new order if its last no longer holds.
   */
  void direct(IdleActor idler) {
    loosen(idler);
    boolean free = isFree(idler);
    idler.leeway = free && !ways.asksGame() ? idler.shareOfLeeway() * points.reach() : 0;
    if (free && idler.point == null) {
      findSeat(idler);
    }
    if (presence.goWhereSent(idler.status)) {
      idler.route = null;
    } else if (idler.point != null) {
      approach(idler, idler.point);
    } else if (!(free && wander(idler))) {
      idler.route = null;
      presence.stop(idler.status);
    }
  }

  /** Notes where an actor is, so that a point with a free seat can find it. */
  void file(IdleActor idler) {
    idler.anchorX = idler.actor.x();
    idler.anchorY = idler.actor.y();
    idler.anchorHeight = idler.actor.height();
    idler.leeway = 0;
    vacancies.update(idler, idler.point == null && isFree(idler));
  }

  void file(PlacedPoint point) {
    vacancies.update(point);
  }

  /** Empties a point that is being removed. */
  void close(PlacedPoint point) {
    for (int seat = 0; seat < point.holders.length; seat++) {
      IdleActor holder = point.holders[seat];
      if (holder != null) {
        leave(holder);
        reconsider(holder);
      }
      disown(point.keepers[seat]);
    }
    point.queued = false;
    vacancies.remove(point);
  }

  /** Keeps a permanent seat for an actor, in place of anyone else and of any other that it had. */
  void assign(IdleActor idler, PlacedPoint point, int seat) {
    disown(idler);
    disown(point.keepers[seat]);
    point.keepers[seat] = idler;
    idler.home = point;
    idler.absentHome = null;
    idler.homeSeat = seat;
    reconsider(idler);
  }

  void disown(@Nullable IdleActor idler) {
    if (idler != null && idler.home != null) {
      if (isHeadingHome(idler)) {
        leave(idler);
      }
      idler.home.keepers[idler.homeSeat] = null;
      idler.home = null;
      reconsider(idler);
    }
  }

  private boolean isFree(IdleActor idler) {
    return !idler.status.isBusy()
        && !idler.isDetained()
        && idler.actor.hasPosition()
        && !idler.actor.isRemoved()
        && idler.actor != state.cast().player()
        && !visits.isListener(idler.actor);
  }

  private boolean canGoHome(IdleActor idler) {
    PlacedPoint home = idler.home;
    return home != null
        && home.plan.admits(idler.homeSeat, idler.actor)
        && ((isHeadingHome(idler) && isSeated(idler, home))
            || ways.canReach(idler, home, idler.homeSeat));
  }

  private static boolean isHeadingHome(IdleActor idler) {
    return idler.point == idler.home && idler.seat == idler.homeSeat;
  }

  /** Whether an actor has arrived at its seat, and has not strayed from it. */
  private boolean isSeated(IdleActor idler, PlacedPoint point) {
    return idler.arrived
        && idler.actor.gapTo(point.seatPositions[idler.seat]) <= SLACK * points.arrival();
  }

  private boolean keepsSeat(IdleActor idler, PlacedPoint point) {
    if (canGoHome(idler)) {
      return isHeadingHome(idler);
    }
    return !point.plan.slot(idler.seat).permanent()
        && point.plan.admits(idler.seat, idler.actor)
        && idler.actor.distanceTo(point.seatPositions[idler.seat]) <= SLACK * points.reach()
        && (isSeated(idler, point) || ways.canReach(idler, point, idler.seat));
  }

  private void findSeat(IdleActor idler) {
    boolean goesHome = canGoHome(idler);
    PlacedPoint point = goesHome ? idler.home : vacancies.nearestPoint(idler);
    if (point != null) {
      idler.seat = goesHome ? idler.homeSeat : vacancies.seat();
      idler.point = point;
      idler.route = null;
      point.holders[idler.seat] = idler;
      vacancies.update(point);
      vacancies.update(idler, false);
    } else {
      narrow(idler, vacancies.clearance());
    }
  }

  private void leave(IdleActor idler) {
    PlacedPoint point = idler.point;
    if (point != null) {
      getUp(idler, point);
      point.holders[idler.seat] = null;
      idler.point = null;
      offer(point);
    }
  }

  private void getUp(IdleActor idler, PlacedPoint point) {
    if (idler.arrived) {
      idler.arrived = false;
      point.occupants.remove(idler.actor);
      visits.left(point, idler.actor);
    }
  }

  private void approach(IdleActor idler, PlacedPoint point) {
    double near = idler.arrived ? SLACK * points.arrival() : presence.tolerance();
    Position seat = point.seatPositions[idler.seat];
    double distance = idler.actor.distanceTo(seat);
    double gap = idler.actor.gapTo(seat);
    if (gap > near) {
      getUp(idler, point);
    } else if (!idler.arrived) {
      idler.arrived = true;
      point.admit(idler.actor);
      visits.reexamine();
    }
    narrow(idler, idler.arrived ? 0 : gap - presence.tolerance());
    narrow(idler, isHeadingHome(idler) ? distance : SLACK * points.reach() - distance);
    if (idler.arrived) {
      visits.moved();
    }
    PointTable.Slot slot = point.plan.slot(idler.seat);
    Order.Verb kind = idler.arrived ? Order.Verb.ANIMATE : Order.Verb.GO_TO;
    presence.order(
        idler.status, kind, seat, point.name, slot.name(), idler.arrived ? slot.animation() : "");
  }

  /** Sends an actor along a route, and returns false if there is none that it can get to. */
  private boolean wander(IdleActor idler) {
    if (idler.route == null) {
      ways.joinNearest(idler, routes);
    }
    PlacedRoute route = idler.route;
    if (route == null) {
      return false;
    }
    if (isEarly(idler, route.endOf(idler.leg))) {
      idler.leeway = 0;
      defer(idler);
      state.clock().startWithin(nextInstant, 1);
      return true;
    }
    if (!ways.advance(idler, route)) {
      ways.joinNearest(idler, routes);
      route = idler.route;
      if (route == null || !ways.advance(idler, route)) {
        return false;
      }
    }
    Position waypoint = route.endOf(idler.leg);
    narrow(idler, idler.actor.gapTo(waypoint) - presence.tolerance());
    presence.order(idler.status, Order.Verb.GO_TO, waypoint, "", "", "");
    return true;
  }

  /** An engine that teleports its actors would otherwise be sent round a route for ever. */
  private boolean isEarly(IdleActor idler, Position waypoint) {
    Order last = idler.status.order();
    return last != null
        && last.time() == state.clock().now()
        && last.point().isEmpty()
        && last.position().isAt(waypoint)
        && ways.isAt(idler, waypoint);
  }

  /** Has an idle actor looked at again before it has gone so far, with a margin for rounding. */
  private static void narrow(IdleActor idler, double metres) {
    idler.leeway = metres > 0 ? Math.min(idler.leeway, 0.999 * metres) : 0;
  }
}
