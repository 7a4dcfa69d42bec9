package dev.narc.formats.translation;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * One thing that a translator must know about braces.
 *
 * @param lines the rule. A PO file's comments are known for narc's by these exact words.
 * @param example a source and its translation, for the files that have room for them
 */
record BraceRule(String topic, List<String> lines, String example) {
  private static final List<BraceRule> COMMON =
      List.of(
          new BraceRule(
              "Braces",
              List.of("Braces are the only markup. Keep the names in them as they are."),
              "Hello, {you}.\n→ Bonjour, {you}."),
          new BraceRule(
              "Placeholders",
              List.of("You may reorder or drop placeholders such as {you} and {#weather}."),
              "{#weather} Stay in, {you}.\n→ {you}, reste ici. {#weather}"),
          new BraceRule(
              "Plurals",
              List.of(
                  "Plural forms go inside the line: {?me.gold one: a coin | other: # coins}.",
                  "Add or drop arms to suit your language. # shows the number."),
              "{?me.gold one: a coin | other: # coins}\n→ {?me.gold one: moneta | few: # monety | many: # monet | other: # monety}"),
          new BraceRule(
              "Agreement",
              List.of(
                  "You may select so on any value that the source shows or selects on,",
                  "and always on speaker and listener, by one of the writer's tags: {?speaker TAG: … | other: …}."),
              "I'm ready.\n→ Je suis {?speaker woman: prête | other: prêt}."),
          new BraceRule(
              "Random choices",
              List.of("{~a|b} is a random choice: keep its number of arms, or drop it."),
              "{~Hello|Morning}.\n→ {~Salut|Bonjour}."),
          new BraceRule(
              "Styles",
              List.of(
                  "{*i: words} is a style: translate only what follows the colon. You may move, drop or add styles."),
              "I did {*i: not} say that.\n→ Je n'ai {*i: jamais} dit ça."),
          new BraceRule(
              "Pauses and cues",
              List.of(
                  "One with no colon, such as {*pause 500ms} or {*break}, is a point in the line: put it where it fits."),
              "Well…{*pause 500ms} no.\n→ Eh bien…{*pause 500ms} non."),
          new BraceRule(
              "Capitals and articles",
              List.of(
                  "{*cap: …} starts with a capital. {*a: …} adds English's \"a\" or \"an\", so drop it in other languages."),
              "{*cap: {#beast}} took {*a: {world.loot}}.\n→ {*cap: {#beast}} a pris {world.loot}."),
          new BraceRule(
              "Numbers",
              List.of(
                  "{*grouped: …} groups digits, {*pad 2: …} adds zeros, and {?ordinal(…) …} selects by your language's ordinals."),
              "{?ordinal(me.visits) one: #st | two: #nd | few: #rd | other: #th}\n→ {?ordinal(me.visits) one: #er | other: #e}"),
          new BraceRule(
              "Korean particles",
              List.of(
                  "In Korean, {*particle 은 는: …} adds the particle that the last syllable takes."),
              "{you} is late.\n→ {*particle 은 는: {you}} 늦었다."),
          new BraceRule(
              "Plain braces",
              List.of("For a brace that is only a brace, write \\{ or \\}."),
              "Press \\{A\\}.\n→ Appuie sur \\{A\\}."));

  private static final String PLURALS = "The plural forms of ";
  private static final List<String> FORMS = List.of("zero", "one", "two", "few", "many", "other");

  /** Returns the rules for a language, whose tag is empty if it is not known. */
  static List<BraceRule> allFor(String language) {
    List<BraceRule> all = new ArrayList<>(COMMON);
    if (!language.isEmpty()) {
      all.add(new BraceRule("Your plural forms", List.of(pluralForms(language)), ""));
    }
    return all;
  }

  /** Returns the rules for a language without their examples, a line at a time. */
  static List<String> linesFor(String language) {
    return allFor(language).stream().flatMap(rule -> rule.lines.stream()).toList();
  }

  static boolean isLine(String line) {
    return line.startsWith(PLURALS) || COMMON.stream().anyMatch(rule -> rule.lines.contains(line));
  }

  private static String pluralForms(String language) {
    PluralRules rules = PluralRules.forLocale(ULocale.forLanguageTag(language));
    return FORMS.stream()
        .filter(rules.getKeywords()::contains)
        .map(form -> form + " (" + examples(form, rules) + ")")
        .collect(Collectors.joining(", ", PLURALS + language + ": ", "."));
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
