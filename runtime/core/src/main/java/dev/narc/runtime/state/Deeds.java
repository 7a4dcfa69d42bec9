package dev.narc.runtime.state;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One actor's part of the {@link History}. */
final class Deeds {
  final Tally events = new Tally();
  final Tally branches = new Tally();

  private final Map<Deeds, Tally> towards = new HashMap<>();

  /** Those whose {@link #towards} holds this actor. */
  private final Set<Deeds> addressedBy = new HashSet<>();

  @Nullable Tally towards(Deeds target) {
    return towards.get(target);
  }

  void recordTowards(Deeds target, int event, long time) {
    Tally tally = towards.get(target);
    if (tally == null) {
      tally = new Tally();
      towards.put(target, tally);
      target.addressedBy.add(this);
    }
    tally.record(event, time);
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
