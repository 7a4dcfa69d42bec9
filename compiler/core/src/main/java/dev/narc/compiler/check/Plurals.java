package dev.narc.compiler.check;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Constant;
import dev.narc.compiler.ir.Expr.Operator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a language's CLDR plural rules into conditions, so that the runtime needs no such data. */
record Plurals(String language) {
  static final List<String> CATEGORIES = List.of("zero", "one", "two", "few", "many");

  static boolean knows(String language) {
    String base = Locale.forLanguageTag(language.replace('_', '-')).getLanguage();
    return !base.isEmpty()
        && Stream.of(PluralRules.getAvailableULocales())
            .anyMatch(known -> known.getName().equals(base));
  }

  /** Returns the test that a number is in a category, if the language has that category. */
  @SuppressWarnings("deprecation") // It is the only way to one rule's text, and a test covers it.
  Optional<Expr> test(String category, Expr number) {
    String rule = PluralRules.forLocale(new ULocale(language)).getRules(category);
    return Optional.ofNullable(rule).map(text -> anyOf(text, number));
  }

  private static Expr anyOf(String rule, Expr number) {
    return Operator.OR.join(Stream.of(rule.split(" or ")).map(all -> allOf(all, number)).toList());
  }

  private static Expr allOf(String relations, Expr number) {
    return Operator.AND.join(
        Stream.of(relations.split(" and ")).map(each -> relation(each, number)).toList());
  }

  /** Reads {@code i = 1}, {@code n % 100 != 12..14,72} and the like. */
  private static Expr relation(String relation, Expr number) {
    List<String> words = List.of(relation.strip().split(" "));
    Expr operand = new Expr.PluralOperand(words.get(0).charAt(0), number);
    Expr value = words.get(1).equals("%") ? remainder(operand, words.get(2)) : operand;
    String ranges = words.get(words.size() - 1);
    Expr within =
        Operator.OR.join(Stream.of(ranges.split(",")).map(each -> within(value, each)).toList());
    return words.get(words.size() - 2).equals("=") ? within : Operator.NOT.of(within);
  }

  /** A range holds whole numbers only. */
  private static Expr within(Expr value, String range) {
    int dots = range.indexOf("..");
    return dots < 0
        ? Operator.EQUAL.of(value, constant(range))
        : Operator.AND.of(
            Operator.AT_LEAST.of(value, constant(range.substring(0, dots))),
            Operator.AT_MOST.of(value, constant(range.substring(dots + 2))),
            Operator.EQUAL.of(remainder(value, "1"), constant("0")));
  }

  private static Expr remainder(Expr value, String divisor) {
    return new Expr.Arithmetic(List.of(value, constant(divisor)), "%");
  }

  private static Expr constant(String digits) {
    return Constant.of(Double.parseDouble(digits));
  }
}
