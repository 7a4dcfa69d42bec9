package dev.narc.compiler.proof;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A value for every unknown. It names only those that are not as in a new world. */
final class Situation {
  private final Map<Unknown, Double> values;

  /** Conjunctions are shared, and without this some would be judged countless times. */
  private final IdentityHashMap<List<Formula>, Boolean> judged = new IdentityHashMap<>();

  Situation(Map<Unknown, Double> values) {
    this.values = values;
  }

  Map<Unknown, Double> values() {
    return values;
  }

  Situation with(Map<Unknown, Double> changes) {
    Map<Unknown, Double> changed = new LinkedHashMap<>(values);
    changed.putAll(changes);
    changed.entrySet().removeIf(each -> each.getValue() == each.getKey().initial());
    return new Situation(changed);
  }

  /** Returns the ids of the branches that have been seen. */
  List<String> seen() {
    return values.keySet().stream()
        .map(Unknown::meaning)
        .filter(Unknown.Seen.class::isInstance)
        .map(meaning -> ((Unknown.Seen) meaning).id())
        .toList();
  }

  boolean holds(Formula formula) {
    if (formula.unknown != null) {
      double value = values.getOrDefault(formula.unknown, formula.unknown.initial());
      return (value >= formula.least && value <= formula.most) != formula.negated;
    }
    Boolean all = judged.get(formula.parts);
    if (all == null) {
      all = formula.parts.stream().allMatch(this::holds);
      judged.put(formula.parts, all);
    }
    return all != formula.negated;
  }
}
