package dev.narc.valve;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Scores every rule in a query's buckets, which go by concept and subject, as the engine does. */
public final class PlainScorer {
  private record Bucket(String concept, String subject) {}

  private final Map<Bucket, List<Rule>> buckets;

  public PlainScorer(List<Rule> rules) {
    this.buckets =
        rules.stream()
            .collect(
                groupingBy(rule -> new Bucket(rule.requires("concept"), rule.requires("subject"))));
  }

  /**
   * Returns the rules with the best score, if that is above 0. The facts' keys are in lower case.
   */
  public List<Rule> best(Map<String, String> facts) {
    String concept = facts.getOrDefault("concept", "").toLowerCase(Locale.ROOT);
    String subject = facts.getOrDefault("subject", "").toLowerCase(Locale.ROOT);
    List<Rule> best = new ArrayList<>();
    double most = 0;
    for (int kind = 0; kind < (subject.isEmpty() ? 2 : 4); kind++) {
      for (Rule rule :
          buckets.getOrDefault(
              new Bucket(kind % 2 == 0 ? concept : "", kind < 2 ? "" : subject), List.of())) {
        double score = rule.score(facts);
        if (score > most) {
          most = score;
          best.clear();
        }
        if (score == most && score > 0) {
          best.add(rule);
        }
      }
    }
    return best;
  }
}
