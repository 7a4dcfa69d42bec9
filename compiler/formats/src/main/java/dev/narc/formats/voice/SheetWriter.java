package dev.narc.formats.voice;

import dev.narc.formats.sheet.RowHeight;
import dev.narc.formats.xlsx.Emphasis;
import dev.narc.runtime.words.StyledText;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.dhatim.fastexcel.BorderSide;
import org.dhatim.fastexcel.BorderStyle;
import org.dhatim.fastexcel.PaperSize;
import org.dhatim.fastexcel.Position;
import org.dhatim.fastexcel.RichText;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Worksheet;

/**
 * Writes one table of a recording script to a worksheet, under a title, to be read on a screen or
 * in print.
 */
record SheetWriter<T>(Worksheet sheet, List<ScriptColumn<T>> columns) {
  private static final int HEADER = 1;
  private static final int FIRST = 2;
  private static final int LONGEST_CELL = 32_767;
  private static final String FONT = "Arial";
  private static final String GREY = "595959";
  private static final Map<String, String> STATUS_COLOURS =
      Map.of(
          "recorded",
          "D9EAD3",
          "new note",
          "D0E0F0",
          "unsure",
          "FFF2CC",
          "stale",
          "F9CB9C",
          "missing",
          "F4CCCC");

  /**
   * Matches an underscore that must be escaped, since a workbook reads {@code _x0041_} as the
   * letter A.
   */
  private static final Pattern LIKE_AN_ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

  void write(String title, List<T> rows) throws IOException {
    if (FIRST + rows.size() >= Worksheet.MAX_ROWS) {
      throw new RecordingScriptException(
          "`" + sheet.getName() + "` has more rows than a sheet can hold; export a .csv file");
    }
    sheet.value(0, 0, cell(title));
    sheet.style(0, 0).bold().fontName(FONT).fontSize(16).verticalAlignment("center").set();
    sheet.rowHeight(0, 28);
    for (int column = 0; column < columns.size(); column++) {
      writeHeading(column);
      writeCells(column, rows);
    }
    for (int i = 0; i < rows.size(); i++) {
      sheet.rowHeight(FIRST + i, height(rows.get(i)));
    }
    writeTotals(FIRST + rows.size(), rows);
    sheet.freezePane(0, FIRST);
    sheet.hideGridLines();
    sheet.setAutoFilter(HEADER, 0, HEADER + rows.size(), columns.size() - 1);
    setUpPrinting();
    // Finishing frees the sheet's cells, so that memory holds one sheet at a time.
    sheet.finish();
  }

  private double height(T row) {
    return columns.stream()
        .mapToDouble(column -> RowHeight.of(column.text(row), column.width(), column.look().points))
        .max()
        .orElseThrow();
  }

  private void writeHeading(int column) {
    sheet.width(column, columns.get(column).width());
    sheet.value(HEADER, column, columns.get(column).title());
    style(
        columns.get(column).look() == ScriptColumn.Look.COUNT
            ? ScriptColumn.Look.COUNT
            : ScriptColumn.Look.PLAIN,
        sheet.style(HEADER, column).bold().fontColor("FFFFFF").fillColor("33475B"));
  }

  private void writeCells(int column, List<T> rows) {
    ScriptColumn<T> kind = columns.get(column);
    for (int i = 0; i < rows.size(); i++) {
      Object value = kind.value().apply(rows.get(i));
      if (value instanceof Long count) {
        sheet.value(FIRST + i, column, count);
      } else if (value instanceof StyledText line) {
        writeLine(FIRST + i, column, PerformanceMarks.runsOf(line));
      } else if (!value.equals("")) {
        sheet.value(FIRST + i, column, cell(value.toString()));
      }
      if (kind.look() == ScriptColumn.Look.STATUS) {
        String colour = STATUS_COLOURS.get(value.toString());
        style(kind.look(), ruled(sheet.style(FIRST + i, column)).fillColor(colour));
      }
    }
    if (!rows.isEmpty() && kind.look() != ScriptColumn.Look.STATUS) {
      style(kind.look(), ruled(sheet.range(FIRST, column, HEADER + rows.size(), column).style()));
    }
  }

  private void writeLine(int row, int column, List<PerformanceMarks.Run> runs) {
    String whole = runs.stream().map(PerformanceMarks.Run::text).collect(Collectors.joining());
    if (whole.length() > LONGEST_CELL || runs.stream().allMatch(PerformanceMarks.Run::isPlain)) {
      sheet.value(row, column, cell(whole));
      return;
    }
    RichText.Builder line = RichText.builder();
    for (PerformanceMarks.Run run : runs) {
      RichText.RunBuilder type =
          line.run(cell(run.text())).fontName(FONT).fontSize(columns.get(column).look().points);
      type = run.italic() ? type.italic() : type;
      type = run.bold() ? type.bold() : type;
      (run.isPlain() ? type : type.fontColor("FF" + Emphasis.COLOUR)).end();
    }
    sheet.inlineString(row, column, line.build());
  }

  /**
   * Styles cells. The number format {@code @} keeps a line such as "- Well?" as text even after
   * someone edits it.
   */
  private static void style(ScriptColumn.Look look, StyleSetter cells) {
    StyleSetter styled =
        switch (look) {
          case ASIDE -> cells.italic().fontColor(GREY).format("@");
          case REFERENCE -> cells.fontColor(GREY).format("@");
          case NUMBER, COUNT -> cells.horizontalAlignment("center");
          case SPOKEN -> cells.horizontalAlignment("left").indent(1).format("@");
          case PLAIN, STATUS -> cells.format("@");
        };
    styled.fontName(FONT).fontSize(look.points).set();
  }

  private static StyleSetter ruled(StyleSetter cells) {
    return cells
        .wrapText(true)
        .verticalAlignment("center")
        .borderStyle(BorderSide.BOTTOM, BorderStyle.THIN)
        .borderColor(BorderSide.BOTTOM, "D0D0D0");
  }

  private void writeTotals(int row, List<T> rows) {
    for (int column = 0; column < columns.size(); column++) {
      ScriptColumn<T> kind = columns.get(column);
      if (kind.look() == ScriptColumn.Look.COUNT) {
        sheet.value(row, 0, "Total");
        style(ScriptColumn.Look.PLAIN, sheet.style(row, 0).bold());
        sheet.value(
            row, column, rows.stream().mapToLong(each -> (Long) kind.value().apply(each)).sum());
        style(ScriptColumn.Look.COUNT, sheet.style(row, column).bold());
      }
    }
  }

  private void setUpPrinting() {
    sheet.paperSize(PaperSize.A4_PAPER);
    sheet.pageOrientation("landscape");
    sheet.setFitToPage(true);
    sheet.fitToWidth((short) 1);
    sheet.fitToHeight((short) 0);
    sheet.leftMargin(0.4f);
    sheet.rightMargin(0.4f);
    sheet.topMargin(0.4f);
    sheet.repeatRows(0, HEADER);
    sheet.footer("page 1 of ?", Position.RIGHT);
  }

  private static String cell(String text) {
    String fitting =
        text.length() > LONGEST_CELL ? text.substring(0, LONGEST_CELL - 1) + "…" : text;
    return LIKE_AN_ESCAPE.matcher(fitting).replaceAll("_x005F_");
  }
}
