package dev.narc.driver;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Place;
import dev.narc.runtime.Point;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.scenes.PlacedPoint;
import dev.narc.runtime.scenes.PlacedRoute;
import java.util.Objects;

/** Runs the commands that make, move and remove actors, places, points and routes. */
record LevelCommands(WorldView view, CommandOutput output, WhyLog whyLog) {
  void actor(Command.Actor command) {
    Actor actor = view.world.createActor(command.name());
    if (command.displayName() != null) {
      actor.setDisplayName(command.displayName());
    }
    command.tags().forEach(actor::tag);
    if (command.place() != null) {
      actor.putIn(view.world.createPlace(command.place()));
    }
    for (SocialTies.Taste taste : command.tastes()) {
      actor.setOpinion(view.world.tagNamed(taste.tag()), taste.likes() ? 1 : -1);
    }
  }

  void place(Command.Place command) {
    Place place = view.world.createPlace(command.name());
    if (command.outer() == null || nest(place, view.world.createPlace(command.outer()))) {
      command.tags().forEach(place::tag);
    }
  }

  void put(Command.Put command) {
    Place place = view.world.createPlace(command.place());
    if (view.cast().actor(command.name()) != null) {
      view.actor(command.name()).putIn(place);
    } else {
      nest(view.world.createPlace(command.name()), place);
    }
  }

  /** Puts a place inside another, or prints why it cannot be and returns false. */
  private boolean nest(Place inner, Place outer) {
    if (Inspector.entityOf(outer).isWithin(Inspector.entityOf(inner))) {
      output.add(OutputLine.error("`" + inner + "` cannot be inside itself"));
      return false;
    }
    inner.putIn(outer);
    return true;
  }

  void move(Command.Move command) {
    Actor actor = view.actor(command.actor());
    if (actor == view.world.player()) {
      whyLog.startOver();
    }
    actor.moveTo(command.position().x(), command.position().y());
  }

  void point(Command.Point command) {
    Command.Position at = command.position();
    Point point = view.world.createPoint(command.name(), command.pointKind(), at.x(), at.y());
    point.putIn(command.place() == null ? null : view.world.createPlace(command.place()));
  }

  void route(Command.Route command) {
    double[] coordinates = new double[2 * command.waypoints().size()];
    for (int i = 0; i < coordinates.length; i += 2) {
      coordinates[i] = command.waypoints().get(i / 2).x();
      coordinates[i + 1] = command.waypoints().get(i / 2).y();
    }
    view.world.createRoute(command.name(), coordinates);
  }

  void assign(Command.Assign command) {
    handleOf(Objects.requireNonNull(view.level().point(command.point())))
        .assign(view.actor(command.actor()), command.slot());
  }

  void remove(String name) {
    PlacedPoint point = view.level().point(name);
    PlacedRoute route = view.level().route(name);
    if (point != null) {
      handleOf(point).remove();
    } else if (route != null) {
      view.world.createRoute(name, route.coordinates()).remove();
    } else if (view.cast().actor(name) == null) {
      view.world.createPlace(name).remove();
    } else if (view.entity(name).isDeclared() || view.entity(name) == view.cast().player()) {
      output.add(OutputLine.error("the actor `" + name + "` is declared, so it stays"));
    } else {
      view.actor(name).remove();
    }
  }

  /** Placing a point again, just as it is, is how a game gets its handle after a restore. */
  private Point handleOf(PlacedPoint point) {
    return view.world.createPoint(point.name(), point.kind(), point.x(), point.y());
  }
}
