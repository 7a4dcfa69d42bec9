package dev.narc.valve;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.narc.valve.Criterion.Comparison;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/**
 * Makes queries from rules. Each has facts that fit one rule, half have those of a rival too, and
 * then one fact in twelve is dropped or changed. None has {@code randomnum}, which is drawn later.
 */
public final class QueryGenerator {
  private final Random random;
  private final List<Rule> rules;
  private final List<String> concepts;
  private final Map<String, List<Rule>> rivals;

  /** For each fact, the values that criteria name, and the numbers on either side of those. */
  private final Map<String, List<String>> values = new HashMap<>();

  public QueryGenerator(List<Rule> rules, long seed) {
    this.random = new Random(seed);
    this.rules = rules;
    this.rivals = rules.stream().collect(groupingBy(rule -> rule.requires("concept")));
    this.concepts =
        rivals.keySet().stream().filter(concept -> !concept.isEmpty()).sorted().toList();
    rules.stream().flatMap(rule -> rule.criteria().stream()).distinct().forEach(this::noteValues);
  }

  private void noteValues(Criterion criterion) {
    criterion.members().forEach(this::noteValues);
    for (Comparison each : criterion.comparisons()) {
      List<String> seen = values.computeIfAbsent(criterion.key(), unused -> new ArrayList<>());
      if (each.text().isEmpty()) {
        seen.add("Anything");
      } else {
        seen.add(each.text());
      }
      if (each.text().matches("-?[\\d.]+")) {
        double step = each.number() == Math.rint(each.number()) ? 1 : 0.125;
        DoubleStream.of(-step, step)
            .forEach(
                by ->
                    seen.add(
                        BigDecimal.valueOf(each.number() + by)
                            .stripTrailingZeros()
                            .toPlainString()));
      }
    }
  }

  /** Returns the concept with the most rules. */
  public String largestConcept() {
    return Collections.max(concepts, Comparator.comparingInt(concept -> rulesOf(concept).size()));
  }

  /** Returns the facts of a query for any rule, by their keys in lower case. */
  public Map<String, String> next() {
    return near(any(rules));
  }

  public Map<String, String> nextFor(String concept) {
    return near(any(rulesOf(concept)));
  }

  private List<Rule> rulesOf(String concept) {
    return rivals.getOrDefault(concept, List.of());
  }

  Map<String, String> near(Rule rule) {
    Map<String, String> facts = new TreeMap<>();
    if (random.nextBoolean()) {
      any(rulesOf(rule.requires("concept"))).criteria().forEach(each -> satisfy(each, facts));
    }
    rule.criteria().forEach(each -> satisfy(each, facts));
    for (String key : List.copyOf(facts.keySet())) {
      switch (key.equals("concept") ? -1 : random.nextInt(24)) {
        case 0 -> facts.remove(key);
        case 1 -> facts.put(key, valueOf(key));
        default -> {}
      }
    }
    facts.remove("randomnum");
    facts.computeIfAbsent("concept", unused -> any(concepts));
    return facts;
  }

  /**
   * Changes the facts so that a criterion passes. If a missing fact passes, the fact is left
   * missing half the time.
   */
  private void satisfy(Criterion criterion, Map<String, String> facts) {
    if (!criterion.members().isEmpty()) {
      satisfy(any(criterion.members()), facts);
    } else if (!criterion.key().isEmpty() && (!criterion.matches(facts) || random.nextBoolean())) {
      facts.put(criterion.key(), criterion.comparisons().get(0).text());
      for (int tries = 0; tries < 50 && !criterion.matches(facts); tries++) {
        facts.put(criterion.key(), valueOf(criterion.key()));
      }
      facts.remove(criterion.key(), "");
      if (!criterion.matches(facts)) {
        facts.remove(criterion.key());
      }
    }
  }

  private String valueOf(String key) {
    String value = any(requireNonNull(values.get(key)));
    return random.nextInt(8) == 0 ? value.toUpperCase(Locale.ROOT) : value;
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
