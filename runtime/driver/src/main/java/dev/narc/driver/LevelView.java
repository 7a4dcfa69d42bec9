package dev.narc.driver;

import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.scene.Path;
import dev.narc.runtime.scene.Prospect;
import dev.narc.runtime.scene.Spot;
import dev.narc.runtime.scene.Town;
import dev.narc.runtime.script.Task;
import dev.narc.runtime.stage.Stage;
import dev.narc.runtime.state.Entity;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the points and routes of a world, which has none until it has the add-on for scenes. */
record LevelView(@Nullable Town scenes, Presence presence) {
  LevelView(Stage parts) {
    this(parts.addOns().scenes(), parts.addOns().presence());
  }

  Collection<Spot> points() {
    return scenes == null ? List.of() : scenes.spots();
  }

  List<Path> routes() {
    return scenes == null ? List.of() : scenes.paths();
  }

  @Nullable Spot point(String name) {
    return scenes == null ? null : scenes.spot(name);
  }

  @Nullable Path route(String name) {
    return scenes == null ? null : scenes.path(name);
  }

  @Nullable Path routeOf(Entity actor) {
    return scenes == null ? null : scenes.pathOf(actor);
  }

  List<Prospect> explain(Spot point) {
    return Objects.requireNonNull(scenes).explain(point);
  }

  Task.@Nullable Order orderOf(Entity actor) {
    return presence.of(actor).order();
  }

  boolean isBusy(Entity actor) {
    return presence.of(actor).isBusy();
  }
}
