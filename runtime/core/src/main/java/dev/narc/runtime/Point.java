package dev.narc.runtime;

import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.text.Caseless;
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
    world
        .parts
        .addOns()
        .openScenes()
        .putIn(changing(), place == null ? null : place.entityIn(world));
  }

  /**
   * Keeps a permanent slot for an actor, in place of any other that it had. If the slot is full,
   * one of those assigned to it loses it.
   */
  public void assign(Actor actor, String slot) {
    PlacedPoint point = changing();
    Entity keeper = actor.entityIn(world);
    String folded = Caseless.fold(slot);
    if (!world.parts.addOns().openScenes().assign(keeper, point, folded)) {
      world
          .state
          .problems()
          .reportOnce(
              "the point `" + point.kind() + "` has no permanent slot called `" + folded + "`");
    }
  }

  /**
   * Removes the point, which must not be used again. Its scene ends, and its actors go elsewhere.
   */
  public void remove() {
    changing();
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
