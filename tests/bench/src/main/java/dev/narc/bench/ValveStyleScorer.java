package dev.narc.bench;

import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.narc.valve.Criterion;
import dev.narc.valve.Criterion.Comparison;
import dev.narc.valve.Rule;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A scorer that works as Valve's does. It scores every rule in two buckets, which go by concept and
 * subject, and leaves a rule at its first required criterion that fails. Facts are text under
 * interned keys, and are parsed at each comparison with a number.
 *
 * <p>Wherever it differs from the engine it has less to do: a fact is found in an array and not in
 * a tree, no two concepts share a bucket, and the buckets are looked up beforehand.
 */
@SuppressWarnings("ArrayRecordComponent") // Lists would slow it, and no record is compared.
final class ValveStyleScorer {
  private static final Entry[] NO_RULES = {};

  private final Map<String, Integer> symbols = new HashMap<>();
  private final IdentityHashMap<Criterion, Test> tests = new IdentityHashMap<>();
  private final Map<List<String>, Entry[]> buckets;
  private final @Nullable String[] facts;
  private final int rollSymbol = symbol("randomnum");
  private final String[] rolls =
      IntStream.rangeClosed(0, 100).mapToObj(Integer::toString).toArray(String[]::new);
  private final SplittableRandom ties = new SplittableRandom(1);

  /** A comparison with a text, or else with a range of numbers, or else an "or" of members. */
  private record Test(
      int symbol,
      @Nullable String text,
      CriterionRange range,
      boolean equal,
      Test @Nullable [] members,
      double score,
      boolean required) {}

  private record Entry(Rule rule, Test[] tests) {}

  /** A query with its buckets and its keys looked up. */
  record Request(Entry[][] buckets, int[] symbols, String[] values) {}

  ValveStyleScorer(List<Rule> rules) {
    this.buckets =
        rules.stream()
            .map(rule -> new Entry(rule, tests(rule.criteria())))
            .collect(
                groupingBy(
                    each -> List.of(each.rule.requires("concept"), each.rule.requires("subject")),
                    collectingAndThen(toList(), bucket -> bucket.toArray(Entry[]::new))));
    this.facts = new String[symbols.size()];
  }

  Request prepare(Map<String, String> query) {
    String concept = query.getOrDefault("concept", "").toLowerCase(Locale.ROOT);
    String subject = query.getOrDefault("subject", "").toLowerCase(Locale.ROOT);
    List<String> keys = query.keySet().stream().filter(symbols::containsKey).toList();
    return new Request(
        new Entry[][] {
          subject.isEmpty() ? NO_RULES : buckets.getOrDefault(List.of(concept, subject), NO_RULES),
          buckets.getOrDefault(List.of(concept, ""), NO_RULES)
        },
        keys.stream().mapToInt(this::symbol).toArray(),
        keys.stream().map(query::get).map(String::intern).toArray(String[]::new));
  }

  @Nullable Rule choose(Request request, int roll) {
    for (int i = 0; i < request.symbols.length; i++) {
      facts[request.symbols[i]] = request.values[i];
    }
    facts[rollSymbol] = rolls[roll];
    Rule best = null;
    double most = Double.MIN_VALUE;
    int equals = 0;
    for (Entry[] bucket : request.buckets) {
      for (Entry entry : bucket) {
        double score = score(entry);
        if (score >= most) {
          equals = score > most ? 1 : equals + 1;
          most = score;
          best = equals == 1 || ties.nextInt(equals) == 0 ? entry.rule : best;
        }
      }
    }
    for (int symbol : request.symbols) {
      facts[symbol] = null;
    }
    return best;
  }

  private double score(Entry entry) {
    double score = 0;
    for (Test test : entry.tests) {
      if (holds(test)) {
        score += test.score;
      } else if (test.required) {
        return 0;
      }
    }
    return Double.isNaN(entry.rule.forceWeight()) ? score : entry.rule.forceWeight();
  }

  private boolean holds(Test test) {
    if (test.members != null) {
      for (Test member : test.members) {
        if (holds(member)) {
          return true;
        }
      }
      return false;
    }
    String fact = facts[test.symbol];
    if (test.text != null) {
      return test.text.equalsIgnoreCase(fact) == test.equal;
    }
    return fact == null
        ? !test.equal && test.range.holds(0)
        : test.range.holds(Criterion.atof(fact));
  }

  private int symbol(String key) {
    return symbols.computeIfAbsent(key, unused -> symbols.size());
  }

  private Test[] tests(List<Criterion> criteria) {
    return criteria.stream().map(this::test).toArray(Test[]::new);
  }

  /** Rules share their criteria, as in the engine. */
  private Test test(Criterion criterion) {
    Test known = tests.get(criterion);
    if (known == null) {
      Comparison first = criterion.members().isEmpty() ? criterion.comparisons().get(0) : null;
      known =
          new Test(
              symbol(criterion.key()),
              first == null || first.numeric() ? null : first.text().intern(),
              CriterionRange.of(criterion.comparisons(), Comparison::number),
              first != null && first.sign().equals("=="),
              first == null ? tests(criterion.members()) : null,
              criterion.score(),
              criterion.required());
      tests.put(criterion, known);
    }
    return known;
  }
}
