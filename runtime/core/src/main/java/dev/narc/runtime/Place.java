package dev.narc.runtime;

import dev.narc.runtime.assembly.AddOns;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.recording.EntryKind;
import org.jspecify.annotations.Nullable;

/** Somewhere that actors can be. Its tags, and its own name, hold for everyone inside. */
public final class Place extends Holder {
  Place(World world, Entity entity) {
    super(PLACE, world.state, entity);
    this.world = world;
  }

  /** Puts this place inside another, or inside none with null. A circle is a problem. */
  public void putIn(@Nullable Place outer) {
    if (!moveInto(outer)) {
      state.problems().report("the place `" + this + "` cannot be inside itself");
    }
  }

  /** Removes the place, which must not be used again. What was in it is in the next one out. */
  public void remove() {
    Entity place = changing();
    if (AddOns.areIncluded() && world.recorder != null) {
      record(EntryKind.REMOVE).end();
    }
    state.cast().remove(place);
  }
}
