package dev.narc.runtime.scene;

import dev.narc.runtime.script.Task;
import dev.narc.runtime.state.Entity;
import org.jspecify.annotations.Nullable;

/** What an actor is doing with its idle time. It has at most one of a spot and a path. */
final class Walker extends Grid.Node<Walker> implements Entity.Shadow {
  final Entity actor;

  /**
   * Where it was when it was last looked at, and how far it can go from there with no consequence.
   */
  double anchorX;

  double anchorY;
  double leeway;
  boolean busy;

  /** How many exchanges and talks it is in. They save that, and where it has been sent. */
  int engagements;

  /** Where one of them has sent it, if that is a number. */
  double sentX = Double.NaN;

  double sentY;

  /** Where it has a seat, which is only reserved until it has arrived. */
  @Nullable Spot spot;

  int seat;
  boolean arrived;

  /** Where a permanent seat is kept for it. */
  @Nullable Spot home;

  int homeSeat;

  /** A permanent seat that the tables have no slot for, by its position among that slot's seats. */
  record AbsentHome(Spot spot, String slot, int position) {}

  /** What a save carries along, until the actor is assigned elsewhere. */
  @Nullable AbsentHome absentHome;

  @Nullable Path path;
  int leg;

  /** What the engine was last told to have it do, unless that was to stop. */
  Task.@Nullable Order order;

  /** Whether it is among those that the crowd must look at again. */
  boolean queued;

  /** Likewise, once time has moved. */
  boolean early;

  private final Crowd crowd;

  Walker(Entity actor, Crowd crowd) {
    this.actor = actor;
    this.crowd = crowd;
  }

  boolean isSent() {
    return !Double.isNaN(sentX);
  }

  /** Whether it must not go anywhere of its own accord. It may keep a seat that it has reached. */
  boolean isDetained() {
    return isSent() || (engagements > 0 && !arrived);
  }

  boolean isWithinLeeway(double x, double y) {
    double across = x - anchorX;
    double along = y - anchorY;
    return across * across + along * along < leeway * leeway;
  }

  @Override
  public void retagged() {
    crowd.reconsider(this);
  }
}
