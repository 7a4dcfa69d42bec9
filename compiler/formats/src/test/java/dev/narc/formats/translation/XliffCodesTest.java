package dev.narc.formats.translation;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class XliffCodesTest {
  private static final TranslationFixture FIXTURE = new TranslationFixture(TranslationFormat.XLIFF);

  private static final String DECLARED = "@var actor.gold = 2\n\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
          No. 1 | #2 ¦ No. 1 | #2
          🐑 {you}, {#weather to you} ¦ 🐑 <ph id='1'>{you}</ph>, <ph id='2'>{#weather to you}</ph>
          \\{a ¦ <ph id='1'>\\{</ph>a
          {~Hi #1|{you}|} ¦ <bpt id='1'>{~</bpt>Hi #1<ph id='2'>|</ph><ph id='3'>{you}</ph><ph id='4'>|</ph><ept id='1'>}</ept>
          {?me.gold 0: none | other: # coins} ¦ <bpt id='1'>{?me.gold </bpt><ph id='2'>0: </ph>none<ph id='3'> | </ph><ph id='4'>other: </ph><ph id='5'>#</ph> coins<ept id='1'>}</ept>
          {*i: a | {*b: b}} ¦ <bpt id='1' ctype='italic'>{*i: </bpt>a | <bpt id='2' ctype='bold'>{*b: </bpt>b<ept id='2'>}</ept><ept id='1'>}</ept>
          A{*pause 500ms}{*break}b ¦ A<ph id='1'>{*pause 500ms}</ph><ph id='2' ctype='lb'>{*break}</ph>b
          """)
  void markupIsProtectedAndWordsAreNot(String line, String protectedLine) {
    String file = FIXTURE.export(DECLARED + line + "\n@concept weather\nRain.", "");
    assertThat(file.replace('"', '\'')).contains("<source>" + protectedLine + "</source>");
    assertThat(FIXTURE.read(file).get(0).source()).isEqualTo(line);
    XliffSchema.validate(file);
  }

  @Test
  void aTranslationsCodesHaveTheSourcesIdsAndWhatItAddsIsText() {
    String text = "{*b: {you}} {?me.gold one: # a | few: # b | other: # c} {*i: d}";
    String file =
        FIXTURE.translated(
            DECLARED + "{*i: I} {?me.gold one: x | other: # y} {you}", unused -> text);
    assertThat(file.replace('"', '\''))
        .contains(
            "<target>{*b: <ph id='7'>{you}</ph>} <bpt id='2'>{?me.gold </bpt><ph id='3'>one: </ph><ph id='6'>#</ph> a"
                + "<ph id='4'> | </ph>few: # b | <ph id='5'>other: </ph># c<ept id='2'>}</ept>"
                + " <bpt id='1' ctype='italic'>{*i: </bpt>d<ept id='1'>}</ept></target>");
    assertThat(FIXTURE.read(file).get(0).text()).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<ph id='2'>{you}</ph>, <bpt id='1'>{*i: </bpt>va<ept id='1'>}</ept>.",
        "<ph id='2'/>, <bpt id='1'/>va<ept id='1'/>.",
        "<x id='2'/>, <bx id='1'/>va<ex id='1'/>.",
        "<x id='2'/>, <g id='1'>va</g>.",
        "{you}, {*i: va}."
      })
  void aToolMayReturnACodeInAnyOfItsForms(String target) {
    String source = "{*i: Go}, {you}. {@id a}";
    String file = FIXTURE.export(source, "").replace("<target>", "<target>" + target);
    assertThat(FIXTURE.packed(source, file)).containsExactly("a", "{you}, {*i: va}.");
    assertThat(FIXTURE.packed(source, FIXTURE.export(source, file)))
        .containsExactly("a", "{you}, {*i: va}.");
  }

  @Test
  void aFileWithEveryKindOfUnitIsValid() {
    String before = "@actor mara \"Mara\"\n{*i: Go}, {you}. {@id a} {@note <&>}\nGone. {@id b}";
    String file = FIXTURE.translated(before, text -> text + " \033{broken");
    XliffSchema.validate(file);
    String edited =
        FIXTURE.export("@actor mara \"Mara\"\n{~Run|Go} {you}. {@id a}\nNew {you}.", file);
    assertThat(edited).contains("<alt-trans");
    assertThat(edited).contains("obsolete:1");
    XliffSchema.validate(edited);
    assertThrows(
        AssertionError.class, () -> XliffSchema.validate(edited.replace("<ph id=", "<ph number=")));
  }
}
