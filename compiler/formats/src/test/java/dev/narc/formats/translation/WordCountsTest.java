package dev.narc.formats.translation;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.formats.FileNotices;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WordCountsTest {
  private static WordCounts counts(TranslationFormat format, String source, byte[] old) {
    TranslationExport.Target target = new TranslationExport.Target(format, "fr", old, "");
    return TranslationExport.of(TranslationFixture.project(source), target, new FileNotices())
        .orElseThrow()
        .words();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
          Well — it's twenty-one, {you}. {@note not these words} ¦ 3
          {~Hi|So long} {?me.gold one: a coin | other: # coins} ¦ 6
          Un{*i: believ}able {*pause 500ms} {*b: good sir} ¦ 3
          One{*break}two \\{three\\} ¦ 3
          你好，{you}。 ¦ 2
          """)
  void onlyWordsCount(String line, long words) {
    assertThat(counts(TranslationFormat.PO, "@var actor.gold = 2\n\n" + line, new byte[0]).all())
        .isEqualTo(words);
  }

  @ParameterizedTest
  @EnumSource
  void eachLineCountsByItsState(TranslationFormat format) {
    TranslationFixture fixture = new TranslationFixture(format);
    String old =
        fixture.translated("Done. {@id a}\nWas this. {@id b}\nGone for good. {@id c}", text -> "x");
    assertThat(
            counts(
                format,
                "Done. {@id a}\nNow this. {@id b}\nA quite new line. {@id d}",
                old.getBytes(fixture.charset())))
        .isEqualTo(new WordCounts(7, 4, 2));
  }
}
