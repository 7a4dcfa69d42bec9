package dev.narc.runtime.social;

import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SocialTieValues;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.SocialTies;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds who is together in a place, and gives them their goals when they first are. */
record ActorsTogether(SocialTable table, State state, ExchangeWeigher weigher) {
  /**
   * Returns the crowd of a place, and the player if there, earliest created first. Those who are in
   * no place are together too, as they are for earshot.
   */
  List<Entity> in(@Nullable Entity place) {
    Entity player = state.cast().player();
    List<Entity> present = new ArrayList<>();
    for (Entity actor : state.cast().actors().values()) {
      if (actor.place() == place && actor != player) {
        present.add(actor);
      }
    }
    int crowd = table.crowd();
    if (present.size() > crowd) {
      present.sort(Comparator.comparingDouble(player::distanceTo));
      present = new ArrayList<>(present.subList(0, crowd));
      present.sort(Entity.BY_AGE);
    }
    if (player.place() == place) {
      present.add(0, player);
    }
    return present;
  }

  /** Weighs the goals of each pair that has none yet. All are weighed before any is written. */
  void meet(List<Entity> present) {
    List<Runnable> writes = new ArrayList<>();
    SocialTieValues tieValues = state.tieValues();
    for (SocialTable.Goal goal : table.goals()) {
      int weighed = SocialTies.strand(goal.network(), SocialTies.Facet.WEIGHED);
      int strand = SocialTies.strand(goal.network(), SocialTies.Facet.GOAL);
      for (Entity me : present) {
        for (Entity you : present) {
          if (me != you && tieValues.get(weighed, me, you) == 0) {
            double value =
                tieValues.get(strand, me, you) + weigher.sum(goal.scales(), me, you, null);
            tieValues.set(weighed, me, you, 1, Clock.FOREVER);
            writes.add(() -> tieValues.set(strand, me, you, value, Clock.FOREVER));
          }
        }
      }
    }
    writes.forEach(Runnable::run);
  }
}
