package dev.narc.compiler.language;

import com.ibm.icu.util.ULocale;
import com.ibm.icu.util.UResourceBundle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A locale and those that it inherits from, by CLDR's parent locales.
 *
 * @param locales from the root down, each with its script: {@code es_Latn}, {@code es_Latn_419},
 *     {@code es_Latn_MX}
 */
record LocaleAncestry(List<ULocale> locales) {
  /** The parents that are not simply the locale without its region. */
  static final Map<ULocale, ULocale> PARENTS = parents();

  /** CLDR's data for Norwegian is that of Bokmål. */
  private static final ULocale NORWEGIAN = new ULocale("no_Latn");

  private static final ULocale BOKMAL = new ULocale("nb_Latn");

  static LocaleAncestry of(ULocale locale) {
    List<ULocale> locales = new ArrayList<>();
    for (ULocale each = withScript(locale); each != null; each = parent(each)) {
      locales.add(0, each);
    }
    return new LocaleAncestry(locales);
  }

  private static @Nullable ULocale parent(ULocale locale) {
    return PARENTS.getOrDefault(locale, locale.getCountry().isEmpty() ? null : base(locale));
  }

  private static ULocale base(ULocale locale) {
    return new ULocale(locale.getLanguage(), locale.getScript(), "");
  }

  private static ULocale withScript(ULocale locale) {
    String script = ULocale.addLikelySubtags(locale).getScript();
    return new ULocale(locale.getLanguage(), script, locale.getCountry());
  }

  ULocale own() {
    return locales.get(locales.size() - 1);
  }

  /** Whether both locales have the same language and script. */
  boolean sharesRootWith(LocaleAncestry other) {
    return root().equals(other.root());
  }

  private ULocale root() {
    return base(own()).equals(BOKMAL) ? NORWEGIAN : base(own());
  }

  /**
   * Returns how near it is to a wanted locale, or 0 if it is no use there. The further down the
   * wanted ancestry it stands, the nearer it is, and one that only stands in comes just after.
   */
  int rankFor(LocaleAncestry wanted) {
    for (int depth = wanted.locales.size(); depth > 0; depth--) {
      ULocale ancestor = wanted.locales.get(depth - 1);
      if (ancestor.equals(own())) {
        return 2 * depth;
      } else if (locales.contains(ancestor) && standsInFor(ancestor)) {
        return 2 * depth - 1;
      }
    }
    return 0;
  }

  /**
   * A region stands in for its group, as {@code es-MX} does for {@code es-419}. It stands in for
   * its whole language if it is the likely one, as {@code zh-TW} is for {@code zh-Hant}.
   */
  private boolean standsInFor(ULocale ancestor) {
    String region = own().getCountry();
    return sharesRootWith(new LocaleAncestry(List.of(ancestor)))
        && (!ancestor.getCountry().isEmpty()
            || region.isEmpty()
            || region.equals(ULocale.addLikelySubtags(ancestor).getCountry()));
  }

  /**
   * ICU has no call for parent locales, so they are read from its copy of CLDR's supplemental data.
   */
  private static Map<ULocale, ULocale> parents() {
    UResourceBundle table =
        UResourceBundle.getBundleInstance(
                "com/ibm/icu/impl/data/icudata", "supplementalData", ULocale.class.getClassLoader())
            .get("parentLocales");
    Map<ULocale, ULocale> parents = new HashMap<>();
    for (int i = 0; i < table.getSize(); i++) {
      UResourceBundle row = table.get(i);
      String[] children =
          row.getType() == UResourceBundle.STRING
              ? new String[] {row.getString()}
              : row.getStringArray();
      for (String child : children) {
        parents.put(withScript(new ULocale(child)), withScript(new ULocale(row.getKey())));
      }
    }
    return Map.copyOf(parents);
  }
}
