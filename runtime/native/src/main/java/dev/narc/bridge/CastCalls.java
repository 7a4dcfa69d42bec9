package dev.narc.bridge;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Place;
import dev.narc.runtime.Point;
import dev.narc.runtime.Route;
import org.teavm.interop.Address;
import org.teavm.interop.Export;

/** Actors, places, points and routes. */
final class CastCalls {
  private CastCalls() {}

  @Export(name = "java_player")
  static long player(long world) {
    return Handles.session(world).handleOf(Handles.world(world).player());
  }

  @Export(name = "java_create_actor")
  static long createActor(long world, Address name) {
    return Handles.session(world).handleOf(Handles.world(world).createActor(Inputs.text(name)));
  }

  @Export(name = "java_create_place")
  static long createPlace(long world, Address name) {
    return Handles.session(world).handleOf(Handles.world(world).createPlace(Inputs.text(name)));
  }

  @Export(name = "java_create_point")
  static long createPoint(long world, Address name, Address kind, double x, double y) {
    Point point = Handles.world(world).createPoint(Inputs.text(name), Inputs.text(kind), x, y);
    return Handles.session(world).handleOfName("point", point);
  }

  @Export(name = "java_create_route")
  static long createRoute(long world, Address name, Address coordinates, long count) {
    Route route =
        Handles.world(world).createRoute(Inputs.text(name), Inputs.doubles(coordinates, count));
    return Handles.session(world).handleOfName("route", route);
  }

  @Export(name = "java_remove")
  static void remove(long handle) {
    Handles.Entry entry = Handles.entry(handle);
    Object thing = entry.value();
    if (thing instanceof Actor actor) {
      actor.remove();
    } else if (thing instanceof Place place) {
      place.remove();
    } else if (thing instanceof Point point) {
      point.remove();
    } else if (thing instanceof Route route) {
      route.remove();
    } else {
      throw Handles.isNot("an actor, a place, a point or a route");
    }
    Handles.session(handle).afterRemoving(entry);
  }

  @Export(name = "java_put_in")
  static void putIn(long handle, long into) {
    Object thing = Handles.entry(handle).value();
    Place outer = into == 0 ? null : Handles.get(into, Place.class, "a place");
    if (thing instanceof Actor actor) {
      actor.putIn(outer);
    } else if (thing instanceof Place place) {
      place.putIn(outer);
    } else if (thing instanceof Point point) {
      point.putIn(outer);
    } else {
      throw Handles.isNot("an actor, a place or a point");
    }
  }

  @Export(name = "java_assign")
  static void assign(long point, long actor, Address slot) {
    Handles.get(point, Point.class, "a point").assign(Handles.actor(actor), Inputs.text(slot));
  }

  @Export(name = "java_name")
  static Address name(long actor) {
    return Results.text(Handles.actor(actor).name());
  }

  @Export(name = "java_display_name")
  static Address displayName(long actor) {
    return Results.text(Handles.actor(actor).displayName());
  }

  @Export(name = "java_set_display_name")
  static void setDisplayName(long actor, Address name) {
    Handles.actor(actor).setDisplayName(Inputs.text(name));
  }

  @Export(name = "java_move_to")
  static void moveTo(long actor, double x, double y) {
    Handles.actor(actor).moveTo(x, y);
  }

  @Export(name = "java_set_busy")
  static void setBusy(long actor, boolean busy) {
    Handles.actor(actor).setBusy(busy);
  }

  @Export(name = "java_set_muted")
  static void setMuted(long actor, boolean muted) {
    Handles.actor(actor).setMuted(muted);
  }
}
