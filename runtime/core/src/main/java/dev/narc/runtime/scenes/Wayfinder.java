package dev.narc.runtime.scenes;

import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.core.script.SpatialAnswers;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.state.WorkMeter;
import java.util.List;

/** Says which seats and waypoints an idle actor can get to, and picks its route among those. */
final class Wayfinder {
  private final SpatialAnswers answers;
  private final Presence presence;
  private final WorkMeter work;

  /** Numbers the stretches of time in which nobody moves and no answer changes. */
  private int moment;

  Wayfinder(SpatialAnswers answers, Presence presence, WorkMeter work) {
    this.work = work;
    this.answers = answers;
    this.presence = presence;
  }

  /** Whether the game is asked at all, so that any move may open or close a way. */
  boolean asksGame() {
    return answers.answersReach();
  }

  void forgetAnswers() {
    moment++;
  }

  boolean canReach(IdleActor idler, PlacedPoint point, int seat) {
    return canReach(idler, point.name, point.seatPositions[seat]);
  }

  /** The game is not asked about where an actor already stands. */
  @SuppressWarnings("ReferenceEquality") // Equal positions of two points are two questions.
  private boolean canReach(IdleActor idler, String name, Position destination) {
    if (!asksGame()
        || (idler.reachable == destination && idler.reachableAt == moment)
        || isAt(idler, destination)) {
      return true;
    }
    boolean reaches = answers.canReach(idler.actor, name, destination);
    if (reaches) {
      idler.reachable = destination;
      idler.reachableAt = moment;
    }
    return reaches;
  }

  boolean isAt(IdleActor idler, Position destination) {
    return idler.actor.gapTo(destination) <= presence.tolerance();
  }

  /** Puts an actor on the nearest route that has a waypoint that it can get to, or on none. */
  void joinNearest(IdleActor idler, List<PlacedRoute> routes) {
    idler.route = null;
    double least = 0;
    for (int i = 0; i < routes.size(); i++) {
      PlacedRoute route = routes.get(i);
      work.add(route.waypoints().size());
      double distance = route.distanceTo(idler.actor);
      int leg = idler.route == null || distance < least ? nearestLeg(idler, route) : -1;
      if (leg >= 0) {
        idler.route = route;
        idler.leg = leg;
        least = distance;
      }
    }
  }

  /** Returns the first leg that leads to the nearest waypoint that an actor can get to, or -1. */
  private int nearestLeg(IdleActor idler, PlacedRoute route) {
    int nearest = -1;
    double least = 0;
    for (int leg = 0; leg < Math.min(route.legs(), route.waypoints().size()); leg++) {
      double distance = idler.actor.distanceTo(route.endOf(leg));
      if ((nearest < 0 || distance < least) && canReach(idler, route.name(), route.endOf(leg))) {
        nearest = leg;
        least = distance;
      }
    }
    return nearest;
  }

  /**
   * Moves an actor on past the waypoints that it is at or cannot get to. Returns false if that
   * leaves it nowhere to go, and it is not at the one that it was sent to.
   */
  boolean advance(IdleActor idler, PlacedRoute route) {
    for (int left = route.legs(); left > 0; left--) {
      work.add(1);
      Position waypoint = route.endOf(idler.leg);
      if (!isAt(idler, waypoint) && canReach(idler, route.name(), waypoint)) {
        return true;
      }
      idler.leg = (idler.leg + 1) % route.legs();
    }
    return isAt(idler, route.endOf(idler.leg));
  }
}
