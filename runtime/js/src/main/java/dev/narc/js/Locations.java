package dev.narc.js;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Place;
import dev.narc.runtime.Point;
import dev.narc.runtime.Route;
import dev.narc.runtime.World;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Float64Array;

/** Places, points and routes. */
public final class Locations {
  private Locations() {}

  @JSExport
  public static Place createPlace(World world, String name) {
    return world.createPlace(name);
  }

  @JSExport
  public static void putPlaceIn(Place place, @Nullable Place outer) {
    place.putIn(outer);
  }

  @JSExport
  public static void removePlace(Place place) {
    place.remove();
  }

  @JSExport
  public static Point createPoint(World world, String name, String kind, double x, double y) {
    return world.createPoint(name, kind, x, y);
  }

  @JSExport
  public static Point createPointWithHeight(
      World world, String name, String kind, double x, double y, double height) {
    return world.createPoint(name, kind, x, y, height);
  }

  @JSExport
  public static void placeSlot(Point point, String slot, int seat, double x, double y) {
    point.placeSlot(slot, seat, x, y);
  }

  @JSExport
  public static void placeSlotWithHeight(
      Point point, String slot, int seat, double x, double y, double height) {
    point.placeSlot(slot, seat, x, y, height);
  }

  @JSExport
  public static String pointName(Point point) {
    return point.toString();
  }

  @JSExport
  public static void putPointIn(Point point, @Nullable Place place) {
    point.putIn(place);
  }

  @JSExport
  public static void assign(Point point, Actor actor, String slot) {
    point.assign(actor, slot);
  }

  @JSExport
  public static void removePoint(Point point) {
    point.remove();
  }

  @JSExport
  public static Route createRoute(World world, String name, Float64Array coordinates) {
    return world.createRoute(name, coordinates.copyToJavaArray());
  }

  @JSExport
  public static Route createRouteWithHeights(World world, String name, Float64Array coordinates) {
    return world.createRouteWithHeights(name, coordinates.copyToJavaArray());
  }

  @JSExport
  public static String routeName(Route route) {
    return route.toString();
  }

  @JSExport
  public static void removeRoute(Route route) {
    route.remove();
  }
}
