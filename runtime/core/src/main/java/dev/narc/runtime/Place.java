package dev.narc.runtime;

import dev.narc.runtime.core.state.Entity;
import org.jspecify.annotations.Nullable;

/** Somewhere that actors can be. Its tags, and its own name, hold for everyone inside. */
public final class Place extends Holder {
  Place(World world, Entity entity) {
    super(PLACE, world.state, entity);
    this.world = world;
  }

  /** Puts this place inside another, or inside none with null. A circle is a problem. */
  public void putIn(@Nullable Place outer) {
    if (!state.cast().putIn(changing(), outer == null ? null : outer.entityIn(world))) {
      state.problems().report("the place `" + this + "` cannot be inside itself");
    }
  }

  /** Removes the place, which must not be used again. What was in it is in the next one out. */
  public void remove() {
    state.cast().remove(changing());
  }
}
