package dev.narc.formats.translation;

import dev.narc.formats.sheet.FormulaReferences;
import dev.narc.formats.sheet.ReproducibleZip;
import dev.narc.formats.sheet.RowHeight;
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

/** How a translator's workbook looks. */
final class WorkbookTemplate {
  static final String LINES = "Translation";
  static final String RULES = "Braces";

  private static final int POINTS = 11;

  /** The size of the text that is only there for reference. */
  private static final int SMALL_POINTS = 9;

  private static final List<Integer> RULES_WIDTHS = List.of(24, 70, 70);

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

  /** Returns the height in points that a text needs in a column. */
  static double height(String title, String text) {
    return RowHeight.of(text, width(title), isForReference(title) ? SMALL_POINTS : POINTS);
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
    writeHeader(sheet, List.of("topic", "rule", "example"), RULES_WIDTHS);
    for (int i = 0; i < rules.size(); i++) {
      BraceRule rule = rules.get(i);
      List<String> cells = List.of(rule.topic(), String.join(" ", rule.lines()), rule.example());
      double height = 0;
      for (int column = 0; column < cells.size(); column++) {
        height =
            Math.max(height, RowHeight.of(cells.get(column), RULES_WIDTHS.get(column), POINTS));
        sheet.value(i + 1, column, cells.get(column));
        StyleSetter style = body(sheet.style(i + 1, column));
        (column == 0 ? style.bold() : style).set();
      }
      sheet.rowHeight(i + 1, height);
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
        .fontSize(POINTS)
        .wrapText(true)
        .verticalAlignment("top")
        .borderStyle(BorderSide.BOTTOM, BorderStyle.THIN)
        .borderColor(BorderSide.BOTTOM, "D0D0D0");
  }

  private static StyleSetter look(String title, StyleSetter cell) {
    if (TO_FILL_IN.contains(title)) {
      return cell.fillColor("FFFBE6");
    }
    return isForReference(title) ? cell.fontSize(SMALL_POINTS).fontColor("595959") : cell;
  }

  private static boolean isForReference(String title) {
    return !TO_FILL_IN.contains(title) && !title.equals(SheetColumns.SOURCE);
  }
}
