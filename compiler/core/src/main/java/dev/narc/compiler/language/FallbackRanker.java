package dev.narc.compiler.language;

import com.ibm.icu.util.ULocale;
import dev.narc.runtime.languages.ServedLanguages;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells which languages fall back on one translation, and how soon. */
final class FallbackRanker {
  /** What a variant adds to a rank: more than any ancestry is deep. */
  private static final int VARIANT = 20;

  /** The two-letter codes that CLDR has replaced, which Java and Android may still give a game. */
  private static final Map<String, ULocale> REPLACED =
      Stream.of(Locale.getISOLanguages())
          .filter(code -> !canonical(code).getLanguage().equals(code))
          .collect(Collectors.toUnmodifiableMap(code -> code, FallbackRanker::canonical));

  private final Language language;
  private final WrittenForm translation;
  private final WrittenForm source;

  private record WrittenForm(LocaleAncestry ancestry, String variant) {
    WrittenForm(ULocale locale) {
      this(LocaleAncestry.of(locale), locale.getVariant());
    }

    int rankFor(WrittenForm wanted) {
      int rank = ancestry.rankFor(wanted.ancestry);
      if (variant.isEmpty() || rank == 0) {
        return rank;
      }
      return variant.equals(wanted.variant) ? rank + VARIANT : 0;
    }
  }

  FallbackRanker(Language language, Language source) {
    this.language = language;
    this.translation = new WrittenForm(language.locale());
    this.source = new WrittenForm(source.locale());
  }

  /** Returns 0 if the translation is no use to a reader of a locale, or the source is of more. */
  int rank(ULocale locale) {
    WrittenForm wanted = new WrittenForm(locale);
    int rank = translation.rankFor(wanted);
    return rank < source.rankFor(wanted) ? 0 : rank;
  }

  /** Tries each code that a game could ask for, and lists those that no shorter one speaks for. */
  ServedLanguages reach() {
    ServedLanguages reach = new ServedLanguages(new TreeMap<>());
    List<String> variants = parts(Stream.of(translation.variant, source.variant));
    for (String base : bases()) {
      List<String> regions = parts(regions(base));
      for (String script : parts(Stream.of(translation.ancestry.own().getScript()))) {
        for (String region : regions) {
          variants.forEach(variant -> list(base + script + region + variant, reach));
        }
      }
    }
    list(language.tag(), reach);
    return reach;
  }

  private void list(String code, ServedLanguages reach) {
    int rank = rank(canonical(code));
    if (rank != reach.rank(ServedLanguages.key(code))) {
      reach.ranks().put(ServedLanguages.key(code), rank);
    }
  }

  /** Returns the languages whose ancestries can meet the translation's, in all their spellings. */
  private Set<String> bases() {
    Set<String> bases = new TreeSet<>();
    translation.ancestry.locales().forEach(locale -> bases.add(locale.getLanguage()));
    for (ULocale child : LocaleAncestry.PARENTS.keySet()) {
      if (!bases.contains(child.getLanguage())
          && translation.ancestry.rankFor(LocaleAncestry.of(child)) > 0) {
        bases.add(child.getLanguage());
      }
    }
    REPLACED.forEach(
        (old, locale) -> {
          if (bases.contains(locale.getLanguage())) {
            bases.add(old);
          }
        });
    return bases;
  }

  /**
   * Returns the regions in which a language has another script or another parent than usual. With a
   * variant it returns all, since a code loses its variant before its region.
   */
  private Stream<String> regions(String base) {
    String code = canonical(base).getLanguage();
    boolean hasVariant = !(translation.variant + source.variant).isEmpty();
    String usual = ULocale.addLikelySubtags(new ULocale(code)).getScript();
    Stream<ULocale> rescripted =
        Stream.of(Locale.getISOCountries())
            .map(region -> ULocale.addLikelySubtags(new ULocale(code, "", region)))
            .filter(locale -> hasVariant || !locale.getScript().equals(usual));
    Stream<ULocale> named =
        Stream.of(
                LocaleAncestry.PARENTS.keySet(),
                LocaleAncestry.PARENTS.values(),
                translation.ancestry.locales(),
                source.ancestry.locales())
            .flatMap(Collection::stream)
            .filter(locale -> locale.getLanguage().equals(code));
    return Stream.concat(rescripted, named).map(ULocale::getCountry);
  }

  /** Returns nothing, and then each subtag after its hyphen. */
  private static List<String> parts(Stream<String> subtags) {
    Stream<String> given =
        subtags.filter(it -> !it.isEmpty()).map(it -> "-" + it.replace('_', '-'));
    return Stream.concat(Stream.of(""), given.distinct().sorted()).toList();
  }

  private static ULocale canonical(String code) {
    return new Language(code).locale();
  }
}
