package dev.narc.runtime.scenes;

import dev.narc.runtime.core.state.Cast;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.scenes.PointTable.Slot;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind of point, with its names looked up in one world. A slot has a seat for each of its count.
 */
final class SeatingPlan {
  /** What a point has when the tables lack its kind. */
  static final PointTable.Kind UNKNOWN = new PointTable.Kind(-1, -1, List.of());

  final PointTable.Kind kind;

  /** The most important first. */
  final List<PooledScene> pool;

  /**
   * The {@linkplain SceneChanges#now moment} at which something that the pool reads last changed.
   */
  long changedAt;

  /** The records of visits that have ended, which are kept so that a new one allocates nothing. */
  final List<FailedScenes> spareRecords = new ArrayList<>();

  private final List<Slot> seats = new ArrayList<>();
  private final List<int[]> tags = new ArrayList<>();

  SeatingPlan(PointTable.Kind kind, List<PooledScene> pool, Cast cast) {
    this.kind = kind;
    this.pool = pool;
    for (Slot slot : kind.slots()) {
      int[] numbers = new int[slot.tags().size()];
      for (int i = 0; i < numbers.length; i++) {
        numbers[i] = cast.tag(slot.tags().get(i));
      }
      for (int i = 0; i < slot.count(); i++) {
        seats.add(slot);
        tags.add(numbers);
      }
    }
  }

  /** Returns the scene of the pool that has a branch, if any. */
  @Nullable PooledScene sceneOf(int branch) {
    for (PooledScene scene : pool) {
      if (scene.branch == branch) {
        return scene;
      }
    }
    return null;
  }

  int seats() {
    return seats.size();
  }

  Slot slot(int seat) {
    return seats.get(seat);
  }

  boolean hasSlot(String name) {
    return firstSeat(name) < seats();
  }

  /** Returns a slot's first seat, or the number of seats if there is no such slot. */
  int firstSeat(String name) {
    int seat = 0;
    while (seat < seats() && !slot(seat).name().equals(name)) {
      seat++;
    }
    return seat;
  }

  /** Returns one of a slot's seats, counted from 0, or -1 if it has no such seat. */
  int seatOf(String name, int number) {
    int first = firstSeat(name);
    return first < seats() && number < slot(first).count() ? first + number : -1;
  }

  boolean admits(int seat, Entity actor) {
    for (int tag : tags.get(seat)) {
      if (actor.carries(tag)) {
        return true;
      }
    }
    return false;
  }

  /** Whether an actor could take any of some seats, which are given as bits. */
  boolean admitsToAny(int seats, Entity actor) {
    int left = seats;
    while (left != 0 && !admits(Integer.numberOfTrailingZeros(left), actor)) {
      left &= left - 1;
    }
    return left != 0;
  }
}
