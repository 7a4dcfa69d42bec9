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
 * The languages translated from and into, as tags such as {@code pt-BR}.
 *
 * @param target empty if it is not known
 */
record LanguagePair(String source, String target) {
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

  /**
   * Whether a language code from a file names the target. Any code does if the target is not known.
   */
  boolean isTarget(String code) {
    return target.isEmpty() || Language.of(code).filter(new Language(target)::isSame).isPresent();
  }

  /**
   * Returns the code to write for the target language. The file's own spelling is kept if it names
   * that language.
   */
  String targetOver(String written) {
    return isTarget(written) ? written : target;
  }

  /**
   * Returns the code to write for the source language. The file's own is kept if it only adds a
   * region, as some tools do.
   */
  String sourceOver(String written) {
    return Language.of(written).filter(new Language(source)::passesFor).isPresent()
        ? written
        : source;
  }

  static boolean isInstruction(String line) {
    return RULES.contains(line) || line.startsWith(PLURALS);
  }

  /** Returns what a translator must know about braces, a line at a time. */
  List<String> instructions() {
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
