package dev.narc.bench;

import static java.util.stream.Collectors.groupingBy;

import dev.narc.valve.Criterion;
import dev.narc.valve.Criterion.Comparison;
import dev.narc.valve.Rule;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scorer as one would write it for speed: buckets by concept and speaker, interned facts, rules
 * sorted by score, and an early exit from both a rule and a bucket. Every criterion must be
 * required.
 */
@SuppressWarnings("ArrayRecordComponent") // Lists would slow it, and no record is compared.
final class TunedScorer {
  private final FactTable facts;
  private final Map<String, List<Rule>> byConcept;
  private final Map<List<String>, Entry[]> buckets = new HashMap<>();
  private final IdentityHashMap<Criterion, Test> tests = new IdentityHashMap<>();
  private final SplittableRandom ties = new SplittableRandom(1);

  /** A range of one slot, or else an "or" of members. */
  private record Test(
      int slot,
      double least,
      double most,
      boolean inside,
      boolean needed,
      Test @Nullable [] members) {
    boolean holds(FactTable facts) {
      if (members == null) {
        double value = facts.values[slot];
        return (value >= least && value <= most) == inside && (!needed || facts.present[slot]);
      }
      for (Test member : members) {
        if (member.holds(facts)) {
          return true;
        }
      }
      return false;
    }
  }

  private record Entry(Rule rule, double score, Test[] tests) {}

  /** A query with its bucket and its keys looked up. */
  record Request(Entry[] bucket, FactTable.Fact[] facts) {}

  TunedScorer(List<Rule> rules) {
    this.facts = new FactTable(rules);
    this.byConcept = rules.stream().collect(groupingBy(rule -> rule.requires("concept")));
  }

  static double score(Rule rule) {
    return Double.isNaN(rule.forceWeight())
        ? rule.criteria().stream().mapToDouble(Criterion::score).sum()
        : rule.forceWeight();
  }

  Request prepare(Map<String, String> query) {
    List<String> key =
        Stream.of("concept", "who")
            .map(name -> query.getOrDefault(name, "").toLowerCase(Locale.ROOT))
            .toList();
    return new Request(
        buckets.computeIfAbsent(key, unused -> bucket(key.get(0), key.get(1))),
        facts.prepare(query));
  }

  @Nullable Rule choose(Request request, int roll) {
    facts.set(request.facts, roll);
    Entry best = null;
    int equals = 0;
    for (Entry entry : request.bucket) {
      if (best != null && entry.score < best.score) {
        break;
      }
      if (fits(entry.tests) && (++equals == 1 || ties.nextInt(equals) == 0)) {
        best = entry;
      }
    }
    facts.clear(request.facts);
    return best == null ? null : best.rule;
  }

  private boolean fits(Test[] required) {
    for (Test test : required) {
      if (!test.holds(facts)) {
        return false;
      }
    }
    return true;
  }

  private Entry[] bucket(String concept, String who) {
    return byConcept.getOrDefault(concept, List.of()).stream()
        .filter(rule -> rule.requires("who").isEmpty() || rule.requires("who").equals(who))
        .map(
            rule ->
                new Entry(
                    rule,
                    score(rule),
                    rule.criteria().stream()
                        .filter(each -> !isInBucket(each, rule))
                        .map(each -> tests.computeIfAbsent(each, this::test))
                        .toArray(Test[]::new)))
        .sorted(Comparator.comparingDouble(Entry::score).reversed())
        .toArray(Entry[]::new);
  }

  private static boolean isInBucket(Criterion criterion, Rule rule) {
    return (criterion.key().equals("concept") || criterion.key().equals("who"))
        && criterion.comparisons().get(0).text().equalsIgnoreCase(rule.requires(criterion.key()));
  }

  private Test test(Criterion criterion) {
    if (!criterion.members().isEmpty()) {
      return new Test(
          0, 0, 0, true, false, criterion.members().stream().map(this::test).toArray(Test[]::new));
    }
    double least = Double.NEGATIVE_INFINITY;
    double most = Double.POSITIVE_INFINITY;
    for (Comparison each : criterion.comparisons()) {
      double bound = facts.operand(criterion, each);
      least =
          each.sign().startsWith("<")
              ? least
              : each.sign().equals(">") ? Math.nextUp(bound) : bound;
      most =
          each.sign().startsWith(">")
              ? most
              : each.sign().equals("<") ? Math.nextDown(bound) : bound;
    }
    String sign = criterion.comparisons().get(0).sign();
    return new Test(
        facts.slot(criterion.key()),
        least,
        most,
        !sign.equals("!="),
        sign.equals("==") && least == 0,
        null);
  }
}
