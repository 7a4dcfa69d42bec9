package dev.narc.runtime.scenes;

import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import java.util.List;

/** A route: waypoints that are walked there and back, or round and round if its ends meet. */
public final class PlacedRoute {
  private final String name;
  private final List<Position> waypoints;
  private final int legs;

  PlacedRoute(String name, List<Position> waypoints) {
    this.name = name;
    this.waypoints = List.copyOf(waypoints);
    int last = waypoints.size() - 1;
    this.legs = Math.max(1, waypoints.get(0).isAt(waypoints.get(last)) ? last : 2 * last);
  }

  public String name() {
    return name;
  }

  public List<Position> waypoints() {
    return waypoints;
  }

  boolean runsAlong(List<Position> others) {
    boolean same = waypoints.size() == others.size();
    for (int i = 0; same && i < others.size(); i++) {
      same = waypoints.get(i).isAt(others.get(i));
    }
    return same;
  }

  /** Returns how many legs there are before the walk repeats. */
  int legs() {
    return legs;
  }

  /** Returns the waypoint that a leg leads to. The first legs lead to each in turn. */
  Position endOf(int leg) {
    return waypoints.get(leg < waypoints.size() ? leg : legs - leg);
  }

  /** Returns the distance to the nearest part of it, which need not be a waypoint. */
  double distanceTo(Entity actor) {
    double least = actor.distanceTo(waypoints.get(0));
    for (int end = 1; end < waypoints.size(); end++) {
      double distance = distanceTo(actor, waypoints.get(end - 1), waypoints.get(end));
      least = distance < least ? distance : least;
    }
    return least;
  }

  private static double distanceTo(Entity actor, Position from, Position to) {
    double across = to.x() - from.x();
    double along = to.y() - from.y();
    double up = Double.isNaN(actor.height()) ? 0 : Position.rise(from.height(), to.height());
    double share =
        ((actor.x() - from.x()) * across
                + (actor.y() - from.y()) * along
                + Position.rise(from.height(), actor.height()) * up)
            / (across * across + along * along + up * up);
    double within = share > 0 ? Math.min(1, share) : 0;
    return actor.distanceTo(
        from.x() + within * across, from.y() + within * along, from.height() + within * up);
  }
}
