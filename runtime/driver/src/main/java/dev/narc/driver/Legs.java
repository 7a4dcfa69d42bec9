package dev.narc.driver;

import dev.narc.runtime.scene.Town;
import dev.narc.runtime.script.Task.Order;
import dev.narc.runtime.stage.Stage;
import dev.narc.runtime.state.Entity;
import java.util.ArrayList;
import java.util.List;

/** Walks actors in straight lines to where they are sent, as an engine would. It keeps no state. */
record Legs(Stage stage) {
  private static final double METRES_PER_MILLISECOND = 0.0014;

  /** Positions are reported on this grid of game time, and at each arrival. */
  private static final long STRIDE = 500;

  /** Returns those who have somewhere to go. */
  List<Order> walks() {
    List<Order> walks = new ArrayList<>();
    for (Entity actor : stage.state().cast().actors().values()) {
      Order order = Town.orderOf(actor);
      if (order != null
          && order.kind() == Order.Kind.GO_TO
          && actor.hasPosition()
          && millisLeft(order) > 0) {
        walks.add(order);
      }
    }
    return walks;
  }

  /** Returns the milliseconds until positions should next be reported. */
  long untilNextReport(List<Order> walks) {
    long least = walks.isEmpty() ? Long.MAX_VALUE : STRIDE - stage.state().clock().now() % STRIDE;
    for (Order walk : walks) {
      least = Math.min(least, millisLeft(walk));
    }
    return least;
  }

  /** Moves each who is still on the same walk by what so much time allows. */
  void stride(List<Order> walks, long millis) {
    for (Order walk : walks) {
      Entity actor = walk.actor();
      double distance = actor.distanceTo(walk.x(), walk.y());
      double step = millis * METRES_PER_MILLISECOND;
      Order current = Town.orderOf(actor);
      if (current == null || current.ticket() != walk.ticket()) {
        continue;
      }
      if (millis >= millisLeft(walk)) {
        stage.town().move(actor, walk.x(), walk.y());
      } else if (Double.isFinite(distance)) {
        double share = step / distance;
        stage
            .town()
            .move(
                actor,
                actor.x() + share * (walk.x() - actor.x()),
                actor.y() + share * (walk.y() - actor.y()));
      }
    }
  }

  private static long millisLeft(Order walk) {
    return (long)
        Math.ceil(walk.actor().distanceTo(walk.x(), walk.y()) / METRES_PER_MILLISECOND - 1e-6);
  }
}
