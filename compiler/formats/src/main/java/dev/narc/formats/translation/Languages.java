package dev.narc.formats.translation;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import dev.narc.compiler.language.Language;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * What is translated into what, as tags such as {@code pt-BR}.
 *
 * @param target empty if it is not known
 */
record Languages(String source, String target) {
  private static final List<String> RULES =
      List.of(
          "Braces are the only markup. Keep the names in them as they are.",
          "You may reorder or drop placeholders such as {you} and {#weather}.",
          "Plural forms go inside the line: {?me.gold one: a coin | other: # coins}.",
          "You may select so on any value that the source shows or selects on,",
          "and always on speaker and listener, by one of the writer's tags: {?speaker TAG: … | other: …}.",
          "{~a|b} is a random choice: keep its number of arms, or drop it.");

  private static final String PLURALS = "The plural forms of ";

  private static final List<String> FORMS = List.of("zero", "one", "two", "few", "many", "other");

  /** Whether a file's code names the target, or there is no target to tell it. */
  boolean isTarget(String code) {
    return target.isEmpty() || Language.of(code).filter(new Language(target)::isSame).isPresent();
  }

  /** Returns the target's code, in the file's own spelling if that is right. */
  String targetOver(String written) {
    return isTarget(written) ? written : target;
  }

  /** Returns the source's code. A tool may have added a region to it, which stays. */
  String sourceOver(String written) {
    return Language.of(written).filter(new Language(source)::passesFor).isPresent()
        ? written
        : source;
  }

  static boolean isBriefing(String line) {
    return RULES.contains(line) || line.startsWith(PLURALS);
  }

  /** Returns what a translator must know about braces, a line at a time. */
  List<String> briefing() {
    List<String> lines = new ArrayList<>(RULES);
    if (!target.isEmpty()) {
      PluralRules rules = PluralRules.forLocale(ULocale.forLanguageTag(target));
      lines.add(
          FORMS.stream()
              .filter(rules.getKeywords()::contains)
              .map(form -> form + " (" + examples(form, rules) + ")")
              .collect(Collectors.joining(", ", PLURALS + target + ": ", ".")));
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
