package dev.narc.driver;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Place;
import dev.narc.runtime.Point;
import dev.narc.runtime.Route;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.scenes.PlacedPoint;
import dev.narc.runtime.scenes.PlacedRoute;
import java.util.List;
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
    if (view.level().listeners().contains(Inspector.entityOf(actor))) {
      whyLog.startOver();
    }
    moveTo(actor, command.position());
  }

  static void moveTo(Actor actor, Position to) {
    if (to.hasHeight()) {
      actor.moveTo(to.x(), to.y(), to.height());
    } else {
      actor.moveTo(to.x(), to.y());
    }
  }

  void listen(Command.Listen command) {
    view.actor(command.actor()).setListener(command.on());
  }

  void point(Command.Point command) {
    Point point = createPoint(command.name(), command.pointKind(), command.position());
    point.putIn(command.place() == null ? null : view.world.createPlace(command.place()));
  }

  private Point createPoint(String name, String kind, Position at) {
    return at.hasHeight()
        ? view.world.createPoint(name, kind, at.x(), at.y(), at.height())
        : view.world.createPoint(name, kind, at.x(), at.y());
  }

  void slot(Command.Slot command) {
    Point point = handleOf(Objects.requireNonNull(view.level().point(command.point())));
    Position at = command.position();
    if (at.hasHeight()) {
      point.placeSlot(command.slot(), command.seat(), at.x(), at.y(), at.height());
    } else {
      point.placeSlot(command.slot(), command.seat(), at.x(), at.y());
    }
  }

  void route(Command.Route command) {
    createRoute(command.name(), command.waypoints());
  }

  private Route createRoute(String name, List<Position> waypoints) {
    boolean hasHeights = waypoints.get(0).hasHeight();
    double[] coordinates = new double[(hasHeights ? 3 : 2) * waypoints.size()];
    int next = 0;
    for (Position waypoint : waypoints) {
      coordinates[next++] = waypoint.x();
      coordinates[next++] = waypoint.y();
      if (hasHeights) {
        coordinates[next++] = waypoint.height();
      }
    }
    return hasHeights
        ? view.world.createRouteWithHeights(name, coordinates)
        : view.world.createRoute(name, coordinates);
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
      createRoute(name, route.waypoints()).remove();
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
    return createPoint(point.name(), point.kind(), point.position());
  }
}
