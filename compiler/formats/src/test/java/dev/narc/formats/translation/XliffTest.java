package dev.narc.formats.translation;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.translation.Translation;
import org.junit.jupiter.api.Test;

class XliffTest {
  private static final Desk DESK = new Desk(Format.XLIFF);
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
    assertThat(DESK.summary(FROM_A_TOOL))
        .containsExactly(
            "Go. Now. > Va. Vite. CURRENT",
            "Bye, {you}. > Salut, {you} <3 NEEDS_REVIEW",
            "Hm. > Hm. NEEDS_REVIEW",
            "Oh. > Ah. CURRENT",
            "Eh. >  CURRENT");
    assertThat(DESK.read(FROM_A_TOOL).get(0))
        .isEqualTo(new Translation("a", "Go. Now.", "Va. Vite.", Translation.Status.CURRENT, 6));
  }

  @Test
  void keepsWhatTheTranslatorAdded() {
    String file = DESK.export("Go. Now. {@id a}", FROM_A_TOOL);
    assertThat(file).contains("target-language=\"fr-CA\"");
    assertThat(file.lines().map(String::strip).toList())
        .containsAtLeast(
            "<note>Tutoyer.</note>",
            "<target state=\"final\">Va. Vite.</target>",
            "<alt-trans origin=\"memory\"><target>File.</target></alt-trans>",
            "<note from=\"Zoé\">Sec &amp; net</note>",
            "<note>à revoir</note>")
        .inOrder();
  }

  @Test
  void namesMistakes() {
    assertThat(DESK.notice("<xliff version=\"2.0\"/>")).startsWith("1: this is XLIFF 2");
    assertThat(DESK.notice("<html/>")).startsWith("1: this is XML, but not XLIFF");
    assertThat(DESK.notice("<!DOCTYPE xliff><xliff/>")).contains("does not read DTDs");
    assertThat(DESK.notice("<g>".repeat(999))).contains("nested more than");
    assertThat(DESK.notice(FROM_A_TOOL.replace("&amp;", "&"))).startsWith("8: this is not well");
    assertThat(DESK.notice(FROM_A_TOOL.replace("equiv-text", "rid"))).startsWith("13: cannot tell");
    assertThat(DESK.notice(FROM_A_TOOL.replace("</xliff>", "<file target-language='de'/></xliff>")))
        .startsWith("19: this file holds both fr-CA and de");
  }
}
