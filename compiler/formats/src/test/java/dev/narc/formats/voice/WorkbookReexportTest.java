package dev.narc.formats.voice;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.formats.voice.SampleScripts.AFTER;
import static dev.narc.formats.voice.SampleScripts.BEFORE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.narc.formats.sheet.UnreadableSheetException;
import dev.narc.formats.xlsx.CellContent;
import dev.narc.formats.xlsx.EditableSheet;
import dev.narc.formats.xlsx.EditableWorkbook;
import dev.narc.formats.xlsx.Emphasis;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

/**
 * Exports over a workbook. {@code released.xlsx} is what the first release wrote for {@link
 * SampleScripts#BEFORE}, and {@code worked-on.xlsx} is that with additions, as LibreOffice saved
 * it.
 */
class WorkbookReexportTest {
  private static final String MARA = "xl/worksheets/sheet2.xml";

  @Test
  void columnsFormulasRowsAndSheetsAreKept() throws IOException {
    byte[] written = export(AFTER, fixture("worked-on.xlsx"));
    assertThat(show(written, "mara", "ABDFIJK"))
        .isEqualTo(
            """
            Mara||||||
            No.|When|Line|Words|Take|Fee|Set aside
            1|Mara, to the player, on “knock”|Who asks?|2|||
            2|Mara, on “knock”|Go away now.|3|7|=F4*Budget!$B$1|
            |SKIP|I have a dog.||1||
            3|Mara, to Finn, on “knock”|No.|1|3|=F6*Budget!$B$1|Direction: as if asleep
            4|Mara, on “knock”|Good night.|2|||
            Total|||8||=SUM(J3:J7)|
            ||Cough, twice||||
            """);
    assertThat(show(written, "Cast", "ADF"))
        .isEqualTo("Cast||\nSheet|Files|Actor\nfinn|1|\nmara|4|The lead\nplayer|1|\nTotal|6|\n");
    assertThat(show(written, "Budget", "B")).isEqualTo("2\n=mara!I6\n=mara!J8\n");
    assertThat(show(written, "finn", "ADG")).contains("1|Yes.|finn/yes.wav\n");
    assertThat(export(AFTER, written)).isEqualTo(written);
  }

  @Test
  void commentsRulesAndLooksFollowTheirRows() throws IOException {
    Map<String, String> before = unzip(fixture("worked-on.xlsx"));
    Map<String, String> after = unzip(export(AFTER, fixture("worked-on.xlsx")));
    assertThat(after.keySet()).containsAtLeastElementsIn(before.keySet());
    assertThat(after.get("xl/comments2.xml")).containsMatch("ref=\"D6\".*Flatter");
    assertThat(after.get("xl/drawings/vmlDrawing1.vml")).contains("<x:Row>5</x:Row>");
    String yellow = before.get(MARA).replaceFirst("(?s).*<c r=\"D3\" (s=\"\\d+\").*", "$1");
    assertThat(after.get(MARA)).contains("<c r=\"D6\" " + yellow);
    assertThat(after.get(MARA)).containsMatch("<dataValidation [^>]*sqref=\"I3:I7\"");
    assertThat(after.get(MARA)).containsMatch("sqref=\"I3:I7\"><cfRule[^>]*><formula>\\$I3&gt;5");
    assertThat(after.get(MARA)).contains("<autoFilter ref=\"A2:H7\"");
    assertThat(after.get(MARA)).doesNotContain("</f><v>");
  }

  @Test
  void excelsSharedFormulasThreadsAndChainOfCalculationAreUnderstood() throws IOException {
    Map<String, String> parts = unzip(fixture("worked-on.xlsx"));
    edit(parts, MARA, "<f aca=\"false\">F3", "<f t=\"shared\" si=\"0\" ref=\"J3:J4\">F3");
    edit(parts, MARA, "<f aca=\"false\">F4*Budget!$B$1</f>", "<f t=\"shared\" si=\"0\"/>");
    link(parts, "xl/worksheets/_rels/sheet2.xml.rels", "threadedComment", "/xl/threads.xml");
    link(parts, "xl/_rels/workbook.xml.rels", "calcChain", "calcChain.xml");
    parts.put("xl/threads.xml", "<ThreadedComments><threadedComment ref='D6'/></ThreadedComments>");
    parts.put("xl/calcChain.xml", "<calcChain><c r='J3' i='2'/></calcChain>");

    byte[] written = export(AFTER, zip(parts));
    assertThat(show(written, "mara", "BGJ"))
        .contains(
            "go.wav|=F4*Budget!$B$1\nSKIP|dog.wav|\nSKIP|large.wav|\nMara, to Finn, on “knock”|mara/no.wav|=F7*Budget!");
    assertThat(unzip(written).get("xl/threads.xml")).contains("ref=\"D6\"");
    assertThat(String.valueOf(unzip(written))).doesNotContain("calcChain");
  }

