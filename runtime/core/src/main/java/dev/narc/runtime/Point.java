package dev.narc.runtime;

import dev.narc.runtime.assembly.AddOns;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.recording.EntryKind;
import dev.narc.runtime.scenes.PlacedPoint;
import org.jspecify.annotations.Nullable;

/**
 * A spot where idle actors gather, from {@link World#createPoint}. It stands for whichever has its
 * name.
 */
public final class Point {
  private final World world;
  private final String name;

  Point(World world, String name) {
    this.world = world;
    this.name = name;
  }

  /** Puts the point into a place, whose tags then hold in its scenes, or into none with null. */
  public void putIn(@Nullable Place place) {
    PlacedPoint point = changing();
    Entity outer = place == null ? null : place.entityIn(world);
    if (AddOns.areIncluded() && world.recorder != null) {
      world.recorder.begin(EntryKind.PUT_POINT_IN).name(name).entity(outer).end();
    }
    world.parts.addOns().openScenes().putIn(point, outer);
  }

  /**
   * Keeps a permanent slot for an actor, in place of any other that it had. If the slot is full,
   * one of those assigned to it loses it.
   */
  public void assign(Actor actor, String slot) {
    PlacedPoint point = changing();
    Entity keeper = actor.entityIn(world);
    String folded = Caseless.fold(slot);

    if (AddOns.areIncluded() && world.recorder != null) {
      world.recorder.begin(EntryKind.ASSIGN).name(name).name(folded).entity(keeper).end();
    }
    if (!world.parts.addOns().openScenes().assign(keeper, point, folded)) {
      world
          .state
          .problems()
          .reportOnce(
              "the point `" + point.kind() + "` has no permanent slot called `" + folded + "`");
    }
  }

  /**
   * Gives a slot a position of its own in the world, at the point's height. A slot has a seat for
   * each of its {@code count}, numbered from 0, and one that is not placed lies at the point.
   */
  public void placeSlot(String slot, int seat, double x, double y) {
    placeSlot(slot, seat, World.position(x, y));
  }

  /** Gives a seat of a slot a position and a height of its own. */
  public void placeSlot(String slot, int seat, double x, double y, double height) {
    placeSlot(slot, seat, World.position(x, y, height));
  }

  private void placeSlot(String slot, int seat, Position position) {
    PlacedPoint point = changing();
    if (seat < 0) {
      throw new IllegalArgumentException("the number of a seat must not be negative");
    }
    String folded = Caseless.fold(slot);

    if (AddOns.areIncluded() && world.recorder != null) {
      world
          .recorder
          .begin(EntryKind.PLACE_SLOT)
          .name(name)
          .name(folded)
          .number(seat)
          .position(position)
          .end();
    }
    if (!world.parts.addOns().openScenes().placeSeat(point, folded, seat, position)) {
      world
          .state
          .problems()
          .reportOnce(
              "the point `" + point.kind() + "` has no slot `" + folded + "` with a seat " + seat);
    }
  }

  /**
   * Removes the point, which must not be used again. Its scene ends, and its actors go elsewhere.
   */
  public void remove() {
    changing();

    if (AddOns.areIncluded() && world.recorder != null) {
      world.recorder.begin(EntryKind.REMOVE_POINT).name(name).end();
    }
    world.parts.addOns().openScenes().removePoint(name);
  }

  private PlacedPoint changing() {
    world.checkNotAnswering();
    PlacedPoint point = world.parts.addOns().openScenes().point(name);
    if (point == null) {
      throw new IllegalStateException("`" + name + "` has been removed");
    }
    return point;
  }

  /** Returns its name, in lower case. */
  @Override
  public String toString() {
    return name;
  }
}
