package dev.narc.driver;

import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.script.EngineTask;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.scenes.PlacedPoint;
import dev.narc.runtime.scenes.PlacedRoute;
import dev.narc.runtime.scenes.SceneVerdict;
import dev.narc.runtime.scenes.ScenesAddOn;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the points and routes of a world, which has none until it has the add-on for scenes. */
record LevelView(@Nullable ScenesAddOn scenes, Presence presence, Entity player) {
  LevelView(WorldParts parts) {
    this(parts.addOns().scenes(), parts.addOns().presence(), parts.state().cast().player());
  }

  Collection<PlacedPoint> points() {
    return scenes == null ? List.of() : scenes.points();
  }

  List<PlacedRoute> routes() {
    return scenes == null ? List.of() : scenes.routes();
  }

  List<Entity> listeners() {
    return scenes == null ? List.of(player) : scenes.listeners();
  }

  @Nullable PlacedPoint point(String name) {
    return scenes == null ? null : scenes.point(name);
  }

  @Nullable PlacedRoute route(String name) {
    return scenes == null ? null : scenes.route(name);
  }

  @Nullable PlacedRoute routeOf(Entity actor) {
    return scenes == null ? null : scenes.routeOf(actor);
  }

  List<SceneVerdict> explain(PlacedPoint point) {
    return Objects.requireNonNull(scenes).explain(point);
  }

  EngineTask.@Nullable Order orderOf(Entity actor) {
    return presence.of(actor).order();
  }

  /** Whether an actor is in a slot, or on the way to one. */
  boolean hasSlot(Entity actor) {
    EngineTask.Order order = orderOf(actor);
    return order != null && !order.point().isEmpty();
  }

  boolean isBusy(Entity actor) {
    return presence.of(actor).isBusy();
  }
}
