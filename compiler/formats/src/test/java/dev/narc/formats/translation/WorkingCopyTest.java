package dev.narc.formats.translation;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.narc.compiler.language.Language;
import dev.narc.formats.FileNotice;
import dev.narc.formats.FileNotices;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files here have the shape of those that Trados and memoQ save. */
class WorkingCopyTest {
  private static final TranslationFixture FIXTURE = new TranslationFixture(TranslationFormat.XLIFF);

  private static final String SOURCE =
      """
      Stop. {*i: Go}, {you}. {@id go}
      Right. {@id agreed}
      Right. {@id turn}
      """;

  private static final String GO = "Halte. {you}, {*i: va}.";

  private static String trados(String original, String secondState, String secondRight) {
    String right =
        """
        <group><sdl:cxts><sdl:cxt id="1"/></sdl:cxts><trans-unit id="5d0c-%1$s"><source>Right.</source>\
        <seg-source><mrk mtype="seg" mid="%1$s">Right.</mrk></seg-source>\
        <target><mrk mtype="seg" mid="%1$s">%2$s</mrk></target>\
        <sdl:seg-defs><sdl:seg id="%1$s" conf="ApprovedSignOff"/></sdl:seg-defs></trans-unit></group>""";
    return """
        \uFEFF<?xml version="1.0" encoding="utf-8"?>
        <xliff xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0" xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">
        <file original="C:\\fr.xlf" datatype="x-sdlfilterframework2" source-language="en-US" target-language="fr-FR">
        <header><reference><internal-file form="base64">%s</internal-file></reference>
        <tag-defs xmlns="http://sdl.com/FileTypes/SdlXliff/1.0">
        <tag id="0"><st name="xliff">&lt;xliff&gt;</st></tag>
        <tag id="7"><bpt name="bpt">&lt;bpt id="1"&gt;{*i: &lt;/bpt&gt;</bpt><ept name="ept">&lt;ept id="1"&gt;}&lt;/ept&gt;</ept></tag>
        <tag id="8"><ph name="ph">{you}</ph></tag>
        <tag id="9"><bpt name="cf">&lt;cf bold=True&gt;</bpt><ept name="cf">&lt;/cf&gt;</ept></tag>
        </tag-defs></header><body>
        <trans-unit id="90ab" translate="no"><source><x id="0"/></source></trans-unit>
        <trans-unit id="lockTU_1" translate="no" sdl:locktype="Manual"><source><x id="8"/></source></trans-unit>
        <trans-unit id="77e1"><source>Stop. <g id="7">Go</g>, <x id="8"/>.</source>
        <seg-source><mrk mtype="seg" mid="1">Stop.</mrk> <mrk mtype="seg" mid="2"><g id="7">Go</g>, <x id="8"/>.</mrk></seg-source>
        <target><mrk mtype="seg" mid="1"><g id="9">Halte</g>.</mrk> <mrk mtype="seg" mid="2"><x id="locked1" xid="lockTU_1"/>, \
        <g id="7"><mrk mtype="x-sdl-deleted">file</mrk><mrk mtype="x-sdl-added">va</mrk></g>.</mrk></target>
        <sdl:seg-defs><sdl:seg id="1" conf="Translated"/><sdl:seg id="2" conf="%s"/></sdl:seg-defs></trans-unit>
        %s
        %s
        </body></file></xliff>
        """
        .formatted(
            original,
            secondState,
            right.formatted(3, "D'accord."),
            right.formatted(4, secondRight));
  }

