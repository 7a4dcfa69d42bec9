package dev.narc.formats.valve;

import dev.narc.formats.valve.Remark.Kind;
import dev.narc.formats.valve.RuleSet.Criterion;
import dev.narc.formats.valve.RuleSet.Rule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A rule, sorted into the parts of a header.
 *
 * @param signals those that it answers, or none if it answers any
 * @param speaker the first tag that it requires of the speaker, or empty
 * @param terms all its other terms
 * @param required how many of its terms, the speaker among them, must hold
 * @param score the engine's score when only those do
 */
record Placement(
    Rule rule,
    List<String> signals,
    String speaker,
    List<String> terms,
    int required,
    double score) {
  static final int CONCEPT_WEIGHT = 5;

  /** An optional term counts for 1, so one that weighs more is written so many times. */
  private static final int MOST_REPEATS = 20;

  /** Returns nothing if the rule cannot be placed, after remarking on that. */
  static Optional<Placement> of(
      Rule rule, Glossary glossary, FactWriter facts, Collection<Remark> remarks) {
    Set<String> signals = null;
    String speaker = "";
    List<String> terms = new ArrayList<>();
    int required = 0;
    double score = 0;
    for (Criterion criterion : rule.criteria()) {
      String term = facts.term(criterion);
      if (term == null) {
        Set<String> named = concepts(criterion, glossary);
        if (named.isEmpty() || !criterion.required()) {
          return dropped(
              rule,
              "`" + criterion.name() + "` tests the concept, but does not simply require it",
              remarks);
        }
        named.retainAll(signals == null ? named : signals);
        signals = named;
        score += criterion.weight() * (criterion.isGroup() ? 1 : CONCEPT_WEIGHT);
      } else if (!criterion.required()) {
        terms.addAll(Collections.nCopies(repeats(rule, criterion, remarks), "?" + term));
      } else {
        if (speaker.isEmpty() && facts.isSpeaker(criterion)) {
          speaker = term;
        } else {
          terms.add(term);
        }
        required++;
        score += criterion.weight();
      }
    }
    score = Double.isNaN(rule.forceWeight()) ? score : rule.forceWeight();
    if (signals != null && signals.isEmpty()) {
      return dropped(rule, "it requires two concepts at once", remarks);
    } else if (score <= 0) {
      return dropped(rule, "it requires nothing that gives it a score", remarks);
    } else if (signals == null) {
      remarks.add(Kind.ANY_CONCEPT.at(rule.position(), rule.name()));
    }
    return Optional.of(
        new Placement(
            rule,
            signals == null ? List.of() : List.copyOf(signals),
            speaker,
            terms,
            required,
            score));
  }

  /** Returns the score when its optional terms hold too. */
  double bestScore() {
    return score + terms.stream().filter(term -> term.startsWith("?")).count();
  }

  static double leastScore(Collection<Placement> rules) {
    return rules.stream().mapToDouble(Placement::score).min().orElse(0);
  }

  private static Optional<Placement> dropped(Rule rule, String why, Collection<Remark> remarks) {
    remarks.add(Kind.RULE.at(rule.position(), rule.name(), why));
    return Optional.empty();
  }

  /** Returns the signals of which a criterion asks for one, or none if it asks anything else. */
  private static Set<String> concepts(Criterion criterion, Glossary glossary) {
    Set<String> signals = new LinkedHashSet<>();
    for (Criterion each : criterion.isGroup() ? criterion.members() : List.of(criterion)) {
      if (!each.isOfConcept()
          || !each.matcher().first().operator().equals("==")
          || each.matcher().isPattern()) {
        return Set.of();
      }
      signals.add(glossary.signal(each.matcher().first().value(), each.position()));
    }
    return signals;
  }

  private static int repeats(Rule rule, Criterion optional, Collection<Remark> remarks) {
    if (!Double.isNaN(rule.forceWeight())) {
      return 0;
    }
    int repeats = (int) Math.max(0, Math.min(MOST_REPEATS, Math.round(optional.weight())));
    if (repeats != optional.weight()) {
      remarks.add(
          Kind.SCORE.at(
              rule.position(), rule.name(), "`" + optional.name() + "` counts for " + repeats));
    }
    return repeats;
  }
}
