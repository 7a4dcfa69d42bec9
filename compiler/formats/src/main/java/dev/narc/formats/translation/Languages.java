package dev.narc.formats.translation;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What is translated into what, as tags such as {@code pt-BR}.
 *
 * @param target empty if it is not known
 */
public record Languages(String source, String target) {
  /** A language, then a script, a region and a variant. */
  private static final Pattern CODE =
      Pattern.compile("(?i)[a-z]{2,3}([-_][a-z]{4})?([-_]([a-z]{2}|\\d{3}))?([-_][a-z]{5,8})?");

  private static final List<String> FORMS = List.of("zero", "one", "two", "few", "many", "other");

  /** Returns the usual spelling of a code, if CLDR has plural rules for its language. */
  public static Optional<String> tag(String code) {
    if (!CODE.matcher(code).matches()) {
      return Optional.empty();
    }
    ULocale locale = ULocale.forLanguageTag(code.replace('_', '-'));
    return Stream.of(PluralRules.getAvailableULocales())
        .filter(known -> known.getName().equals(locale.getLanguage()))
        .findFirst()
        .map(known -> locale.toLanguageTag());
  }

  /** Returns what a translator must know about braces, a line at a time. */
  List<String> briefing() {
    List<String> lines = new ArrayList<>();
    lines.add("Braces are the only markup. Keep the names in them as they are.");
    lines.add("You may reorder or drop placeholders such as {you} and {#weather}.");
    lines.add("Plural forms go inside the line: {?me.gold one: a coin | other: # coins}.");
    lines.add("You may select so on any value that the source shows or selects on,");
    lines.add(
        "and always on speaker and listener, by one of the writer's tags: {?speaker TAG: … | other: …}.");
    lines.add("{~a|b} is a random choice: keep its number of arms, or drop it.");
    if (!target.isEmpty()) {
      PluralRules rules = PluralRules.forLocale(ULocale.forLanguageTag(target));
      lines.add(
          FORMS.stream()
              .filter(rules.getKeywords()::contains)
              .map(form -> form + " (" + examples(form, rules) + ")")
              .collect(Collectors.joining(", ", "The plural forms of " + target + ": ", ".")));
    }
    return lines;
  }

  private static String examples(String form, PluralRules rules) {
    return DoubleStream.concat(
            IntStream.rangeClosed(0, 1000).asDoubleStream(), DoubleStream.of(1e6, 1.5))
        .filter(number -> rules.select(number).equals(form))
        .limit(3)
        .mapToObj(number -> BigDecimal.valueOf(number).stripTrailingZeros().toPlainString())
        .collect(Collectors.joining(", "));
  }
}
