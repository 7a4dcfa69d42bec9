package dev.narc.runtime.scenes;

import dev.narc.runtime.addon.ActorStatus;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.state.SpatialGrid;
import org.jspecify.annotations.Nullable;

/** What an actor is doing with its idle time. It has at most one of a point and a route. */
final class IdleActor extends SpatialGrid.Node<IdleActor> {
  /** A seat as a save knows it: by its slot's name, and its position among that slot's seats. */
  record SeatName(PlacedPoint point, String slot, int position) {}

  final Entity actor;
  final ActorStatus status;

  /**
   * Where it was when it was last looked at, and how far it can go from there with no consequence.
   * These only spare work, and are not saved.
   */
  double anchorX;

  double anchorY;
  double anchorHeight;
  double leeway;

  /** Where it has a seat, which is only reserved until it has arrived. */
  @Nullable PlacedPoint point;

  int seat;
  boolean arrived;

  /** Where a permanent seat is kept for it. */
  @Nullable PlacedPoint home;

  int homeSeat;

  /**
   * A permanent seat that the tables have no slot for. A save carries it along, until the actor is
   * assigned elsewhere.
   */
  @Nullable SeatName absentHome;

  @Nullable PlacedRoute route;
  int leg;

  /**
   * The crowd's batch of changes in which it last moved or changed, and how many others had before
   * it.
   */
  int batch;

  int positionInBatch;

  /** Where it was last found to have a way to, and at which moment. This only spares a question. */
  @Nullable Position reachable;

  int reachableAt;

  /** Whether it is among those that the crowd must look at again. */
  boolean queued;

  /** Whether it is among those that the crowd must look at once time has moved. */
  boolean early;

  IdleActor(Entity actor, ActorStatus status) {
    this.actor = actor;
    this.status = status;
  }

  /**
   * Returns the share of its possible leeway that it is given, from three quarters to all. Actors
   * who set out together would otherwise all need a search in the same frames.
   */
  double shareOfLeeway() {
    return 1 - (((int) actor.serial() * 0x9E3779B9) >>> 24) / 1024.0;
  }

  /** Whether it must not go anywhere of its own accord. It may keep a seat that it has reached. */
  boolean isDetained() {
    return status.isSent() || (status.isEngaged() && !arrived);
  }

  /** An actor that gains or loses its height may be much nearer to things without having moved. */
  boolean isWithinLeeway() {
    double across = actor.x() - anchorX;
    double along = actor.y() - anchorY;
    double up = Position.rise(anchorHeight, actor.height());
    return across * across + along * along + up * up < leeway * leeway
        && Double.isNaN(anchorHeight) == Double.isNaN(actor.height());
  }
}
