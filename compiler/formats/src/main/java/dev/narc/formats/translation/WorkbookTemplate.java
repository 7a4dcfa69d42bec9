package dev.narc.formats.translation;

import dev.narc.formats.sheet.FormulaReferences;
import dev.narc.formats.sheet.ReproducibleZip;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.dhatim.fastexcel.BorderSide;
import org.dhatim.fastexcel.BorderStyle;
import org.dhatim.fastexcel.ConditionalFormattingExpressionRule;
import org.dhatim.fastexcel.PaperSize;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/**
 * How a translator's workbook looks. Rows have no set height, so that each grows as it is typed in.
 */
final class WorkbookTemplate {
  static final String LINES = "Translation";
  static final String RULES = "Braces";

  private static final Set<String> TO_FILL_IN =
      Set.of(SheetColumns.TRANSLATION, SheetColumns.COMMENT);

  private WorkbookTemplate() {}

  /** Returns a workbook that has only the header of the lines. */
  static byte[] blank() {
    return workbook(book -> linesSheet(book));
  }

  /**
   * Returns a workbook with the rules, and with one empty line whose cells give new ones their
   * look.
   */
  static byte[] specimen(LanguagePair languages) {
    return workbook(
        book -> {
          Worksheet lines = linesSheet(book);
          for (int column = 0; column < SheetColumns.NEW.size(); column++) {
            look(SheetColumns.NEW.get(column), body(lines.style(1, column))).set();
          }
          writeRules(book.newWorksheet(RULES), BraceRule.allFor(languages.target()));
        });
  }

  /** Returns a column's width, in characters. */
  static int width(String title) {
    return switch (title) {
      case SheetColumns.SOURCE, SheetColumns.TRANSLATION -> 52;
      case SheetColumns.STATUS, "speaker", "listener" -> 14;
      case SheetColumns.ID, SheetColumns.LOCATION -> 22;
      default -> 32;
    };
  }

  private static byte[] workbook(Consumer<Workbook> writer) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(bytes, "narc", null)) {
      writer.accept(book);
    } catch (IOException e) {
      throw new AssertionError("an array takes any bytes", e);
    }
    return ReproducibleZip.copyOf(bytes.toByteArray());
  }

  private static Worksheet linesSheet(Workbook book) {
    Worksheet sheet = book.newWorksheet(LINES);
    writeHeader(
        sheet, SheetColumns.NEW, SheetColumns.NEW.stream().map(WorkbookTemplate::width).toList());
    // A range that reaches below the header grows with the table.
    sheet.setAutoFilter(0, 0, 1, SheetColumns.NEW.size() - 1);
    int status = SheetColumns.NEW.indexOf(SheetColumns.STATUS);
    String isMarked =
        "ISNUMBER(SEARCH(\"needs review\",%s1))".formatted(FormulaReferences.letters(status));
    sheet
        .range(0, status, 1, status)
        .style()
        .fillColor("F9CB9C")
        .set(new ConditionalFormattingExpressionRule(isMarked, true));
    return sheet;
  }

  private static void writeRules(Worksheet sheet, List<BraceRule> rules) {
    writeHeader(sheet, List.of("topic", "rule", "example"), List.of(18, 70, 70));
    for (int i = 0; i < rules.size(); i++) {
      BraceRule rule = rules.get(i);
      List<String> cells = List.of(rule.topic(), String.join(" ", rule.lines()), rule.example());
      for (int column = 0; column < cells.size(); column++) {
        sheet.value(i + 1, column, cells.get(column));
        StyleSetter style = body(sheet.style(i + 1, column));
        (column == 0 ? style.bold() : style).set();
      }
    }
  }

  private static void writeHeader(Worksheet sheet, List<String> titles, List<Integer> widths) {
    for (int column = 0; column < titles.size(); column++) {
      sheet.width(column, widths.get(column));
      sheet.value(0, column, titles.get(column));
      body(sheet.style(0, column)).bold().fontColor("FFFFFF").fillColor("33475B").set();
    }
    sheet.freezePane(0, 1);
    sheet.paperSize(PaperSize.A4_PAPER);
    sheet.pageOrientation("landscape");
    sheet.setFitToPage(true);
    sheet.fitToHeight((short) 0);
  }

  /** The number format {@code @} keeps "- Well?" or "1/2" as text when it is typed. */
  private static StyleSetter body(StyleSetter cell) {
    return cell.format("@")
        .fontName("Arial")
        .fontSize(11)
        .wrapText(true)
        .verticalAlignment("top")
        .borderStyle(BorderSide.BOTTOM, BorderStyle.THIN)
        .borderColor(BorderSide.BOTTOM, "D0D0D0");
  }

  private static StyleSetter look(String title, StyleSetter cell) {
    if (TO_FILL_IN.contains(title)) {
      return cell.fillColor("FFFBE6");
    }
    return title.equals(SheetColumns.SOURCE) ? cell : cell.fontSize(9).fontColor("595959");
  }
}
