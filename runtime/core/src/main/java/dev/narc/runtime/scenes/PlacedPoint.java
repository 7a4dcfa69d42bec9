package dev.narc.runtime.scenes;

import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SceneGroup;
import dev.narc.runtime.core.state.SpatialGrid;
import dev.narc.runtime.scenes.PointTable.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A point that the engine has placed. */
public final class PlacedPoint extends SpatialGrid.Node<PlacedPoint> implements SceneGroup {
  /** How far the player's visit has got. Its position here is its number in saves. */
  public enum Visit {
    NONE,
    /** A scene will play as soon as one fits. */
    OPEN,
    /** It has had its scene. */
    SERVED,
    /** It will be open again after a pause. */
    RESTING
  }

  /** One of its places for an actor: who has it, or is on the way, and whom it is kept for. */
  public record Seat(
      Slot slot, @Nullable Entity holder, boolean arrived, @Nullable Entity keptFor) {}

  final String name;
  final String kind;
  final SeatingPlan plan;
  final long serial;
  final double x;
  final double y;
  final @Nullable IdleActor[] holders;
  final @Nullable IdleActor[] keepers;

  /** Those who have arrived, earliest created first. */
  final List<Entity> occupants = new ArrayList<>();

  /** Ends a pause, or has the scenes looked at again. */
  final Clock.Timer alarm;

  final SeatMatcher.Vacancy vacancy;
  @Nullable Entity place;

  /** Whether it is among those with a seat to offer. */
  boolean queued;

  Visit visit = Visit.NONE;

  /** When the visit became open, and what the dice rolled then. */
  long openedAt;

  long luck;

  /** Whether the trace has been told why nothing plays, since the visit became open. */
  boolean explained;

  /** The run of the scene that is playing, and that scene unless an edit has removed it. */
  @Nullable ScriptRun scene;

  @Nullable PooledScene playing;

  /** What its open visit has found out since the occupants or the place last changed. */
  private @Nullable FailedScenes failed;

  PlacedPoint(
      String name,
      String kind,
      SeatingPlan plan,
      long serial,
      double x,
      double y,
      Consumer<PlacedPoint> onAlarm) {
    this.alarm = new Clock.Timer(() -> onAlarm.accept(this));
    this.name = name;
    this.kind = kind;
    this.plan = plan;
    this.serial = serial;
    this.x = x;
    this.y = y;
    this.vacancy = new SeatMatcher.Vacancy(this, plan, x, y);
    this.holders = new IdleActor[plan.seats()];
    this.keepers = new IdleActor[plan.seats()];
  }

  public String name() {
    return name;
  }

  public String kind() {
    return kind;
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  public Visit visit() {
    return visit;
  }

  /** Returns the scene that is playing. */
  public @Nullable ScriptRun scene() {
    return scene;
  }

  @Override
  public @Nullable Entity place() {
    return place == null || !place.isRemoved() ? place : place.place();
  }

  @Override
  public List<Entity> members() {
    return occupants;
  }

  public List<Seat> seats() {
    List<Seat> seats = new ArrayList<>();
    for (int seat = 0; seat < holders.length; seat++) {
      IdleActor holder = holders[seat];
      IdleActor keeper = keepers[seat];
      seats.add(
          new Seat(
              plan.slot(seat),
              holder == null ? null : holder.actor,
              holder != null && holder.arrived,
              keeper == null ? null : keeper.actor));
    }
    return seats;
  }

  /** Returns the first seat that is open to all and that an actor could take, or -1. */
  int vacancyFor(Entity actor) {
    return plan.firstFor(freeSeats(), actor);
  }

  /** Returns a bit for each seat that is free and open to all. */
  int freeSeats() {
    int free = 0;
    for (int seat = 0; seat < holders.length; seat++) {
      free |= holders[seat] == null && !plan.slot(seat).permanent() ? 1 << seat : 0;
    }
    return free;
  }

  /** Returns the name of the slot that an occupant is in. */
  String slotOf(Entity occupant) {
    for (int seat = 0; seat < holders.length; seat++) {
      IdleActor holder = holders[seat];
      if (holder != null && holder.actor == occupant) {
        return plan.slot(seat).name();
      }
    }
    return "";
  }

  void admit(Entity actor) {
    int at = 0;
    while (at < occupants.size() && occupants.get(at).serial() < actor.serial()) {
      at++;
    }
    occupants.add(at, actor);
    forgetFailures();
  }

  FailedScenes failedScenes() {
    if (failed == null) {
      List<FailedScenes> spare = plan.spareRecords;
      failed =
          spare.isEmpty() ? new FailedScenes(plan.pool.size()) : spare.remove(spare.size() - 1);
    }
    return failed;
  }

  /** Has all its scenes tried again at its next choice. */
  void forgetFailures() {
    if (failed != null) {
      failed.forget();
      plan.spareRecords.add(failed);
      failed = null;
    }
  }
}
