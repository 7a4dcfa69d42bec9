package dev.narc.playground;

import static com.google.common.truth.Truth.assertWithMessage;

import com.ibm.icu.util.ULocale;
import dev.narc.compiler.language.Language;
import dev.narc.playground.host.CldrTable;
import dev.narc.runtime.core.table.PluralRule;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds the page's table to ICU. */
class CldrTableTest {
  @Test
  void everyLocaleOfCldr() {
    for (ULocale locale : ULocale.getAvailableLocales()) {
      // POSIX is a locale of programs, which no story is written in.
      if (!locale.getVariant().equals("POSIX")) {
        compare(locale.toLanguageTag());
      }
    }
  }

  @Test
  void anyLanguageInAnyRegion() {
    String[] languages = Locale.getISOLanguages();
    String[] regions = Locale.getISOCountries();
    Random random = new Random(1);
    for (int i = 0; i < 1000; i++) {
      compare(
          languages[random.nextInt(languages.length)]
              + "-"
              + regions[random.nextInt(regions.length)]);
    }
  }

  @Test
  void otherSpellingsAndMistakes() {
    String codes =
        "PT_pt pt-Latn-PT sr_RS@latin iw iw-IL tl sh mo deu de-CH-1996 ca-ES-valencia en-x-pirate"
            + " es-419 az-IR english e zzz en- en-US-US en-a fr.UTF-8 en-Latn-Latn";
    List.of(codes.split(" ")).forEach(CldrTableTest::compare);
  }

  private static void compare(String code) {
    Optional<Language> known = Language.of(code);
    assertWithMessage(code).that(CldrTable.of(code)).isEqualTo(known);
    known.ifPresent(CldrTableTest::compareFacts);
  }

  private static void compareFacts(Language language) {
    String tag = language.tag();
    assertWithMessage(tag).that(CldrTable.point(language)).isEqualTo(language.point());
    assertWithMessage(tag).that(CldrTable.grouping(language)).isEqualTo(language.grouping());
    for (String form : PluralRule.FORMS) {
      for (boolean ordinal : List.of(false, true)) {
        assertWithMessage(tag)
            .that(CldrTable.pluralRule(language, form, ordinal))
            .isEqualTo(language.pluralRule(form, ordinal));
      }
    }
  }
}
