package dev.narc.driver;

import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.scenes.PlacedPoint;
import dev.narc.runtime.scenes.PlacedRoute;
import dev.narc.runtime.scenes.PointTable;
import java.util.ArrayList;
import java.util.List;

/** Words whom the blocks keep from a scene, a slot, a route or another actor, as things stand. */
record BlockExplainer(WorldView view, Blocks blocks) {
  static String unheard(Entity listener, Entity speaker) {
    return listener.name() + " cannot hear " + speaker.name() + ": hearing is blocked";
  }

  private static String unreached(Entity actor, String name) {
    return actor.name() + " cannot reach " + name + ": the way is blocked";
  }

  List<String> everywhere() {
    List<String> lines = new ArrayList<>();
    view.level().points().forEach(point -> lines.addAll(at(point)));
    view.level().routes().forEach(route -> lines.addAll(along(route)));
    return lines;
  }

  List<String> at(PlacedPoint point) {
    List<String> lines = new ArrayList<>();
    for (Entity listener :
        point.visit() == PlacedPoint.Visit.NONE ? view.level().listeners() : List.<Entity>of()) {
      for (Entity occupant : point.members()) {
        if (listener.distanceTo(occupant) <= view.layout().scripts().hearing()
            && !blocks.canHear(view, listener, occupant)) {
          lines.add(unheard(listener, occupant));
        }
      }
    }
    for (Entity actor : idleActors()) {
      if (!blocks.canReach(view, actor, point.name()) && wouldSit(actor, point)) {
        lines.add(unreached(actor, point.name()));
      }
    }
    return lines;
  }

  List<String> along(PlacedRoute route) {
    List<String> lines = new ArrayList<>();
    for (Entity actor : idleActors()) {
      if (!view.level().hasSlot(actor) && !blocks.canReach(view, actor, route.name())) {
        lines.add(unreached(actor, route.name()));
      }
    }
    return lines;
  }

  /** Words which of those in its place an actor could not get to speak to. */
  List<String> around(Entity actor) {
    List<String> lines = new ArrayList<>();
    if (blocks.isEmpty()) {
      return lines;
    }
    for (Entity other : view.cast().actors().values()) {
      if (other == actor || other.place() != actor.place()) {
        continue;
      }
      if (!blocks.canHear(view, other, actor)) {
        lines.add(unheard(other, actor));
      }
      if (actor.hasPosition()
          && other.hasPosition()
          && !blocks.canReach(view, actor, other.name())) {
        lines.add(unreached(actor, other.name()));
      }
    }
    return lines;
  }

  private List<Entity> idleActors() {
    LevelView level = view.level();
    List<Entity> actors = new ArrayList<>(view.cast().actors().values());
    actors.removeIf(
        actor ->
            !actor.hasPosition()
                || actor == view.cast().player()
                || level.isBusy(actor)
                || level.listeners().contains(actor));
    return actors;
  }

  private boolean wouldSit(Entity actor, PlacedPoint point) {
    for (PlacedPoint.Seat seat : point.seats()) {
      boolean wanted =
          seat.slot().permanent()
              ? seat.keptFor() == actor
              : !view.level().hasSlot(actor)
                  && actor.distanceTo(seat.position()) <= PointTable.in(view.layout()).reach();
      if (wanted && seat.holder() == null && suits(actor, seat.slot())) {
        return true;
      }
    }
    return false;
  }

  private boolean suits(Entity actor, PointTable.Slot slot) {
    for (String tag : slot.tags()) {
      if (view.cast().carries(actor.name(), tag)) {
        return true;
      }
    }
    return false;
  }
}
