package dev.narc.formats.valve;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.narc.formats.valve.ImportDiagnostic.Kind;
import dev.narc.formats.valve.NameMapping.Form;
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

/** Writes Valve's criteria as narc's terms and conditions, and context updates as actions. */
final class FactWriter {
  private final NameMapping nameMapping;
  private final Collection<ImportDiagnostic> diagnostics;

  /**
   * The term for each criterion. A criterion that tests the concept has none, nor has a group that
   * contains such a criterion.
   */
  private final IdentityHashMap<Criterion, String> terms = new IdentityHashMap<>();

  private final Map<String, String> namesByDefinition = new HashMap<>();
  private final StringBuilder definitions = new StringBuilder();
  private boolean usesPatterns;

  FactWriter(
      NameMapping nameMapping, List<Criterion> criteria, Collection<ImportDiagnostic> diagnostics) {
    this.nameMapping = nameMapping;
    this.diagnostics = diagnostics;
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
    return isTag(criterion) && nameMapping.formOf(criterion.key()) == Form.SPEAKER;
  }

  String definitions() {
    return definitions.toString();
  }

  String variables() {
    Set<String> lines = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (NameMapping.Variables each : nameMapping.variables.values()) {
      Optional.ofNullable(each.text()).ifPresent(name -> lines.add("@var " + name + " = \"\"\n"));
      Optional.ofNullable(each.number()).ifPresent(name -> lines.add("@var " + name + " = 0\n"));
    }
    if (usesPatterns) {
      lines.add("@query " + NameMapping.PATTERN_QUERY + "(value: text, pattern: text): bool\n");
    }
    return String.join("", lines);
  }

  List<String> actions(ContextUpdate update) {
    NameMapping.Variables variables = requireNonNull(nameMapping.variablesOf(update.key()));
    String lasts = update.seconds() > 0 ? " for " + ValveNumbers.duration(update.seconds()) : "";
    List<String> actions = new ArrayList<>();
    if (variables.number() != null) {
      String number = read(variables.number());
      actions.add("~ set " + number + " " + update.assignment(number) + lasts);
    }
    if (variables.text() != null && !update.counts()) {
      actions.add("~ set " + read(variables.text()) + " = " + quoted(update.value()) + lasts);
    }
    return actions;
  }

  private boolean isTag(Criterion criterion) {
    Form form = nameMapping.formOf(criterion.key());
    return (form == Form.SPEAKER || form == Form.SENDER)
        && criterion.value().first().operator().equals("==");
  }

  /**
   * Writes a {@code @define} for a criterion, and returns its name. Identical criteria written
   * inside rules share one.
   */
  private String define(Criterion criterion) {
    String condition = condition(criterion);
    return namesByDefinition.computeIfAbsent(
        criterion.name() + "=" + condition,
        unused -> {
          String name = nameMapping.terms.fresh(criterion.name());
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
    CriterionValue value = criterion.value();
    String not = value.first().operator().equals("!=") ? "not " : "";
    return switch (nameMapping.formOf(criterion.key())) {
      case SPEAKER -> not + nameMapping.tagOf(value.first().operand());
      case SENDER -> not + "you." + nameMapping.tagOf(value.first().operand());
      case ROLL -> comparisons("roll", value);
      case VARIABLE ->
          value.isPattern()
              ? not + onPattern(criterion)
              : onVariable(requireNonNull(nameMapping.variablesOf(criterion.key())), value);
    };
  }

  private String onPattern(Criterion criterion) {
    String variable =
        requireNonNull(requireNonNull(nameMapping.variablesOf(criterion.key())).text());
    String pattern = criterion.value().first().operand();
    usesPatterns = true;
    diagnostics.add(
        Kind.PATTERN.at(criterion.position(), pattern, variable, NameMapping.PATTERN_QUERY));
    return NameMapping.PATTERN_QUERY + "(" + read(variable) + ", " + quoted(pattern) + ")";
  }

  /**
   * Writes a test of a variable. To Valve's engine an empty value is 0, and so is any word, but a
   * missing fact never equals 0.
   */
  private static String onVariable(NameMapping.Variables variables, CriterionValue value) {
    CriterionValue.Part first = value.first();
    boolean equal = first.operator().equals("==");
    if (value.isText()) {
      return read(requireNonNull(variables.text()))
          + " "
          + first.operator()
          + " "
          + quoted(first.operand());
    } else if (variables.number() == null) {
      return equal ? read(requireNonNull(variables.text())) + " != \"\"" : "false";
    }
    String number = read(variables.number());
    return (equal && ValveNumbers.read(first.operand()) == 0 ? "has(" + number + ") and " : "")
        + comparisons(number, value);
  }

  private static String comparisons(String subject, CriterionValue value) {
    if (value.first().isBitTest()) {
      String any = anyBit(subject, (int) (long) ValveNumbers.read(value.first().operand()));
      return value.first().operator().equals("&") ? any : "not (" + any + ")";
    }
    return value.parts().stream()
        .map(
            part ->
                subject
                    + " "
                    + part.operator()
                    + " "
                    + ValveNumbers.write(ValveNumbers.read(part.operand())))
        .collect(joining(" and "));
  }

  /**
   * Writes a test for any of a mask's bits. narc has no operators on bits, so each run of them is
   * tested by a remainder. The remainder is taken twice, since a number with its top bit set is
   * reported as negative.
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
