package dev.narc.bridge;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Destination;
import dev.narc.runtime.Point;
import dev.narc.runtime.Route;
import org.teavm.interop.Address;
import org.teavm.interop.Export;
import org.teavm.interop.Import;

/**
 * Heights, the positions of slots, listeners, and the game's answers about hearing and reach. The
 * game's pointers come as numbers, which the collector will not take for references.
 */
final class SpaceCalls {
  private SpaceCalls() {}

  @Export(name = "java_move_to_with_height")
  static void moveTo(long actor, double x, double y, double height) {
    Handles.actor(actor).moveTo(x, y, height);
  }

  @Export(name = "java_create_point_with_height")
  static long createPoint(
      long world, Address name, Address kind, double x, double y, double height) {
    Point point =
        Handles.world(world).createPoint(Inputs.text(name), Inputs.text(kind), x, y, height);
    return Handles.session(world).handleOfName("point", point);
  }

  @Export(name = "java_create_route_with_heights")
  static long createRoute(long world, Address name, Address coordinates, long count) {
    Route route =
        Handles.world(world)
            .createRouteWithHeights(Inputs.text(name), Inputs.doubles(coordinates, count));
    return Handles.session(world).handleOfName("route", route);
  }

  @Export(name = "java_place_slot")
  static void placeSlot(long point, Address slot, int seat, double x, double y) {
    Handles.get(point, Point.class, "a point").placeSlot(Inputs.text(slot), seat, x, y);
  }

  @Export(name = "java_place_slot_with_height")
  static void placeSlotWithHeight(
      long point, Address slot, int seat, double x, double y, double height) {
    Handles.get(point, Point.class, "a point").placeSlot(Inputs.text(slot), seat, x, y, height);
  }

  @Export(name = "java_set_listener")
  static void setListener(long actor, boolean listener) {
    Handles.actor(actor).setListener(listener);
  }

  @Export(name = "java_answers_changed")
  static void answersChanged(long world) {
    Handles.world(world).answersChanged();
  }

  @Export(name = "java_set_can_hear")
  static void setCanHear(long world, long answerer, long user) {
    OwnedHandles session = Handles.session(world);
    Handles.world(world)
        .setCanHear(
            answerer == 0
                ? null
                : (listener, speaker) -> canHear(session, answerer, user, listener, speaker));
  }

  private static boolean canHear(
      OwnedHandles session, long answerer, long user, Actor listener, Actor speaker) {
    long first = session.handleOf(listener);
    long second = session.handleOf(speaker);
    session.answering = true;
    boolean hears = callHearingAnswerer(answerer, user, first, second);
    session.answering = false;
    return hears;
  }

  @Export(name = "java_set_can_reach")
  static void setCanReach(long world, long answerer, long user) {
    OwnedHandles session = Handles.session(world);
    Handles.world(world)
        .setCanReach(
            answerer == 0
                ? null
                : (actor, destination) -> canReach(session, answerer, user, actor, destination));
  }

  private static boolean canReach(
      OwnedHandles session, long answerer, long user, Actor actor, Destination to) {
    long handle = session.handleOf(actor);
    Address name = Results.text(to.name());
    session.answering = true;
    boolean reaches =
        callReachAnswerer(
            answerer, user, handle, name, to.x(), to.y(), to.hasHeight(), to.height());
    session.answering = false;
    return reaches;
  }

  @Import(name = "call_hearing_answerer")
  private static native boolean callHearingAnswerer(
      long answerer, long user, long listener, long speaker);

  /** This frees the name with all other pieces, since no result is begun while scripts run. */
  @Import(name = "call_reach_answerer")
  private static native boolean callReachAnswerer(
      long answerer,
      long user,
      long actor,
      Address name,
      double x,
      double y,
      boolean hasHeight,
      double height);
}