  @Test
  void theReleasedFormatGetsTheRowsOfANewScript() throws IOException {
    RecordingAudit audit = SampleScripts.audit(AFTER, "no.wav", "stray.wav");
    byte[] written =
        MergedScript.workbook(AFTER, audit, fixture("released.xlsx")).orElseThrow().bytes();
    for (EditableSheet sheet :
        EditableWorkbook.open(ScriptWorkbook.write(AFTER, audit)).orElseThrow().sheets()) {
      assertThat(show(written, sheet.name(), "ABCDEFGHIJK"))
          .isEqualTo(SampleScripts.show(sheet, "ABCDEFGHIJK"));
    }
    byte[] back = export(BEFORE, written);
    assertThat(show(back, "finn", "D")).isEqualTo("\nLine\n");
    assertThat(show(back, "Orphaned", "A")).endsWith("\nFile\n");
    assertThat(show(back, "mara", "GI")).contains("no.wav|\n");
  }

  @Test
  void emphasisIsInRealItalicsAndFollowsTheSource() throws IOException {
    byte[] styled = ScriptWorkbook.write(saying("I did {*i: not} <go>."), null);
    assertThat(lineIn(styled)).isEqualTo(line(new Emphasis(6, 9, true, false)));
    byte[] saved = zip(unzip(styled));
    assertThat(lineIn(export(saying("{*b: I} did not <go>."), saved)))
        .isEqualTo(line(new Emphasis(0, 1, false, true)));
    assertThat(lineIn(export(saying("I did not <go>."), saved))).isEqualTo(line());
    assertThat(lineIn(export(saying("I did {*i: not} <go>."), fixture("worked-on.xlsx"))))
        .isEqualTo(lineIn(styled));
  }

  @Test
  void wordsThatAPersonMarkedInALineStayMarked() throws IOException {
    Map<String, String> parts = unzip(ScriptWorkbook.write(saying("I did {*i: not} <go>."), null));
    edit(parts, MARA, Emphasis.COLOUR, "FF0000");
    assertThat(unzip(export(saying("I did not <go>."), zip(parts))).get(MARA)).contains("FFFF0000");
  }

  private static RecordingScript saying(String line) {
    return SampleScripts.of("@actor osk\n@on a\nosk: " + line);
  }

  private static CellContent line(Emphasis... emphasis) {
    return new CellContent("I did not <go>.", CellContent.Kind.TEXT, List.of(emphasis));
  }

  private static CellContent lineIn(byte[] book) {
    return EditableWorkbook.open(book).orElseThrow().sheet("osk").orElseThrow().contents(2).get(3);
  }

  @Test
  void onlyAWorkbookThatNobodySavedIsWrittenAfresh() throws IOException {
    byte[] old = ScriptWorkbook.write(BEFORE, null);
    assertThat(export(AFTER, old)).isEqualTo(ScriptWorkbook.write(AFTER, null));
    Map<String, String> parts = unzip(old);
    parts.put("customXml/item1.xml", "<mine/>");
    assertThat(unzip(export(AFTER, zip(parts)))).containsEntry("customXml/item1.xml", "<mine/>");
  }

  @Test
  void aCopyOfASheetIsLeftAloneAndAStrangerInASheetsPlaceIsRefused() throws IOException {
    Map<String, String> parts = unzip(fixture("worked-on.xlsx"));
    edit(parts, "xl/workbook.xml", "name=\"mara\"", "name=\"mara in May\"");
    assertThat(show(export(AFTER, zip(parts)), "mara in May", "ABDGIJ"))
        .isEqualTo(show(zip(parts), "mara in May", "ABDGIJ"));
    edit(parts, "xl/workbook.xml", "name=\"Budget\"", "name=\"Finn\"");
    assertThat(assertThrows(UnreadableSheetException.class, () -> export(AFTER, zip(parts))))
        .hasMessageThat()
        .contains("`Finn`");
  }

  @Test
  void aDamagedWorkbookIsNoScript() throws IOException {
    byte[] whole = fixture("worked-on.xlsx");
    for (int length = 1; length < whole.length - 2000; length += 499) {
      assertThat(MergedScript.workbook(AFTER, null, Arrays.copyOf(whole, length))).isEmpty();
    }
  }

  private static byte[] export(RecordingScript script, byte[] old) {
    return MergedScript.workbook(script, null, old).orElseThrow().bytes();
  }

  private static String show(byte[] file, String sheet, String columns) {
    return SampleScripts.show(
        EditableWorkbook.open(file).flatMap(it -> it.sheet(sheet)).orElseThrow(), columns);
  }

  private static byte[] fixture(String name) throws IOException {
    try (InputStream in = WorkbookReexportTest.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  private static void link(Map<String, String> parts, String links, String type, String target) {
    String link = "<Relationship Id='x' Type='types/" + type + "' Target='" + target + "'/>";
    edit(parts, links, "</Relationships>", link + "</Relationships>");
  }

  private static void edit(Map<String, String> parts, String path, String old, String text) {
    assertThat(parts.get(path)).contains(old);
    parts.put(path, parts.get(path).replace(old, text));
  }

  private static Map<String, String> unzip(byte[] file) throws IOException {
    Map<String, String> parts = new LinkedHashMap<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(file))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        parts.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
      }
    }
    return parts;
  }

  private static byte[] zip(Map<String, String> parts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
