package dev.narc.cli.simulate;

import dev.narc.cli.console.Console;
import dev.narc.cli.console.TextReport;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.WCWidth;

/** Prints the top of each of a forecast's tables, for a terminal. */
public record ForecastPrinter(Console console) {
  private static final int ROWS = 10;

  /** A story's tables are no rankings, so their top says little. */
  private static final int STORY_ROWS = 100;

  private static final int LONGEST_PROSE = 70;

  public void print(Forecast forecast) {
    ForecastWording wording = new ForecastWording(forecast);
    println(wording.extent());
    list(wording.isOfPlaytests() ? "Warnings" : "Assumed", forecast.assumptions());
    list("Problems", forecast.problems());
    println("");
    for (ForecastWording.Headline each : wording.headlines()) {
      println(each.label() + ": " + each.figure() + " " + each.detail());
    }
    Stream.of(
            wording.topics(),
            wording.additions(),
            wording.gaps(),
            wording.mostHeard(),
            wording.neverHeard())
        .filter(table -> !table.rows().isEmpty())
        .forEach(table -> print(table, ROWS));
    Stream.of(wording.firstHeard(), wording.branchesNeverHeard())
        .filter(table -> !table.rows().isEmpty())
        .forEach(table -> print(table, STORY_ROWS));
  }

  private void list(String title, List<String> sentences) {
    if (!sentences.isEmpty()) {
      println("");
      println(title);
      sentences.forEach(sentence -> println("  " + sentence));
    }
  }

  private void print(ForecastTable table, int most) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(table.columns().stream().map(ForecastTable.Column::heading).toList());
    table.rows().stream().limit(most).forEach(rows::add);
    List<String> lines = new ArrayList<>(List.of(table.note()));
    rows.forEach(row -> lines.add(line(table, rows, row)));
    if (table.rows().size() > most) {
      lines.add(
          "and " + FigureFormat.number(table.rows().size() - most) + " more, which --html shows");
    }
    list(table.title(), lines);
  }

  private static String line(ForecastTable table, List<List<String>> rows, List<String> row) {
    List<String> cells = new ArrayList<>();
    for (int i = 0; i < row.size(); i++) {
      int column = i;
      String cell = row.get(i);
      int widest = rows.stream().mapToInt(each -> width(each.get(column))).max().orElseThrow();
      String padding = " ".repeat(widest - width(cell));
      cells.add(
          switch (table.columns().get(i).kind()) {
            case NUMBER -> padding + cell;
            case NAME -> cell + padding;
            case PROSE -> FigureFormat.clipped(cell, LONGEST_PROSE);
          });
    }
    return String.join("  ", cells).stripTrailing();
  }

  private static int width(String text) {
    return text.codePoints().map(each -> Math.max(0, WCWidth.wcwidth(each))).sum();
  }

  private void println(String line) {
    console.println(TextReport.printable(line));
  }
}
