package dev.narc.formats.valve;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.narc.formats.valve.Glossary.Form;
import dev.narc.formats.valve.Remark.Kind;
import dev.narc.formats.valve.RuleSet.Criterion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Words criteria as terms and conditions, and contexts as actions. */
final class FactWriter {
  private final Glossary glossary;
  private final Collection<Remark> remarks;

  /**
   * The term for each criterion. One that asks for the concept has none, nor has a group with one.
   */
  private final IdentityHashMap<Criterion, String> terms = new IdentityHashMap<>();

  private final Map<String, String> namesByDefinition = new HashMap<>();
  private final StringBuilder definitions = new StringBuilder();
  private boolean usesPatterns;

  FactWriter(Glossary glossary, List<Criterion> criteria, Collection<Remark> remarks) {
    this.glossary = glossary;
    this.remarks = remarks;
    for (Criterion criterion : criteria) {
      if (!criterion.isOfConcept() && criterion.members().stream().allMatch(terms::containsKey)) {
        terms.put(criterion, isTag(criterion) ? condition(criterion) : define(criterion));
      }
    }
  }

  @Nullable String term(Criterion criterion) {
    return terms.get(criterion);
  }

  boolean isSpeaker(Criterion criterion) {
    return isTag(criterion) && glossary.formOf(criterion.key()) == Form.SPEAKER;
  }

  String definitions() {
    return definitions.toString();
  }

  String variables() {
    Set<String> lines = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (Glossary.Variables each : glossary.variables.values()) {
      Optional.ofNullable(each.text()).ifPresent(name -> lines.add("@var " + name + " = \"\"\n"));
      Optional.ofNullable(each.number()).ifPresent(name -> lines.add("@var " + name + " = 0\n"));
    }
    if (usesPatterns) {
      lines.add("@query " + Glossary.PATTERN_QUERY + "(value: text, pattern: text): bool\n");
    }
    return String.join("", lines);
  }

  List<String> actions(Write write) {
    Glossary.Variables variables = requireNonNull(glossary.variablesOf(write.key()));
    String lasts = write.seconds() > 0 ? " for " + Numerals.duration(write.seconds()) : "";
    List<String> actions = new ArrayList<>();
    if (variables.number() != null) {
      String number = read(variables.number());
      actions.add("~ set " + number + " " + write.assignment(number) + lasts);
    }
    if (variables.text() != null && !write.counts()) {
      actions.add("~ set " + read(variables.text()) + " = " + quoted(write.value()) + lasts);
    }
    return actions;
  }

  private boolean isTag(Criterion criterion) {
    Form form = glossary.formOf(criterion.key());
    return (form == Form.SPEAKER || form == Form.SENDER)
        && criterion.matcher().first().operator().equals("==");
  }

  /** Criteria that are written inside rules may repeat, and then share a definition. */
  private String define(Criterion criterion) {
    String condition = condition(criterion);
    return namesByDefinition.computeIfAbsent(
        criterion.name() + "=" + condition,
        unused -> {
          String name = glossary.terms.fresh(criterion.name());
          definitions.append("@define " + name + " = " + condition + "\n");
          return name;
        });
  }

  private String condition(Criterion criterion) {
    if (criterion.isGroup()) {
      return criterion.members().isEmpty()
          ? "false"
          : criterion.members().stream().map(terms::get).collect(joining(" or "));
    }
    Matcher matcher = criterion.matcher();
    String not = matcher.first().operator().equals("!=") ? "not " : "";
    return switch (glossary.formOf(criterion.key())) {
      case SPEAKER -> not + glossary.tagOf(matcher.first().value());
      case SENDER -> not + "you." + glossary.tagOf(matcher.first().value());
      case ROLL -> comparisons("roll", matcher);
      case VARIABLE ->
          matcher.isPattern()
              ? not + onPattern(criterion)
              : onVariable(requireNonNull(glossary.variablesOf(criterion.key())), matcher);
    };
  }

  private String onPattern(Criterion criterion) {
    String variable = requireNonNull(requireNonNull(glossary.variablesOf(criterion.key())).text());
    String pattern = criterion.matcher().first().value();
    usesPatterns = true;
    remarks.add(Kind.PATTERN.at(criterion.position(), pattern, variable, Glossary.PATTERN_QUERY));
    return Glossary.PATTERN_QUERY + "(" + read(variable) + ", " + quoted(pattern) + ")";
  }

  /** To the engine, an empty value is 0, and so is any word. But a missing fact never equals 0. */
  private static String onVariable(Glossary.Variables variables, Matcher matcher) {
    Matcher.Part first = matcher.first();
    boolean equal = first.operator().equals("==");
    if (matcher.isText()) {
      return read(requireNonNull(variables.text()))
          + " "
          + first.operator()
          + " "
          + quoted(first.value());
    } else if (variables.number() == null) {
      return equal ? read(requireNonNull(variables.text())) + " != \"\"" : "false";
    }
    String number = read(variables.number());
    return (equal && Numerals.read(first.value()) == 0 ? "has(" + number + ") and " : "")
        + comparisons(number, matcher);
  }

  private static String comparisons(String subject, Matcher matcher) {
    if (matcher.first().isBitTest()) {
      String any = anyBit(subject, (int) (long) Numerals.read(matcher.first().value()));
      return matcher.first().operator().equals("&") ? any : "not (" + any + ")";
    }
    return matcher.parts().stream()
        .map(
            part ->
                subject + " " + part.operator() + " " + Numerals.write(Numerals.read(part.value())))
        .collect(joining(" and "));
  }

  /**
   * narc has no operators on bits, so each run of the mask's bits is tested by a remainder. That is
   * taken twice, since a number with its top bit set is reported as negative.
   */
  private static String anyBit(String subject, int mask) {
    List<String> runs = new ArrayList<>();
    for (long left = Integer.toUnsignedLong(mask); left != 0; ) {
      long lowest = Long.lowestOneBit(left);
      long above = Long.lowestOneBit(left + lowest);
      runs.add("(" + subject + " % " + above + " + " + above + ") % " + above + " >= " + lowest);
      left -= above - lowest;
    }
    return runs.isEmpty() ? "false" : String.join(" or ", runs);
  }

  private static String read(String variable) {
    return variable.replaceFirst("^actor\\.", "me.");
  }

  private static String quoted(String text) {
    return '"' + text.replaceAll("[\\\\\"“”„]", "\\\\$0") + '"';
  }
}
