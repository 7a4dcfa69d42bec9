package dev.narc.driver;

import dev.narc.runtime.Event;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Walks actors in straight lines to where they are sent, as a game would. */
record SimulatedWalking(WorldView view, EventPrinter events) {
  private static final double METRES_PER_MILLISECOND = 0.0014;

  /** Positions are reported on this grid of game time, and at each arrival. */
  private static final long STRIDE = 500;

  /** Returns the orders of those who have somewhere to go, earliest created first. */
  List<Event> walks() {
    events.walks().keySet().removeIf(actor -> Inspector.entityOf(actor).isRemoved());
    List<Event> walks = new ArrayList<>(events.walks().values());
    walks.removeIf(walk -> !idler(walk).hasPosition() || millisLeft(walk) <= 0);
    walks.sort(Comparator.comparing(SimulatedWalking::idler, Entity.BY_AGE));
    return walks;
  }

  /** Returns the milliseconds until positions should next be reported. */
  long untilNextReport(List<Event> walks) {
    long least = walks.isEmpty() ? Long.MAX_VALUE : STRIDE - view.world.now() % STRIDE;
    for (Event walk : walks) {
      least = Math.min(least, millisLeft(walk));
    }
    return least;
  }

  /** Moves each who is still on the same walk by what so much time allows. */
  void stride(List<Event> walks, long millis) {
    for (Event walk : walks) {
      if (events.walks().get(walk.actor()) == walk) {
        stride(walk, millis);
      }
    }
  }

  private static void stride(Event walk, long millis) {
    Entity from = idler(walk);
    Position to = destination(walk);
    double distance = from.distanceTo(to);
    if (millis >= millisLeft(walk)) {
      LevelCommands.moveTo(walk.actor(), to);
    } else if (Double.isFinite(distance)) {
      double share = millis * METRES_PER_MILLISECOND / distance;
      LevelCommands.moveTo(
          walk.actor(),
          new Position(
              from.x() + share * (to.x() - from.x()),
              from.y() + share * (to.y() - from.y()),
              from.height() + share * Position.rise(from.height(), to.height())));
    }
  }

  /** An actor that is sent where there is no height keeps its own. */
  private static Position destination(Event walk) {
    return new Position(
        walk.x(), walk.y(), walk.hasHeight() ? walk.height() : idler(walk).height());
  }

  private static long millisLeft(Event walk) {
    return (long)
        Math.ceil(idler(walk).distanceTo(destination(walk)) / METRES_PER_MILLISECOND - 1e-6);
  }

  private static Entity idler(Event walk) {
    return Inspector.entityOf(walk.actor());
  }
}
