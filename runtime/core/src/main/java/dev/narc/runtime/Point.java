package dev.narc.runtime;

import dev.narc.runtime.scene.Spot;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.text.Caseless;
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
        .stage
        .addOns()
        .openScenes()
        .putIn(changing(), place == null ? null : place.entityIn(world));
  }

  /**
   * Keeps a permanent slot for an actor, in place of any other that it had. If the slot is full,
   * one of those assigned to it loses it.
   */
  public void assign(Actor actor, String slot) {
    Spot spot = changing();
    Entity keeper = actor.entityIn(world);
    String folded = Caseless.fold(slot);
    if (!world.stage.addOns().openScenes().assign(keeper, spot, folded)) {
      world
          .state
          .problems()
          .reportOnce(
              "the point `" + spot.kind() + "` has no permanent slot called `" + folded + "`");
    }
  }

  /**
   * Removes the point, which must not be used again. Its scene ends, and its actors go elsewhere.
   */
  public void remove() {
    changing();
    world.stage.addOns().openScenes().removeSpot(name);
  }

  private Spot changing() {
    world.checkNotAnswering();
    Spot spot = world.stage.addOns().openScenes().spot(name);
    if (spot == null) {
      throw new IllegalStateException("`" + name + "` has been removed");
    }
    return spot;
  }

  /** Returns its name, in lower case. */
  @Override
  public String toString() {
    return name;
  }
}
