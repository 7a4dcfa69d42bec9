package dev.narc.runtime.social;

import dev.narc.runtime.core.state.Cast;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.WorkMeter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds who is together in a place. */
record ActorsTogether(Cast cast, WorkMeter work, int crowd) {
  /**
   * Returns the crowd of a place, and the player if there, earliest created first. Those who are in
   * no place are together too, as they are for earshot.
   */
  List<Entity> in(@Nullable Entity place) {
    Entity player = cast.player();
    List<Entity> present = cast.index().in(place);
    work.charge(WorkMeter.STEP * present.size());
    present.remove(player);
    if (present.size() > crowd) {
      present = nearest(present, player);
    }
    if (player.place() == place) {
      present.add(0, player);
    }
    return present;
  }

  /** Keeps the order, and of those who are equally far takes the first. */
  private List<Entity> nearest(List<Entity> actors, Entity player) {
    double[] distances = new double[actors.size()];
    for (int i = 0; i < distances.length; i++) {
      distances[i] = player.distanceTo(actors.get(i));
    }
    double[] sorted = Arrays.copyOf(distances, distances.length);
    Arrays.sort(sorted);
    double tooFar = sorted[crowd];
    int atThatDistance = 0;
    for (int i = 0; i < crowd; i++) {
      atThatDistance += sorted[i] == tooFar ? 1 : 0;
    }
    List<Entity> nearest = new ArrayList<>();
    for (int i = 0; i < distances.length; i++) {
      if (distances[i] < tooFar || (distances[i] == tooFar && atThatDistance-- > 0)) {
        nearest.add(actors.get(i));
      }
    }
    return nearest;
  }
}
