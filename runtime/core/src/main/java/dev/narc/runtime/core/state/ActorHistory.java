package dev.narc.runtime.core.state;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One actor's part of the {@link EventHistory}. */
final class ActorHistory {
  final Entity actor;
  final EventCounts events = new EventCounts();
  final EventCounts branches = new EventCounts();
  final EventCounts claims = new EventCounts();
  final Map<ActorHistory, EventCounts> towards = new LinkedHashMap<>();

  /** Those whose {@link #towards} holds this actor. */
  private final Set<ActorHistory> addressedBy = new HashSet<>();

  ActorHistory(Entity actor) {
    this.actor = actor;
  }

  @Nullable EventCounts towards(ActorHistory target) {
    return towards.get(target);
  }

  /** Returns the counts for a target, which is made if need be. */
  EventCounts addressing(ActorHistory target) {
    EventCounts counts = towards.get(target);
    if (counts == null) {
      counts = new EventCounts();
      towards.put(target, counts);
      target.addressedBy.add(this);
    }
    return counts;
  }

  /** Lets go of every pair that a removed actor is in. */
  void forgetPairs() {
    for (ActorHistory other : addressedBy) {
      other.towards.remove(this);
    }
    for (ActorHistory other : towards.keySet()) {
      other.addressedBy.remove(this);
    }
    addressedBy.clear();
    towards.clear();
  }
}
