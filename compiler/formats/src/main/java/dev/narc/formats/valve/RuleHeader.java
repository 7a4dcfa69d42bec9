package dev.narc.formats.valve;

import dev.narc.formats.valve.ImportDiagnostic.Kind;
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
 * A rule's criteria, sorted into the parts of a narc header.
 *
 * @param signals the signals that the rule answers, or none if it answers any
 * @param speaker the first tag that the rule requires of the speaker, or empty
 * @param terms all the other terms
 * @param required how many terms, the speaker among them, must hold
 * @param score the score in Valve's engine when only the required terms hold
 */
record RuleHeader(
    Rule rule,
    List<String> signals,
    String speaker,
    List<String> terms,
    int required,
    double score) {
  static final int CONCEPT_WEIGHT = 5;

  /**
   * The most times that an optional term is written. Each counts for 1, so a heavier one is
   * repeated.
   */
  private static final int MOST_REPEATS = 20;

  /**
   * Returns a rule's header. If the rule cannot have one, reports that it is dropped and returns
   * nothing.
   */
  static Optional<RuleHeader> of(
      Rule rule,
      NameMapping nameMapping,
      FactWriter facts,
      Collection<ImportDiagnostic> diagnostics) {
    Set<String> signals = null;
    String speaker = "";
    List<String> terms = new ArrayList<>();
    int required = 0;
    double score = 0;
    for (Criterion criterion : rule.criteria()) {
      String term = facts.term(criterion);
      if (term == null) {
        Set<String> named = concepts(criterion, nameMapping);
        if (named.isEmpty() || !criterion.required()) {
          return dropped(
              rule,
              "`" + criterion.name() + "` tests the concept, but does not simply require it",
              diagnostics);
        }
        named.retainAll(signals == null ? named : signals);
        signals = named;
        score += criterion.weight() * (criterion.isGroup() ? 1 : CONCEPT_WEIGHT);
      } else if (!criterion.required()) {
        terms.addAll(Collections.nCopies(repeats(rule, criterion, diagnostics), "?" + term));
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
      return dropped(rule, "it requires two concepts at once", diagnostics);
    } else if (score <= 0) {
      return dropped(rule, "it requires nothing that gives it a score", diagnostics);
    } else if (signals == null) {
      diagnostics.add(Kind.ANY_CONCEPT.at(rule.position(), rule.name()));
    }
    return Optional.of(
        new RuleHeader(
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

  static double leastScore(Collection<RuleHeader> rules) {
    return rules.stream().mapToDouble(RuleHeader::score).min().orElse(0);
  }

  private static Optional<RuleHeader> dropped(
      Rule rule, String why, Collection<ImportDiagnostic> diagnostics) {
    diagnostics.add(Kind.RULE.at(rule.position(), rule.name(), why));
    return Optional.empty();
  }

  /**
   * Returns the signals that a criterion accepts, or none if it tests anything but the concept's
   * name.
   */
  private static Set<String> concepts(Criterion criterion, NameMapping nameMapping) {
    Set<String> signals = new LinkedHashSet<>();
    for (Criterion each : criterion.isGroup() ? criterion.members() : List.of(criterion)) {
      if (!each.isOfConcept()
          || !each.value().first().operator().equals("==")
          || each.value().isPattern()) {
        return Set.of();
      }
      signals.add(nameMapping.signal(each.value().first().operand(), each.position()));
    }
    return signals;
  }

  private static int repeats(
      Rule rule, Criterion optional, Collection<ImportDiagnostic> diagnostics) {
    if (!Double.isNaN(rule.forceWeight())) {
      return 0;
    }
    int repeats = (int) Math.max(0, Math.min(MOST_REPEATS, Math.round(optional.weight())));
    if (repeats != optional.weight()) {
      diagnostics.add(
          Kind.SCORE.at(
              rule.position(), rule.name(), "`" + optional.name() + "` counts for " + repeats));
    }
    return repeats;
  }
}
