package dev.narc.bench;

import dev.narc.valve.Criterion;
import dev.narc.valve.Criterion.Comparison;
import dev.narc.valve.Rule;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Interned facts, for the baselines: each key has a slot, and each text that a rule names a number.
 */
public final class FactTable {
  /** The values of the present query. A missing fact is 0. */
  public final double[] values;

  public final boolean[] present;

  private final Map<String, Integer> slots = new HashMap<>();
  private final Set<String> textual = new HashSet<>();
  private final Map<String, Integer> texts = new HashMap<>();
  private final int roll;

  /** One copy of each fact, which queries share as they do in narc's benchmark. */
  private final Map<Fact, Fact> facts = new HashMap<>();

  /** A value for a slot: the text, or the number if the text is null. */
  record Fact(int slot, @Nullable String text, double number) {}

  FactTable(List<Rule> rules) {
    rules.forEach(rule -> rule.criteria().forEach(this::note));
    roll = slot("randomnum");
    values = new double[slots.size()];
    present = new boolean[slots.size()];
  }

  private void note(Criterion criterion) {
    criterion.members().forEach(this::note);
    slot(criterion.key());
    for (Comparison each : criterion.comparisons()) {
      if (!each.numeric()) {
        textual.add(criterion.key());
        texts.put(
            each.text(),
            texts.computeIfAbsent(
                each.text().toLowerCase(Locale.ROOT), unused -> texts.size() + 1));
      }
    }
  }

  int slot(String key) {
    return slots.computeIfAbsent(key, unused -> slots.size());
  }

  /** Returns the number of a text, or -1. Its usual spelling takes one look-up. */
  int intern(String text) {
    Integer number = texts.get(text);
    return number != null ? number : texts.getOrDefault(text.toLowerCase(Locale.ROOT), -1);
  }

  /** Returns the number that a comparison's slot is compared with. */
  double operand(Criterion criterion, Comparison comparison) {
    return textual.contains(criterion.key())
        ? texts.computeIfAbsent(
            comparison.text().toLowerCase(Locale.ROOT), unused -> texts.size() + 1)
        : comparison.number();
  }

  /**
   * Looks a query's keys up. Like narc, the baselines get the concept, speaker and sender interned.
   */
  Fact[] prepare(Map<String, String> query) {
    return query.entrySet().stream()
        .filter(fact -> slots.containsKey(fact.getKey()) && !fact.getKey().equals("concept"))
        .map(
            fact -> {
              boolean isText = textual.contains(fact.getKey());
              boolean interned = fact.getKey().equals("who") || fact.getKey().equals("from");
              return isText && !interned
                  ? new Fact(slot(fact.getKey()), fact.getValue(), 0)
                  : new Fact(
                      slot(fact.getKey()),
                      null,
                      isText ? intern(fact.getValue()) : Criterion.atof(fact.getValue()));
            })
        .map(fact -> facts.computeIfAbsent(fact, same -> same))
        .toArray(Fact[]::new);
  }

  void set(Fact[] facts, int drawn) {
    for (Fact fact : facts) {
      values[fact.slot] = fact.text == null ? fact.number : intern(fact.text);
      present[fact.slot] = true;
    }
    values[roll] = drawn;
    present[roll] = true;
  }

  void clear(Fact[] facts) {
    for (Fact fact : facts) {
      values[fact.slot] = 0;
      present[fact.slot] = false;
    }
  }
}
