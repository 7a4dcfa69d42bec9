package dev.narc.formats.translation;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The files here were exported by the first release, translated, and exported again by it after an
 * edit.
 */
class ReleasedFilesTest {
  private static final String SOURCE =
      """
      @actor mara "Mara {the Elder}"
      @var actor.gold = 2

      You owe {?me.gold one: a coin | other: # coins}, {you}. {@id owe}
      {~Bye|So long} \\{friend\\}. {@id bye}
      Watch the step, {you}. {@id step}
      Go, {you}. {@id go}
      """;

  @ParameterizedTest
  @EnumSource(names = {"PO", "XLIFF", "CSV"})
  void isReadAndLosesNothingToAnExport(TranslationFormat format) throws IOException {
    TranslationFixture fixture = new TranslationFixture(format);
    String old = released(format);
    String exported = fixture.export(SOURCE, old);
    for (String file : List.of(old, exported)) {
      assertThat(fixture.summary(file))
          .containsExactly(
              "Mara {the Elder} > Mara {l'Aînée} CURRENT",
              "You owe {?me.gold one: a coin | other: # coins}, {you}. > {you}, tu dois {?me.gold one: # sou | other: # sous}. CURRENT",
              "{~Bye|So long} \\{friend\\}. > {~Salut|Adieu} \\{ami\\}. CURRENT",
              "Watch the step, {you}. > Attention, {you}. NEEDS_REVIEW",
              "Go, {you}. >  CURRENT",
              "Ewe. > Brebis. OBSOLETE")
          .inOrder();
      assertThat(file).contains("Familier ?");
      assertThat(file).contains("Mind the step, ");
      assertThat(file.indexOf("Braces are")).isEqualTo(file.lastIndexOf("Braces are"));
    }
  }

  @Test
  void itsXliffGainsCodesAndKeepsItsStates() throws IOException {
    String file =
        new TranslationFixture(TranslationFormat.XLIFF)
            .export(SOURCE, released(TranslationFormat.XLIFF));
    assertThat(file).contains("<source>Go, <ph id=\"1\">{you}</ph>.</source>");
    assertThat(file).contains("<target state=\"translated\"><ph id=\"6\">{you}</ph>, tu dois ");
    assertThat(file).contains("<source>Mara {the Elder}</source>");
    XliffSchema.validate(file);
  }

  private static String released(TranslationFormat format) throws IOException {
    try (InputStream file =
        ReleasedFilesTest.class.getResourceAsStream("released" + format.endings().get(0))) {
      return new String(file.readAllBytes(), UTF_8);
    }
  }
}