  private static String zippedExport() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("k3x1.xlf"));
      zip.write(FIXTURE.export(SOURCE, "").getBytes(UTF_8));
    }
    return Base64.getMimeEncoder().encodeToString(bytes.toByteArray());
  }

  @Test
  void tradosUnitsTakeTheirIdsFromTheFileThatWasSent() throws IOException {
    String file = trados(zippedExport(), "Translated", "À droite.");
    String reordered = "Right. {@id turn}\nRight. {@id agreed}\nStop. {*i: Go}, {you}. {@id go}";
    for (String source : List.of(SOURCE, reordered)) {
      assertThat(FIXTURE.packed(source, file))
          .containsExactly("go", GO, "agreed", "D'accord.", "turn", "À droite.");
    }
  }

  @Test
  void aDraftSegmentHoldsItsLine() throws IOException {
    assertThat(FIXTURE.packed(SOURCE, trados(zippedExport(), "Draft", "À droite.")).keySet())
        .containsExactly("agreed", "turn");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "bm8gemlw", "="})
  void withoutThatFileALineIsKnownByItsWordsWhereThatIsCertain(String original) {
    assertThat(FIXTURE.packed(SOURCE, trados(original, "Translated", "D'accord.")))
        .containsExactly("go", GO, "agreed", "D'accord.", "turn", "D'accord.");
    String file = trados(original, "Translated", "À droite.");
    assertThat(FIXTURE.packed(SOURCE, file)).containsExactly("go", GO);
    assertThat(warnings(SOURCE, file).get(0))
        .startsWith("cannot tell which of the lines that read `Right.`");
    assertThat(warnings("Other.", file).get(0))
        .startsWith("no line now reads `Stop. {*i: Go}, {you}.`");
  }

  private static String memoq(String secondStatus) {
    String unit =
        """
        <trans-unit id="%s" mq:status="%s"><source xml:space="preserve">%s</source><target xml:space="preserve">%s</target>
        <context-group><context context-type="x-mmq-context">%s</context></context-group>
        <mq:minorversions><mq:historical-unit mq:status="NotStarted"><source>Old.</source><target>Vieux.</target></mq:historical-unit></mq:minorversions>
        <mq:startingws xml:space="preserve"/><mq:endingws xml:space="preserve">%s</mq:endingws></trans-unit>
        """;
    String open =
        "<bpt id='1' rid='1'>&lt;bpt id=\"1\" ctype=\"italic\"&gt;{*i: &lt;/bpt&gt;</bpt>";
    String close = "<ept id='2' rid='1'>&lt;ept id=\"1\"&gt;}&lt;/ept&gt;</ept>";
    String you = "<ph id='3'>&lt;mq:rxt displaytext=\"you\" val=\"{you}\" /&gt;</ph>";
    return """
        <xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:mq="MQXliff">
        <file original="fr.xlf" mq:id="a909" source-language="en" target-language="fr" datatype="x-xliff">
        <header><tool tool-id="MQ" tool-name="MemoQ"/></header><body>
        """
        + unit.formatted(
            1,
            "ManuallyConfirmed",
            "Stop.",
            "<bpt id='1' ctype='bold'>{}</bpt>Halte<ept id='1'>{}</ept>.",
            "go",
            " ")
        + unit.formatted(
            2,
            secondStatus,
            open + "Go" + close + ", " + you + ".",
            you + ", " + open + "va" + close + ".",
            "go",
            "")
        + unit.formatted(3, "Proofread", "Right.", "D'accord.", "agreed", "")
            .replace(" mq:status", " translate='no' mq:status")
        + unit.formatted(4, "Reviewer1Confirmed", "Right.", "À droite.", "", "")
        + "</body></file></xliff>";
  }

  @Test
  void memoqsSentencesAreJoinedAndKnownByTheirContext() {
    assertThat(FIXTURE.packed(SOURCE, memoq("ManuallyConfirmed")))
        .containsExactly("go", GO, "agreed", "D'accord.", "turn", "À droite.");
    assertThat(FIXTURE.packed(SOURCE, memoq("PreTranslated")).keySet())
        .containsExactly("agreed", "turn");
  }

  @Test
  void aWorkingCopyIsNotExportedOver() {
    AssertionError refusal =
        assertThrows(AssertionError.class, () -> FIXTURE.export(SOURCE, memoq("Proofread")));
    assertThat(refusal).hasMessageThat().contains("the working copy of a translator's tool");
  }

  @ParameterizedTest
  @ValueSource(strings = {"fr.xlf.sdlxliff", "fr.xlf_fre.MQXLIFF"})
  void itsEndingIsKnown(String name) {
    assertThat(TranslationFormat.of(name)).hasValue(TranslationFormat.XLIFF);
  }

  private static List<String> warnings(String source, String file) {
    FileNotices notices = new FileNotices();
    TranslationImport.of(
        TranslationFixture.project(source),
        new Language("fr"),
        TranslationFormat.XLIFF,
        file.getBytes(UTF_8),
        notices);
    return notices.sorted().stream().map(FileNotice::message).toList();
  }
}
