package dev.narc.runtime.state;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One actor's part of the {@link History}. */
final class Deeds {
  final Entity actor;
  final Tally events = new Tally();
  final Tally branches = new Tally();
  final Tally claims = new Tally();
  final Map<Deeds, Tally> towards = new LinkedHashMap<>();

  /** Those whose {@link #towards} holds this actor. */
  private final Set<Deeds> addressedBy = new HashSet<>();

  Deeds(Entity actor) {
    this.actor = actor;
  }

  @Nullable Tally towards(Deeds target) {
    return towards.get(target);
  }

  /** Returns the tally for a target, which is made if need be. */
  Tally addressing(Deeds target) {
    Tally tally = towards.get(target);
    if (tally == null) {
      tally = new Tally();
      towards.put(target, tally);
      target.addressedBy.add(this);
    }
    return tally;
  }

  /** Lets go of every pair that a removed actor is in. */
  void forgetPairs() {
    for (Deeds other : addressedBy) {
      other.towards.remove(this);
    }
    for (Deeds other : towards.keySet()) {
      other.addressedBy.remove(this);
    }
    addressedBy.clear();
    towards.clear();
  }
}
