package dev.narc.compiler.check.expr;

import dev.narc.compiler.language.Language;
import dev.narc.runtime.core.table.PluralRule;
import java.util.List;
import java.util.stream.Stream;

/**
 * A language's CLDR plural rules, in forms that let the runtime do without such data.
 *
 * @param ordinal whether they are for first and second, and not for one and two
 */
public record Plurals(String language, boolean ordinal) {
  public Plurals(String language) {
    this(language, false);
  }

  public Plurals ordinals() {
    return new Plurals(language, true);
  }

  /** Returns where tables and packs keep the rule of a form. */
  public int position(String form) {
    return PluralRule.FORMS.indexOf(form) + (ordinal ? PluralRule.FORMS.size() : 0);
  }

  /** Returns the rule of a form, which has no case if the language lacks that form. */
  public PluralRule rule(String form) {
    String rule = new Language(language).pluralRule(form, ordinal);
    return new PluralRule(
        Stream.of(rule.split(" or "))
            .filter(all -> !all.isEmpty())
            .map(all -> Stream.of(all.split(" and ")).map(Plurals::relation).toList())
            .toList());
  }

  /** Reads {@code i = 1}, {@code n % 100 != 12..14,72} and the like. */
  private static PluralRule.Relation relation(String relation) {
    List<String> words = List.of(relation.strip().split(" "));
    return new PluralRule.Relation(
        words.get(0).charAt(0),
        words.get(1).equals("%") ? Integer.parseInt(words.get(2)) : 0,
        !words.get(words.size() - 2).equals("="),
        Stream.of(words.get(words.size() - 1).split(","))
            .map(range -> range.contains("..") ? range : range + ".." + range)
            .flatMap(range -> Stream.of(range.split("\\.\\.")))
            .map(Integer::valueOf)
            .toList());
  }
}
