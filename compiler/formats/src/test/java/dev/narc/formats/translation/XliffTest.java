package dev.narc.formats.translation;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.translation.Translation;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class XliffTest {
  private static final TranslationFixture FIXTURE = new TranslationFixture(TranslationFormat.XLIFF);
  private static final String FROM_A_TOOL =
      """
      <xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:t="urn:tool">
      <file original="x" datatype="plaintext" source-language="en" target-language="fr-CA">
      <header><note>Tutoyer.</note></header><body><group><group>
      <trans-unit id="1" resname="a" t:seen="yes"><source>Go. Now.</source>
        <seg-source><mrk mtype="seg" mid="1">Go.</mrk> <mrk mtype="seg" mid="2">Now.</mrk></seg-source>
        <target state="final"><mrk mtype="seg" mid="1">Va.</mrk> <mrk mtype="seg" mid="2">Vite.</mrk></target>
        <alt-trans origin="memory"><target>File.</target></alt-trans>
        <note from="Zoé" t:seen="yes">Sec &amp; net</note><!-- à revoir -->
      </trans-unit></group></group>
      <trans-unit id="b"><source>Bye, <ph id="1">{you}</ph>.</source>
        <target state="needs-adaptation">
          Salut,
          <x id="1" equiv-text="{you}"/><![CDATA[ <3]]>
        </target></trans-unit>
      <trans-unit id="c"><source>Hm.</source><target state="new">Hm.</target></trans-unit>
      <trans-unit id="d" approved="yes"><source>Oh.</source>
        <target state="needs-review-translation">Ah.</target></trans-unit>
      <trans-unit id="e"><source>Eh.</source></trans-unit>
      </body></file></xliff>
      """;

  @Test
  void readsWhatToolsWriteBack() {
    assertThat(FIXTURE.summary(FROM_A_TOOL))
        .containsExactly(
            "Go. Now. > Va. Vite. CURRENT",
            "Bye, {you}. > Salut, {you} <3 NEEDS_REVIEW",
            "Hm. > Hm. NEEDS_REVIEW",
            "Oh. > Ah. CURRENT",
            "Eh. >  CURRENT");
    assertThat(FIXTURE.read(FROM_A_TOOL).get(0))
        .isEqualTo(new Translation("a", "Go. Now.", "Va. Vite.", Translation.Status.CURRENT, 6));
  }

  private static final String SEGMENTS =
      "<seg-source><mrk mtype='seg' mid='1'>Go,</mrk> <mrk mtype='seg' mid='2'>{you}.</mrk></seg-source>";

  private static String unit(String attributes, String content) {
    return """
        <xliff version="1.2" xmlns:sdl="urn:sdl" xmlns:mq="MQXliff"><file target-language="fr"><body>
        <trans-unit id="a" %s>%s</trans-unit>
        </body></file></xliff>
        """
        .formatted(
            attributes,
            (content.contains("<source>") ? "" : "<source>Go, {you}.</source>") + content);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      emptyValue = "",
      textBlock =
          """
          `` ¦ state='x-rejected' ¦ false
          `` ¦ state='x-draft' ¦ false
          `` ¦ state='x-approved' ¦ true
          `` ¦ state='translated' state-qualifier='rejected-inaccurate' ¦ false
          `` ¦ state-qualifier='mt-suggestion' ¦ false
          `` ¦ state='translated' state-qualifier='mt-suggestion' ¦ true
          approved='yes' ¦ state-qualifier='rejected-grammar' ¦ false
          approved='no' ¦ state='translated' ¦ true
          mq:status='PartiallyEdited' ¦ `` ¦ false
          mq:status='Rejected' ¦ state='final' ¦ false
          mq:status='ManuallyConfirmed' ¦ `` ¦ true
          """)
  void onlyAFinishedUnitIsSaid(String onUnit, String onTarget, boolean said) {
    assertSaid(unit(onUnit, "<target " + onTarget + ">Va, {you}.</target>"), said);
  }

  @ParameterizedTest
  @CsvSource({
    "{you}., Translated, true",
    "{you}., ApprovedSignOff, true",
    "{you}., Draft, false",
    "{you}., RejectedTranslation, false",
    "{you}., '', false",
    "'', Translated, false"
  })
  void soIsEachOfItsSegments(String second, String confirmation, boolean said) {
    String content =
        """
        <target><mrk mtype="seg" mid="1">Va,</mrk> <mrk mtype="seg" mid="2">%s</mrk></target>
        <sdl:seg-defs><sdl:seg id="1" conf="Translated"/><sdl:seg id="2" conf="%s"/></sdl:seg-defs>
        """;
    assertSaid(unit("", SEGMENTS + content.formatted(second, confirmation)), said);
  }

  @Test
  void aSegmentThatIsMissingHoldsItsUnit() {
    assertSaid(unit("", SEGMENTS + "<target><mrk mtype='seg' mid='1'>Va,</mrk></target>"), false);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<target>Va, <ph id='1'>&lt;mq:rxt displaytext=\"you\" val=\"&amp;#123;you}\" /&gt;</ph>.</target>",
        "<source>Go, <x id='1' equiv-text='{you}'/>.</source><target>Va, <x id='1'/>.</target>",
        "<source>Go, <ph id='1'>{you}</ph>.</source><target>Va, <ph id='1'/>.</target>",
        "<source>Go, <ph id='1'>{you}</ph>.</source><target>Va, <x id='1'/>.</target>",
        "<target>Va, <mrk mtype='x-mq-tc' mq:tctype='del'>toi</mrk>{you}.</target>"
      })
  void aToolsTagStandsForTheTextThatItProtects(String content) {
    assertSaid(unit("", content), true);
  }

  /** Checks it before an export, after one, and after the source has changed and been reviewed. */
  private static void assertSaid(String file, boolean said) {
    String source = "Go, {you}. {@id a}";
    Map<String, String> packed = said ? Map.of("a", "Va, {you}.") : Map.of();
    assertThat(FIXTURE.packed(source, file)).isEqualTo(packed);
    assertThat(FIXTURE.packed(source, FIXTURE.export(source, file))).isEqualTo(packed);
    String edited = FIXTURE.export("Run, {you}. {@id a}", file);
    assertThat(FIXTURE.packed("Run, {you}. {@id a}", edited)).isEmpty();
    if (said) {
      assertThat(FIXTURE.summary(edited.replace("needs-translation", "translated")))
          .containsExactly("Run, {you}. > Va, {you}. CURRENT");
    }
  }

  @Test
  void anApprovalLastsUntilTheLineChanges() {
    String file = unit("approved='yes'", "<target state='translated'>Va.</target>");
    String kept = FIXTURE.export("Go, {you}. {@id a}", file);
    assertThat(kept).contains("approved=\"yes\"");
    assertThat(kept).contains("<target state=\"translated\">");
    String changed = FIXTURE.export("Run. {@id a}", kept);
    assertThat(changed).doesNotContain("approved");
    assertThat(changed).contains("<target state=\"needs-translation\">");
  }

  @Test
  void keepsWhatPeopleAndToolsAdded() {
    String old =
        """
        <?tool keep?><!-- top -->
        <x:xliff version="1.2" xmlns:x="urn:oasis:names:tc:xliff:document:1.2" xmlns:t="urn:tool">
        <x:file original="game" source-language="en-US" target-language="fr-ca" t:job="7">
        <x:header><x:phase-group><x:phase phase-name="p"/></x:phase-group><x:note>Tutoyer.</x:note></x:header>
        <x:body><x:group id="act1" maxwidth="90"><x:note>Acte 1</x:note>
        <x:trans-unit id="1" resname="a" maxwidth="40" size-unit="char"><x:source>Go.</x:source>
          <x:target state="final" phase-name="p"><x:g id="1">Va.</x:g></x:target>
          <x:context-group purpose="location"><x:context context-type="sourcefile">old.txt</x:context>
            <x:context context-type="x-shot">go.png</x:context></x:context-group>
          <x:context-group name="ui"><x:context context-type="x-font">big</x:context></x:context-group>
          <x:note from="Zoé" t:seen="a&#10;b">Sec &amp; net</x:note><!-- à revoir --><t:target>?</t:target>
        </x:trans-unit></x:group>
        <x:trans-unit id="gone" maxwidth="9"><x:source>Ewe.</x:source></x:trans-unit>
        <x:bin-unit id="logo" mime-type="image"/>
        </x:body></x:file></x:xliff>
        """;
    String file = FIXTURE.export("Go. {@id a}\nNew. {@id b}", old);
    assertThat(file).doesNotContain("old.txt");
    assertThat(file.replace('"', '\'').lines().map(String::strip).toList())
        .containsAtLeast(
            "<?tool keep?>",
            "<!-- top -->",
            "<x:file original='game' source-language='en-US' target-language='fr-ca' t:job='7'>",
            "<x:phase-group><x:phase phase-name='p'/></x:phase-group>",
            "<x:note>Tutoyer.</x:note>",
            "<x:group id='act1' maxwidth='90'>",
            "<x:note>Acte 1</x:note>",
            "<x:trans-unit id='1' resname='a' maxwidth='40' size-unit='char'>",
            "<x:target state='final' phase-name='p'><x:g id='1'>Va.</x:g></x:target>",
            "<x:context-group purpose='location'><x:context context-type='x-shot'>go.png</x:context></x:context-group>",
            "<x:context-group name='ui'><x:context context-type='x-font'>big</x:context></x:context-group>",
            "<x:note from='Zoé' t:seen='a&#10;b'>Sec &amp; net</x:note>",
            "<!-- à revoir -->",
            "<t:target>?</t:target>",
            "<x:trans-unit id='b' resname='b' xml:space='preserve'>",
            "</x:group>",
            "<x:trans-unit id='obsolete:1' maxwidth='9' resname='gone' translate='no'>",
            "<x:bin-unit id='logo' mime-type='image'/>")
        .inOrder();
  }

  @Test
  void namesMistakes() {
    assertThat(FIXTURE.notice("<xliff version=\"2.0\"/>")).startsWith("1: this is XLIFF 2");
    assertThat(FIXTURE.notice("<html/>")).startsWith("1: this is XML, but not XLIFF");
    assertThat(FIXTURE.notice("<!DOCTYPE xliff><xliff/>")).contains("does not read DTDs");
    assertThat(FIXTURE.notice("<g>".repeat(999))).contains("nested more than");
    assertThat(FIXTURE.notice(FROM_A_TOOL.replace("&amp;", "&"))).startsWith("8: this is not well");
    assertThat(FIXTURE.notice(FROM_A_TOOL.replace("1\" equiv-text", "2\" rid")))
        .startsWith("13: cannot tell");
    assertThat(
            FIXTURE.notice(FROM_A_TOOL.replace("</xliff>", "<file target-language='de'/></xliff>")))
        .startsWith("19: this file holds both fr-CA and de");
  }
}
