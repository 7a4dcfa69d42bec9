package dev.narc.compiler.language;

import static java.util.stream.Collectors.toUnmodifiableSet;

import com.ibm.icu.number.LocalizedNumberFormatter;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.text.DecimalFormatSymbols;
import com.ibm.icu.text.NumberingSystem;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import dev.narc.runtime.languages.ServedLanguages;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A language, with any script, region and variant.
 *
 * @param tag in the usual spelling, such as {@code pt-BR}
 */
public record Language(String tag) {
  private static final Pattern CODE = Pattern.compile("[a-z]{2,3}(-[a-z0-9]{1,8}){0,8}");

  /** Reads a tag or a POSIX locale, if ISO 639 or CLDR knows its language. */
  public static Optional<Language> of(String code) {
    String key = ServedLanguages.key(code);
    if (!isCode(code)) {
      return Optional.empty();
    }
    Locale locale = Locale.forLanguageTag(key);
    Language language = new Language(locale.toLanguageTag());
    boolean known =
        language.isCommon() || Set.of(ULocale.getISOLanguages()).contains(locale.getLanguage());
    // Reading stops at a part that is out of place.
    return Optional.of(language).filter(it -> known && it.tag.length() == key.length());
  }

  /** Whether some text has the form of a tag or a POSIX locale. */
  public static boolean isCode(String code) {
    return !code.contains(".") && CODE.matcher(ServedLanguages.key(code)).matches();
  }

  /**
   * Reads the name of a file such as {@code fr.po}. Many three-letter words, such as {@code new},
   * are codes too, so a language that CLDR does not cover counts only if it has two letters.
   */
  public static Optional<Language> ofFile(String name) {
    return of(name.replaceFirst("\\.[^.]*$", "")).filter(Language::isCommon);
  }

  private boolean isCommon() {
    String base = Locale.forLanguageTag(tag).getLanguage();
    return Set.of(Locale.getISOLanguages()).contains(base)
        || Stream.of(PluralRules.getAvailableULocales()).anyMatch(it -> it.getName().equals(base))
        || Covered.LANGUAGES.contains(base);
  }

  /** The languages that CLDR covers. They load on first use, since most projects need none. */
  private static final class Covered {
    static final Set<String> LANGUAGES =
        Stream.of(ULocale.getAvailableLocales())
            .map(ULocale::getLanguage)
            .collect(toUnmodifiableSet());
  }

  /** Returns it with CLDR's codes in place of older ones: {@code fil} for {@code tl}. */
  public ULocale locale() {
    return ULocale.createCanonical(ULocale.forLanguageTag(tag));
  }

  /** Whether two codes name the very same language, as {@code tl} and {@code fil} do. */
  public boolean isSame(Language other) {
    return locale().equals(other.locale());
  }

  /** Whether text in it can pass for another: they differ in no more than region and variant. */
  public boolean passesFor(Language other) {
    return LocaleAncestry.of(locale()).sharesRootWith(LocaleAncestry.of(other.locale()));
  }

  /** Returns what stands before a number's decimals, when it is written in Western digits. */
  public String point() {
    // Most projects are in English, and are spared the time that ICU takes to load its symbols.
    if (tag.equals("en")) {
      return ".";
    }
    ULocale locale = locale();
    // For a language that it does not cover, ICU would answer with this machine's own.
    return Covered.LANGUAGES.contains(locale.getLanguage())
        ? DecimalFormatSymbols.forNumberingSystem(locale, NumberingSystem.LATIN)
            .getDecimalSeparatorString()
        : ".";
  }

  /** Returns how it parts the digits of a large number, when that is written in Western digits. */
  public Grouping grouping() {
    if (tag.equals("en") || !Covered.LANGUAGES.contains(locale().getLanguage())) {
      return Grouping.USUAL;
    }
    // ICU has no way to ask for the fewest digits that are grouped, so all is read off its output.
    LocalizedNumberFormatter formatter =
        NumberFormatter.withLocale(locale()).symbols(NumberingSystem.LATIN);
    String large = formatter.format(1_000_000_000_000L).toString();
    List<String> groups = List.of(large.split("\\D+", -1));
    if (groups.size() == 1) {
      return new Grouping("", 1, 1, 1);
    }
    int fewest = 1;
    for (long power = 1; formatter.format(power).length() == fewest; power *= 10) {
      fewest++;
    }
    return new Grouping(
        large.replaceFirst("^\\d+(\\D+).*", "$1"),
        groups.get(groups.size() - 1).length(),
        groups.get(groups.size() - 2).length(),
        fewest);
  }

  /**
   * Returns a plural form's rule as CLDR writes it, which is empty if the language lacks that form.
   *
   * @param ordinal whether the form is for first and second, and not for one and two
   */
  @SuppressWarnings("deprecation") // It is the only way to one rule's text, and a test covers it.
  public String pluralRule(String form, boolean ordinal) {
    PluralRules.PluralType type =
        ordinal ? PluralRules.PluralType.ORDINAL : PluralRules.PluralType.CARDINAL;
    String rule = PluralRules.forLocale(ULocale.forLanguageTag(tag), type).getRules(form);
    return rule == null ? "" : rule;
  }

  /** Whether a translation into it is of use to those who read another, given the source's. */
  public boolean serves(Language wanted, Language source) {
    return new FallbackRanker(this, source).rank(wanted.locale()) > 0;
  }

  /** Returns all that a translation into it serves. */
  public ServedLanguages reach(Language source) {
    return new FallbackRanker(this, source).reach();
  }

  @Override
  public String toString() {
    return tag;
  }
}
