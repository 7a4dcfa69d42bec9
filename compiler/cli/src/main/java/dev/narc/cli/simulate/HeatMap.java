package dev.narc.cli.simulate;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Draws how often each topic repeats, in one grid by the speakers' tags and in another by their
 * names.
 */
record HeatMap(Forecast forecast, HtmlWriter html) {
  private static final int MOST_ROWS = 20;
  private static final int MOST_COLUMNS = 24;
  private static final int SHADES = 5;

  /**
   * A square needs this many lines, in all the playthroughs together, or its share is mostly luck.
   */
  private static final int ENOUGH = 10;

  private record Column(String group, String tag) {}

  void draw() {
    Map<Boolean, List<Forecast.Cell>> byName =
        forecast.heatMap().stream()
            .filter(cell -> cell.rates().heard() + cell.rates().nothingFits() > 0)
            .collect(Collectors.partitioningBy(cell -> cell.group().equals(Forecast.Cell.SPEAKER)));
    if (forecast.total().heard() == 0) {
      return;
    }
    html.section(
        "Who runs out of things to say",
        "Of the lines that each kind of speaker says, the percentage that are repeats. Point at a"
            + " square for its counts.");
    html.legend(
        "heat0",
        "fresh",
        "heat2",
        "half repeats",
        "heat4",
        "worn out",
        "mute",
        "mostly nothing to say",
        "blank",
        "too rare to tell");
    grid(byName.getOrDefault(false, List.of()));
    grid(byName.getOrDefault(true, List.of()));
    html.close();
  }

  private void grid(List<Forecast.Cell> cells) {
    if (cells.stream().allMatch(cell -> cell.rates().heard() == 0)) {
      return;
    }
    List<String> topics = busiest(cells, Forecast.Cell::topic);
    List<Column> all = busiest(cells, cell -> new Column(cell.group(), cell.tag()));
    List<Column> columns =
        all.stream()
            .limit(MOST_COLUMNS)
            .sorted(
                Comparator.comparing((Column each) -> each.group.equals(Forecast.Cell.LOOSE))
                    .thenComparing(Column::group)
                    .thenComparing(Column::tag))
            .toList();
    html.open("div", "class", "wide").open("table", "class", "heat");
    headings(columns);
    topics.stream().limit(MOST_ROWS).forEach(topic -> row(topic, columns, cells));
    html.close().close();
    if (topics.size() > MOST_ROWS || all.size() > MOST_COLUMNS) {
      html.leaf("p", "Only the busiest are shown. The JSON has them all.", "class", "note");
    }
  }

  private static <K> List<K> busiest(List<Forecast.Cell> cells, Function<Forecast.Cell, K> key) {
    Map<K, Double> traffic = new LinkedHashMap<>();
    cells.forEach(cell -> traffic.merge(key.apply(cell), cell.rates().heard(), Double::sum));
    return traffic.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private void headings(List<Column> columns) {
    Map<String, Integer> groups = new LinkedHashMap<>();
    columns.forEach(column -> groups.merge(column.group, 1, Integer::sum));
    html.open("tr").leaf("th", "");
    groups.forEach((group, size) -> html.leaf("th", group, "colspan", size, "class", "group"));
    html.close().open("tr").leaf("th", "");
    columns.forEach(column -> html.open("th", "class", "tag").leaf("span", column.tag).close());
    html.close();
  }

  private void row(String topic, List<Column> columns, List<Forecast.Cell> cells) {
    Map<Column, Forecast.Rates> own = new HashMap<>();
    cells.stream()
        .filter(cell -> cell.topic().equals(topic))
        .forEach(cell -> own.put(new Column(cell.group(), cell.tag()), cell.rates()));
    html.open("tr").leaf("th", topic, "scope", "row");
    columns.forEach(column -> square(topic + ", " + column.tag, own.get(column)));
    html.close();
  }

  private void square(String label, Forecast.@Nullable Rates rates) {
    if (rates == null) {
      html.leaf("td", "", "class", "blank");
      return;
    }
    String counts =
        (label + ": " + FigureFormat.count(rates.heard(), "line") + " heard, ")
            + (FigureFormat.count(rates.repeats(), "repeat") + "; nothing to say ")
            + (FigureFormat.count(rates.nothingFits(), "time")
                + " in "
                + FigureFormat.number(rates.asked()));
    boolean rare = Math.round(rates.heard() * forecast.runs()) < ENOUGH;
    double share = rare ? 0 : rates.repeats() / rates.heard();
    String shade = rare ? "blank" : "heat" + Math.min(SHADES - 1, (int) (share * SHADES));
    html.leaf(
        "td",
        rare ? "" : Long.toString(Math.round(100 * share)),
        "class",
        shade + (2 * rates.nothingFits() > rates.asked() ? " mute" : ""),
        "title",
        counts);
  }
}
