package dev.narc.bench;

import static java.util.stream.Collectors.groupingBy;

import dev.narc.valve.Criterion;
import dev.narc.valve.Rule;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A scorer as one would write it for speed: buckets by concept, speaker and subject, interned
 * facts, rules sorted by score, and an early exit from both a rule and a bucket. Every criterion
 * must be required.
 */
@SuppressWarnings("ArrayRecordComponent") // Lists would slow it, and no record is compared.
final class TunedScorer {
  /** The facts that pick a query's bucket. */
  static final List<String> BUCKET_KEYS = List.of("concept", "who", "subject");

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
    return new Request(
        buckets.computeIfAbsent(bucketOf(query), this::bucket), facts.prepare(query));
  }

  /** Returns a query's values for the {@link #BUCKET_KEYS}. */
  static List<String> bucketOf(Map<String, String> query) {
    return BUCKET_KEYS.stream()
        .map(key -> query.getOrDefault(key, "").toLowerCase(Locale.ROOT).intern())
        .toList();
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

  private Entry[] bucket(List<String> values) {
    return byConcept.getOrDefault(values.get(0), List.of()).stream()
        .filter(
            rule -> allows(rule, "who", values.get(1)) && allows(rule, "subject", values.get(2)))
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

  private static boolean allows(Rule rule, String key, String value) {
    return rule.requires(key).isEmpty() || rule.requires(key).equals(value);
  }

  /** Whether every query in the rule's buckets passes one of its criteria. */
  static boolean isInBucket(Criterion criterion, Rule rule) {
    return BUCKET_KEYS.contains(criterion.key())
        && criterion.comparisons().get(0).sign().equals("==")
        && criterion.comparisons().get(0).text().equalsIgnoreCase(rule.requires(criterion.key()));
  }

  private Test test(Criterion criterion) {
    if (!criterion.members().isEmpty()) {
      return new Test(
          0, 0, 0, true, false, criterion.members().stream().map(this::test).toArray(Test[]::new));
    }
    CriterionRange range =
        CriterionRange.of(criterion.comparisons(), each -> facts.operand(criterion, each));
    return new Test(
        facts.slot(criterion.key()),
        range.least(),
        range.most(),
        range.inside(),
        criterion.comparisons().get(0).sign().equals("==") && range.least() == 0,
        null);
  }
}
