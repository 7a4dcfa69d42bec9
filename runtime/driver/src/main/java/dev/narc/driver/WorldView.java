package dev.narc.driver;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Holder;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.state.Cast;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.Layout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world, with its actors and places by name, and its insides for reading. */
final class WorldView {
  final World world;
  final Inspector inspector;

  WorldView(World world) {
    this.world = world;
    this.inspector = new Inspector(world);
  }

  WorldParts parts() {
    return inspector.parts();
  }

  LevelView level() {
    return new LevelView(parts());
  }

  Layout layout() {
    return parts().layout();
  }

  Cast cast() {
    return parts().state().cast();
  }

  /** Returns {@code world}, or an actor or a place that a command's check has found to exist. */
  Entity entity(String name) {
    Entity actor = name.equals("world") ? cast().world() : cast().actor(name);
    return Objects.requireNonNull(actor != null ? actor : cast().place(name));
  }

  /** Returns the handle of an actor who exists. */
  Actor actor(String name) {
    return world.createActor(name);
  }

  @Nullable Actor actorOrNobody(@Nullable Entity entity) {
    return entity == null ? null : actor(entity.name());
  }

  Holder holder(Entity entity) {
    if (entity == cast().world()) {
      return world;
    }
    return entity == cast().actor(entity.name())
        ? actor(entity.name())
        : world.createPlace(entity.name());
  }

  String eventName(int event) {
    return parts().state().history().name(event);
  }
}
