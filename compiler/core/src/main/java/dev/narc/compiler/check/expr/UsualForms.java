package dev.narc.compiler.check.expr;

import dev.narc.compiler.diagnostic.Hint;
import dev.narc.runtime.core.table.PluralRule;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The plural forms that a language has, and the usual numbers that take each. */
public final class UsualForms {
  /**
   * A form that only larger numbers or fractions take, as millions do in French, may be left to
   * {@code other}.
   */
  private static final int LARGEST_USUAL = 1000;

  private static final int MOST_LISTED = 4;

  private final Map<String, PluralRule> rules = new LinkedHashMap<>();

  public UsualForms(Plurals plurals) {
    for (String form : PluralRule.FORMS) {
      PluralRule rule = plurals.rule(form);
      if (!rule.cases().isEmpty()) {
        rules.put(form, rule);
      }
    }
  }

  public Set<String> names() {
    return rules.keySet();
  }

  /**
   * Reports each form that a selection's keys lack and do not cover with exact numbers, with advice
   * to add it.
   */
  public void findMissing(Set<String> keys, BiConsumer<String, Hint.Advice> report) {
    rules.forEach(
        (form, rule) -> {
          String unserved =
              keys.contains(form)
                  ? ""
                  : IntStream.rangeClosed(0, LARGEST_USUAL)
                      .filter(rule::holds)
                      .mapToObj(String::valueOf)
                      .filter(n -> !keys.contains(n))
                      .limit(MOST_LISTED)
                      .collect(Collectors.joining(", "));
          if (!unserved.isEmpty()) {
            report.accept(form, Hint.ADD_FORM.with(form, unserved));
          }
        });
  }
}
