package dev.narc.compiler.check.expr;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Constant;
import dev.narc.compiler.ir.Expr.Operator;
import dev.narc.runtime.language.PluralTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A language's CLDR plural rules, in forms that let the runtime do without such data. */
public record Plurals(String language) {
  /** All but {@code other}. A position here is the form's number in language packs. */
  public static final List<String> CATEGORIES = List.of("zero", "one", "two", "few", "many");

  /**
   * Returns lists of tests, all of any one of which must hold. It is empty if the language lacks
   * the category.
   */
  @SuppressWarnings("deprecation") // It is the only way to one rule's text, and a test covers it.
  public List<List<PluralTest>> rule(String category) {
    String rule = PluralRules.forLocale(ULocale.forLanguageTag(language)).getRules(category);
    return Stream.ofNullable(rule)
        .flatMap(text -> Stream.of(text.split(" or ")))
        .map(all -> Stream.of(all.split(" and ")).map(Plurals::relation).toList())
        .toList();
  }

  /** Reads {@code i = 1}, {@code n % 100 != 12..14,72} and the like. */
  private static PluralTest relation(String relation) {
    List<String> words = List.of(relation.strip().split(" "));
    return new PluralTest(
        words.get(0).charAt(0),
        words.get(1).equals("%") ? Integer.parseInt(words.get(2)) : 0,
        !words.get(words.size() - 2).equals("="),
        Stream.of(words.get(words.size() - 1).split(","))
            .map(range -> range.contains("..") ? range : range + ".." + range)
            .flatMap(range -> Stream.of(range.split("\\.\\.")))
            .map(Integer::valueOf)
            .toList());
  }

  /** Returns the condition that a number is in a category, if the language has that category. */
  Optional<Expr> test(String category, Expr number) {
    List<Expr> any =
        rule(category).stream()
            .map(
                all ->
                    Operator.AND.join(all.stream().map(each -> condition(each, number)).toList()))
            .toList();
    return any.isEmpty() ? Optional.empty() : Optional.of(Operator.OR.join(any));
  }

  private static Expr condition(PluralTest test, Expr number) {
    Expr operand = new Expr.PluralOperand(test.operand(), number);
    Expr value = test.modulus() == 0 ? operand : remainder(operand, test.modulus());
    List<Expr> ranges = new ArrayList<>();
    for (int i = 0; i < test.bounds().size(); i += 2) {
      ranges.add(within(value, test.bounds().get(i), test.bounds().get(i + 1)));
    }
    return test.negated() ? Operator.NOT.of(Operator.OR.join(ranges)) : Operator.OR.join(ranges);
  }

  private static Expr within(Expr value, int least, int most) {
    return least == most
        ? Operator.EQUAL.of(value, Constant.of(least))
        : Operator.AND.of(
            Operator.AT_LEAST.of(value, Constant.of(least)),
            Operator.AT_MOST.of(value, Constant.of(most)),
            Operator.EQUAL.of(remainder(value, 1), Constant.of(0)));
  }

  private static Expr remainder(Expr value, int divisor) {
    return new Expr.Arithmetic(List.of(value, Constant.of(divisor)), "%");
  }
}
