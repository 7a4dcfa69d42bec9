package dev.narc.formats.translation;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.narc.formats.sheet.ReproducibleZip;
import dev.narc.formats.xlsx.EditableSheet;
import dev.narc.formats.xlsx.EditableWorkbook;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkbookTest {
  private static final TranslationFixture FIXTURE = new TranslationFixture(TranslationFormat.XLSX);

  private static final String SOURCE = "Go. {@id a}\n- Stop. {@id b}";

  private static EditableWorkbook open(String file) {
    return EditableWorkbook.open(file.getBytes(ISO_8859_1)).orElseThrow();
  }

  private static EditableSheet sheet(String file, String name) {
    return open(file).sheet(name).orElseThrow();
  }

  private static String edited(String file, String name, Consumer<EditableSheet> edit) {
    EditableWorkbook book = open(file);
    edit.accept(book.sheet(name).orElseThrow());
    return new String(book.bytes(), ISO_8859_1);
  }

  /** Returns a workbook of someone's own making. */
  private static String made(Consumer<Workbook> maker) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(bytes, "Other", null)) {
      maker.accept(book);
    }
    return new String(ReproducibleZip.copyOf(bytes.toByteArray()), ISO_8859_1);
  }

  private static Worksheet table(Workbook book, String name, String translation) {
    Worksheet sheet = book.newWorksheet(name);
    sheet.value(0, 0, "Act one");
    sheet.value(2, 0, "Translation (FR)");
    sheet.value(2, 1, "ID");
    sheet.value(3, 0, translation);
    sheet.value(3, 1, "a");
    return sheet;
  }

  /** Changes the XML of a workbook's parts. */
  private static String rewritten(String file, String from, String to) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipInputStream in =
            new ZipInputStream(new ByteArrayInputStream(file.getBytes(ISO_8859_1)));
        ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        out.putNextEntry(new ZipEntry(entry.getName()));
        out.write(new String(in.readAllBytes(), UTF_8).replaceAll(from, to).getBytes(UTF_8));
      }
    }
    return bytes.toString(ISO_8859_1);
  }

  private static List<String> column(EditableSheet sheet, int column) {
    return IntStream.range(0, sheet.height()).mapToObj(row -> sheet.text(row, column)).toList();
  }

  @Test
  void linesAreTextAndTheRulesHaveASheetOfTheirOwn() {
    String file = FIXTURE.export(SOURCE + "\n=1+1 _x0041_", "");
    EditableSheet lines = sheet(file, "Translation");
    assertThat(column(lines, 1))
        .containsExactly("source", "Go.", "- Stop.", "=1+1 _x0041_")
        .inOrder();
    assertThat(lines.isFormula(3, 1)).isFalse();
    assertThat(lines.text(0, 2)).isEqualTo("translation (fr)");
    String rules = String.join("\n", column(sheet(file, "Braces"), 1));
    assertThat(rules).contains("{*i: words} is a style");
    assertThat(rules).contains("The plural forms of fr: one (0, 1, 1.5)");
  }

  @Test
  void aRowFitsItsTextUnlessAPersonHasSetItsHeight() throws IOException {
    String source = "word ".repeat(60) + "{@id a}";
    String file = FIXTURE.export(source, "");
    assertThat(FIXTURE.markup(file)).containsMatch("<row ht=\"1\\d\\d[.\\d]*\" r=\"2\"");
    String set = "<row customHeight=\"1\" ht=\"9\" r=\"2\"";
    assertThat(FIXTURE.markup(FIXTURE.export(source, rewritten(file, "<row [^>]*r=\"2\"", set))))
        .contains(set);
  }

  @Test
  void anEditedLineStaysMarkedUntilItsTranslatorClearsIt() {
    String file = FIXTURE.export("Run. {@id a}", FIXTURE.translated("Go. {@id a}", text -> "Va."));
    assertThat(FIXTURE.summary(file)).containsExactly("Run. > Va. NEEDS_REVIEW");
    assertThat(sheet(file, "Translation").text(1, 4)).isEqualTo("Go.");
    file =
        FIXTURE.export("Run. {@id a}", edited(file, "Translation", sheet -> sheet.set(1, 3, "")));
    assertThat(FIXTURE.summary(file)).containsExactly("Run. > Va. CURRENT");
    assertThat(sheet(file, "Translation").text(1, 4)).isEmpty();
  }

  @Test
  void whatPeopleAddedStaysWithItsLine() throws IOException {
    String old =
        made(
            book -> {
              Worksheet sheet = table(book, "Mine", "Va.");
              sheet.formula(3, 2, "LEN(A4)");
              sheet.value(4, 1, "gone");
              sheet.value(4, 0, "Parti.");
              sheet.value(3, 4, "no title");
              book.newWorksheet("Glossary").formula(0, 0, "Mine!A4");
            });
    String file = FIXTURE.export("New. {@id new}\nGo. {@id a}", old);
    EditableSheet lines = sheet(file, "Mine");
    assertThat(column(lines, 0))
        .containsExactly("Act one", "", "Translation (FR)", "", "Va.", "Parti.")
        .inOrder();
    assertThat(lines.text(4, 2)).isEqualTo("=LEN(A5)");
    assertThat(lines.text(4, 4)).isEqualTo("no title");
    assertThat(lines.text(2, 5)).isEqualTo("source");
    assertThat(sheet(file, "Glossary").text(0, 0)).isEqualTo("=Mine!A5");
    assertThat(FIXTURE.summary(file))
        .containsExactly("New. >  CURRENT", "Go. > Va. CURRENT", " > Parti. OBSOLETE");
    assertThat(open(file).sheet("Braces")).isPresent();
  }

  @Test
  void theRulesAreBroughtUpToDateAndNotesOnThemKept() {
    String old =
        edited(
            FIXTURE.export(SOURCE, ""),
            "Braces",
            sheet -> {
              sheet.set(1, 1, "An older rule.");
              sheet.set(1, 3, "My note.");
              sheet.set(2, 0, "My topic");
            });
    EditableSheet rules = sheet(FIXTURE.export(SOURCE, old), "Braces");
    assertThat(rules.text(1, 1)).startsWith("Braces are the only markup");
    assertThat(rules.text(1, 3)).isEqualTo("My note.");
    assertThat(column(rules, 0))
        .containsAtLeast("My topic", "Your plural forms", "Placeholders")
        .inOrder();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
          ><v>45659</v> ¦ 2: the spreadsheet took this translation for a number
          t="b"><v>1</v> ¦ 2: the spreadsheet took this translation for a number
          t="e"><v>#NAME?</v> ¦ 2: the spreadsheet took this translation for a formula
          t="str"><f>B2</f><v>Go.</v> ¦ 2: this translation is a formula
          t="inlineStr"><is><r><rPr><strike/></rPr><t>File</t></r><r><t>Va.</t></r></is> ¦ 2: some of this translation is struck out
          """)
  void aCellThatMayNotSayWhatWasMeantIsHeld(String cell, String warning) throws IOException {
    String file = withTranslation(cell);
    assertThat(FIXTURE.notice(file)).startsWith(warning);
    assertThat(FIXTURE.packed(SOURCE, file)).isEmpty();
    assertThat(FIXTURE.packed(SOURCE, FIXTURE.export(SOURCE, file))).isEmpty();
  }

  @Test
  void textInSeveralFontsIsReadWholeAndKeepsThem() throws IOException {
    String runs = "<r><rPr><i/><strike val=\"false\"/></rPr><t>Va</t></r><r><t>_x0021_</t></r>";
    String file =
        FIXTURE.export("New.\n" + SOURCE, withTranslation("t=\"inlineStr\"><is>" + runs + "</is>"));
    assertThat(FIXTURE.packed(SOURCE, file)).containsExactly("a", "Va!");
    assertThat(EditableWorkbook.markup(file.getBytes(ISO_8859_1))).contains(runs);
  }

  private static String withTranslation(String cell) throws IOException {
    return rewritten(
        FIXTURE.export(SOURCE, ""), "<c r=\"C2\"[^>]*/>", "<c r=\"C2\" " + cell + "</c>");
  }

  @Test
  void ofSeveralSheetsOnlyTheOneWithNarcsNameIsRead() throws IOException {
    String named =
        made(book -> List.of("Copy", "translation").forEach(name -> table(book, name, name)));
    assertThat(FIXTURE.packed(SOURCE, named)).containsExactly("a", "translation");
    assertThat(FIXTURE.notice(named)).contains("only `Translation` is read");
    assertThat(
            FIXTURE.notice(
                made(book -> List.of("One", "Two").forEach(name -> table(book, name, name)))))
        .isEqualTo(
            "1: the sheets `One`, `Two` all hold translations; call the right one `Translation`");
  }

  @Test
  void namesMistakes() throws IOException {
    String file = FIXTURE.export(SOURCE, "");
    assertThat(FIXTURE.notice("id,translation\n")).contains("this is not a workbook");
    assertThat(FIXTURE.notice(file.substring(0, file.length() / 2))).contains("it is damaged");
    assertThat(FIXTURE.notice(withTranslation("t=\"s\"><v>999</v>")))
        .contains("a cell's text is missing");
    assertThat(FIXTURE.notice(edited(file, "Translation", sheet -> sheet.set(0, 0, "key"))))
        .contains("found no header");
    assertThat(assertThrows(AssertionError.class, () -> FIXTURE.export("a".repeat(40_000), "")))
        .hasMessageThat()
        .contains("row 2 would have more text than a cell can hold");
  }
}
