package dev.narc.valve;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A rule that Valve's engine would load.
 *
 * @param position its file's name in lower case, a colon, and its line
 * @param forceWeight NaN if it has none
 */
public record Rule(String position, List<Criterion> criteria, double forceWeight) {
  /**
   * Returns the one text that the rule requires of a fact, in lower case, or else the empty string.
   */
  public String requires(String key) {
    for (Criterion criterion : criteria) {
      if (criterion.required() && criterion.key().equals(key)) {
        Criterion.Comparison only = criterion.comparisons().get(0);
        if (only.sign().equals("==") && !only.numeric()) {
          return only.text().toLowerCase(Locale.ROOT);
        }
      }
    }
    return "";
  }

  /** Returns the rule's score, which as in Valve's engine is 0 if any required criterion fails. */
  double score(Map<String, String> facts) {
    double score = 0;
    for (Criterion criterion : criteria) {
      if (criterion.matches(facts)) {
        score += criterion.score();
      } else if (criterion.required()) {
        return 0;
      }
    }
    return Double.isNaN(forceWeight) ? score : forceWeight;
  }
}
