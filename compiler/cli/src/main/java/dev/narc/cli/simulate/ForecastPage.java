package dev.narc.cli.simulate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Lays a forecast out as one HTML page, which has no script and fetches nothing. */
public final class ForecastPage {
  private static final String TITLE = "What a player hears in ";
  private static final String POLICY = "default-src 'none'; style-src 'unsafe-inline'";
  private static final int ROWS = 8;

  /** If more lines than this were never heard, they are folded away by file. */
  private static final int UNFOLDED = 40;

  private final HtmlWriter html = new HtmlWriter();
  private final Forecast forecast;
  private final ForecastWording wording;

  private ForecastPage(Forecast forecast) {
    this.forecast = forecast;
    this.wording = new ForecastWording(forecast);
  }

  public static String of(String project, Forecast forecast) {
    return new ForecastPage(forecast).write(TITLE + project);
  }

  /** Whether a file that starts with these bytes is a page that this class wrote. */
  public static boolean wrote(byte[] beginning) {
    String text = new String(beginning, UTF_8);
    return text.startsWith("<!DOCTYPE html>") && text.contains(POLICY + "\"><title>" + TITLE);
  }

  private String write(String title) {
    html.open("html", "lang", "en").open("head").lone("meta", "charset", "utf-8");
    html.lone("meta", "name", "viewport", "content", "width=device-width, initial-scale=1");
    html.lone("meta", "http-equiv", "Content-Security-Policy", "content", POLICY);
    html.leaf("title", title).style("page.css").close().open("body");
    html.leaf("h1", title).leaf("p", wording.extent(), "class", "note");
    headlines();
    if (wording.isOfPlaytests()) {
      list(
          "Warnings", "These figures are not just what the testers heard.", forecast.assumptions());
      list("Problems", "The game ran into these.", forecast.problems());
    } else {
      list("Problems", "The scenario ran into these.", forecast.problems());
      list(
          "What was assumed",
          "The figures are only as true as this. A scenario file can say what your game does.",
          forecast.assumptions());
    }
    new StoryMap(forecast, html).draw();
    section(wording.firstHeard());
    section(wording.branchesNeverHeard());
    section(wording.additions());
    new RepetitionChart(forecast.timeline(), html).draw();
    new HeatMap(forecast, html).draw();
    new SocialGraph(forecast.socialGraph(), html).draw();
    section(wording.gaps());
    section(wording.mostHeard());

    section(wording.topics());
    neverHeard(wording.neverHeard());
    return html.close().close().toString();
  }

  private void headlines() {
    html.open("div", "class", "headlines");
    for (ForecastWording.Headline each : wording.headlines()) {
      html.open("div").leaf("h3", each.label()).leaf("b", each.figure());
      html.leaf("p", each.detail()).close();
    }
    html.close();
  }

  private void list(String title, String note, List<String> sentences) {
    if (!sentences.isEmpty()) {
      html.section(title, note).open("ul");
      sentences.forEach(sentence -> html.leaf("li", sentence));
      html.close().close();
    }
  }

  private void section(ForecastTable table) {
    List<List<String>> rows = table.rows();
    if (!rows.isEmpty()) {
      html.section(table.title(), table.note());
      table(table, rows.subList(0, Math.min(ROWS, rows.size())));
      if (rows.size() > ROWS) {
        fold(
            FigureFormat.number(rows.size() - ROWS) + " more",
            table,
            rows.subList(ROWS, rows.size()));
      }
      html.close();
    }
  }

  private void neverHeard(ForecastTable table) {
    if (table.rows().size() <= UNFOLDED) {
      section(table);
      return;
    }
    Map<String, List<List<String>>> files = new LinkedHashMap<>();
    for (int i = 0; i < table.rows().size(); i++) {
      files
          .computeIfAbsent(forecast.neverHeard().get(i).file(), unused -> new ArrayList<>())
          .add(table.rows().get(i));
    }
    List<String> names = new ArrayList<>(files.keySet());
    names.sort(Comparator.comparingInt(name -> -files.getOrDefault(name, List.of()).size()));
    html.section(table.title(), table.note());
    for (int i = 0; i < names.size(); i++) {
      if (i == ROWS) {
        html.open("details").leaf("summary", FigureFormat.count(names.size() - ROWS, "more file"));
      }
      List<List<String>> rows = files.getOrDefault(names.get(i), List.of());
      fold(names.get(i) + ": " + FigureFormat.count(rows.size(), "line"), table, rows);
    }
    if (names.size() > ROWS) {
      html.close();
    }
    html.close();
  }

  private void fold(String label, ForecastTable table, List<List<String>> rows) {
    html.open("details").leaf("summary", label);
    table(table, rows);
    html.close();
  }

  private void table(ForecastTable table, List<List<String>> rows) {
    html.open("table", "class", "list").open("tr");
    table.columns().forEach(column -> html.leaf("th", column.heading(), "class", style(column)));
    html.close();
    for (List<String> row : rows) {
      html.open("tr");
      for (int i = 0; i < row.size(); i++) {
        html.leaf("td", row.get(i), "class", style(table.columns().get(i)));
      }
      html.close();
    }
    html.close();
  }

  private static String style(ForecastTable.Column column) {
    return column.kind().name().toLowerCase(Locale.ROOT);
  }
}
