package dev.narc.runtime.scenes;

import dev.narc.runtime.core.state.Entity;
import java.util.Arrays;

/** A route: waypoints that are walked there and back, or round and round if its ends meet. */
public final class PlacedRoute {
  private final String name;
  private final double[] coordinates;

  PlacedRoute(String name, double[] coordinates) {
    this.name = name;
    this.coordinates = coordinates.clone();
  }

  public String name() {
    return name;
  }

  public int waypoints() {
    return coordinates.length / 2;
  }

  public double x(int waypoint) {
    return coordinates[2 * waypoint];
  }

  public double y(int waypoint) {
    return coordinates[2 * waypoint + 1];
  }

  boolean runsAlong(double[] others) {
    return Arrays.equals(coordinates, others);
  }

  /** Returns how many legs there are before the walk repeats. */
  int legs() {
    int last = waypoints() - 1;
    return Math.max(1, x(0) == x(last) && y(0) == y(last) ? last : 2 * last);
  }

  /** Returns the waypoint that a leg leads to. */
  int waypoint(int leg) {
    return leg < waypoints() ? leg : legs() - leg;
  }

  /** Returns the first leg that leads to the waypoint nearest an actor. */
  int nearestLeg(Entity actor) {
    int nearest = 0;
    for (int waypoint = 1; waypoint < waypoints(); waypoint++) {
      if (actor.distanceTo(x(waypoint), y(waypoint)) < actor.distanceTo(x(nearest), y(nearest))) {
        nearest = waypoint;
      }
    }
    return nearest;
  }

  /** Returns the distance to the nearest part of it, which need not be a waypoint. */
  double distanceTo(Entity actor) {
    double least = actor.distanceTo(x(0), y(0));
    for (int end = 1; end < waypoints(); end++) {
      double across = x(end) - x(end - 1);
      double along = y(end) - y(end - 1);
      double share =
          ((actor.x() - x(end - 1)) * across + (actor.y() - y(end - 1)) * along)
              / (across * across + along * along);
      double within = share > 0 ? Math.min(1, share) : 0;
      double distance = actor.distanceTo(x(end - 1) + within * across, y(end - 1) + within * along);
      least = distance < least ? distance : least;
    }
    return least;
  }

  /** Returns x and y of each waypoint in turn. */
  public double[] coordinates() {
    return coordinates.clone();
  }
}
