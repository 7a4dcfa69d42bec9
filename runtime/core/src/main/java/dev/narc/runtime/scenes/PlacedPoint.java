package dev.narc.runtime.scenes;

import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.state.SceneGroup;
import dev.narc.runtime.core.state.SpatialGrid;
import dev.narc.runtime.scenes.PointTable.Slot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A point that the engine has placed. */
public final class PlacedPoint extends SpatialGrid.Node<PlacedPoint> implements SceneGroup {
  /** How far its visit has got. Its position here is its number in saves. */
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
      Slot slot,
      Position position,
      @Nullable Entity holder,
      boolean arrived,
      @Nullable Entity keptFor) {}

  /** Where the game has put one of a slot's seats, which are counted from 0. */
  record PlacedSeat(String slot, int number, Position position) {
    boolean isSameSeat(PlacedSeat other) {
      return slot.equals(other.slot) && number == other.number;
    }
  }

  final String name;
  final String kind;
  final SeatingPlan plan;
  final long serial;
  final Position position;
  final @Nullable IdleActor[] holders;
  final @Nullable IdleActor[] keepers;

  /** Each seat's position, which is the point's own unless the game has placed the seat. */
  final Position[] seatPositions;

  /** The seats that the game has placed, including any that an edit has since taken away. */
  final List<PlacedSeat> placedSeats = new ArrayList<>();

  /** No seat is further than this from the point, along the ground. */
  double spread;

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
      Position position,
      Consumer<PlacedPoint> onAlarm) {
    this.alarm = new Clock.Timer(() -> onAlarm.accept(this));
    this.name = name;
    this.kind = kind;
    this.plan = plan;
    this.serial = serial;
    this.position = position;
    this.seatPositions = new Position[plan.seats()];
    Arrays.fill(seatPositions, position);
    this.vacancy = new SeatMatcher.Vacancy(this);
    this.holders = new IdleActor[plan.seats()];
    this.keepers = new IdleActor[plan.seats()];
  }

  public String name() {
    return name;
  }

  public String kind() {
    return kind;
  }

  public Position position() {
    return position;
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
              seatPositions[seat],
              holder == null ? null : holder.actor,
              holder != null && holder.arrived,
              keeper == null ? null : keeper.actor));
    }
    return seats;
  }

  /**
   * Keeps a seat's position, and returns whether that has moved it. One with no height is at the
   * height of the point.
   */
  boolean place(PlacedSeat placed) {
    int index = 0;
    while (index < placedSeats.size() && !placedSeats.get(index).isSameSeat(placed)) {
      index++;
    }
    if (index < placedSeats.size()) {
      placedSeats.set(index, placed);
    } else {
      placedSeats.add(placed);
    }
    int seat = plan.seatOf(placed.slot, placed.number);
    Position given = placed.position;
    Position at = given.hasHeight() ? given : new Position(given.x(), given.y(), position.height());
    if (seat < 0 || at.isAt(seatPositions[seat])) {
      return false;
    }
    seatPositions[seat] = at;
    spread = Math.max(spread, Math.abs(at.x() - position.x()) + Math.abs(at.y() - position.y()));
    return true;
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
