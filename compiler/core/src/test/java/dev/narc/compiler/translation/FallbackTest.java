package dev.narc.compiler.translation;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.compiler.Snippets.say;

import com.ibm.icu.util.ULocale;
import dev.narc.compiler.Snippets;
import dev.narc.compiler.language.Language;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FallbackTest {
  @ParameterizedTest
  @CsvSource({
    "en, zh zh-TW, zh-HK, zh-TW",
    "en, zh zh-TW zh-Hant zh-HK, zh-MO, zh-HK zh-Hant zh-TW",
    "en, zh zh-Hant, zh_TW, zh-Hant",
    "en, zh-CN zh-TW, zh-Hant, zh-TW",
    "en, zh-CN zh-TW, zh-SG, zh-CN",
    "en, zh zh-TW, zh-Hans-HK, zh",
    "en, zh zh-Hans, zh-Hans, zh-Hans zh",
    "en, zh, zh-TW, ''",
    "en, es es-419 es-MX, es-MX, es-MX es-419 es",
    "en, es es-419, es-ES, es",
    "en, es es-MX, es-AR, es-MX es",
    "en, pt-BR pt-PT, pt-AO, pt-PT pt-BR",
    "en, pt-BR pt-PT, pt, pt-BR",
    "en, fr-CA, fr, ''",
    "en, fr fr-CA, fr_CA.UTF-8@euro, fr-CA fr",
    "en, de, de-CH-1996-u-co-phonebk, de",
    "en, sr sr-Latn, sr-Latn, sr-Latn",
    "en, sr sr-Latn, sr_RS@latin, sr-Latn",
    "en, sr sr-Latn, sr-ME, sr-Latn",
    "en, sr sr-Latn, sr-RS, sr",
    "en, ru, ru-Latn, ''",
    "en, nb nn, no, nb",
    "en, no, nb-NO, no",
    "en, nb nn, nn, nn nb",
    "en, he, iw_IL, he",
    "en, id, in, id",
    "en, fil, tl, fil",
    "en, tl, fil-PH, tl",
    "en, ca ca-valencia, ca_ES@valencia, ca-valencia ca",
    "en, ca ca-valencia, ca-ES, ca",
    "en, en-GB, en-AU, en-GB",
    "en, en-GB, en-US, ''",
    "en, en-US, en, ''",
    "pt-PT, pt, pt-AO, ''",
    "pt-PT, pt, pt-BR, pt"
  })
  void aLanguageFallsBackAsCldrSays(String written, String packs, String wanted, String order) {
    List<String> left = new ArrayList<>(List.of(packs.split(" ")));
    String source = "@set language = \"" + written + "\"\nsource {@id a}";
    List<String> heard = new ArrayList<>();
    while (true) {
      World world = Snippets.world(source);
      left.forEach(code -> world.addLanguage(TestPacks.load(source, code, "a", code)));
      boolean served = world.setLanguage(wanted);
      String said = say(world);
      assertThat(served).isEqualTo(!said.equals("source"));
      if (!left.remove(said)) {
        break;
      }
      heard.add(said);
    }
    assertThat(heard.stream().collect(Collectors.joining(" "))).isEqualTo(order);
  }

  @ParameterizedTest
  @CsvSource({"mi, mi", "LA, la", "tl, tl", "oc, oc", "sr@latin, sr-Latn", "iw, he", "tlh, tlh"})
  void aLanguageNeedsNoPluralRules(String code, String tag) {
    assertThat(Language.of(code)).hasValue(new Language(tag));
    String source = "@var world.n = 1\n{world.n} x {@id a}";
    assertThat(say(TestPacks.speaking(source, tag, "a", "{?world.n 1: one | other: #}")))
        .isEqualTo("one");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "xx", "french", "fr.po", "fr-", "fr-CA-CA", "@latin"})
  void otherWordsAreNoLanguage(String code) {
    assertThat(Language.of(code)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"de, '1234567,5'", "de-CH, 1234567.5", "pt_br, '1234567,5'", "en, 1234567.5"})
  void theSourceHasItsOwnLanguagesDecimalPoint(String language, String number) {
    String source =
        """
        @set language = "%s"
        @var world.n = 1234567.5
        @var world.t = "a.b"
        {world.n} {?world.n other: #} {world.t}.
        """;
    assertThat(say(Snippets.world(source.formatted(language))))
        .isEqualTo(number + " " + number + " a.b.");
  }

  @Test
  void aPointDoesNotDependOnTheMachine() {
    ULocale before = ULocale.getDefault();
    ULocale.setDefault(ULocale.GERMANY);
    try {
      assertThat(new Language("la").point()).isEqualTo(".");
    } finally {
      ULocale.setDefault(before);
    }
  }
}
