package dev.narc.cli.simulate;

import static java.util.Objects.requireNonNull;

import dev.narc.runtime.core.text.Numbers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Draws which branch leads to which, as a log of commits is drawn: a row for each branch, below all
 * that lead to it, and a lane for each that has more to lead to. So no label can cover another,
 * however large the story is.
 */
final class StoryMap {
  private static final int MOST_ROWS = 500;
  private static final int LONGEST_ID = 30;
  private static final double ROW = 22;
  private static final double WIDEST_LANE = 16;
  private static final double ALL_LANES = 280;
  private static final double LABELS = 230;
  private static final double TIMES = 220;
  private static final double WIDTH = 960;

  private final Forecast forecast;
  private final HtmlWriter html;
  private final Map<String, Forecast.Beat> beats = new HashMap<>();
  private final Map<String, List<Forecast.Beat>> followers = new HashMap<>();
  private final Map<String, Integer> rows = new LinkedHashMap<>();
  private final Map<String, Integer> lanes = new HashMap<>();
  private double laneWidth;
  private double labelsAt;

  StoryMap(Forecast forecast, HtmlWriter html) {
    this.forecast = forecast;
    this.html = html;
    forecast.story().forEach(beat -> beats.put(beat.id(), beat));
    for (Forecast.Beat beat : forecast.story()) {
      leadingTo(beat)
          .forEach(id -> followers.computeIfAbsent(id, unused -> new ArrayList<>()).add(beat));
    }
  }

  private List<String> leadingTo(Forecast.Beat beat) {
    return beat.follows().stream().filter(beats::containsKey).toList();
  }

  private List<Forecast.Beat> followersOf(String id) {
    return followers.getOrDefault(id, List.of());
  }

  void draw() {
    List<Forecast.Beat> linked =
        forecast.story().stream()
            .filter(each -> !leadingTo(each).isEmpty() || followers.containsKey(each.id()))
            .toList();
    if (linked.isEmpty()) {
      return;
    }
    assignRows(linked);
    int laneCount = assignLanes();
    laneWidth = Math.min(WIDEST_LANE, ALL_LANES / laneCount);
    labelsAt = 20 + laneWidth * laneCount;
    html.section(
        "Which leads to which",
        "A line runs down from a branch to each that asks to have seen it, or follows it up. A bar ends when the branch is typically first heard."
            + (rows.size() < linked.size() ? " Only the first " + MOST_ROWS + " are drawn." : ""));
    html.legend("fresh", "heard in every playthrough", "stale", "in some", "unwelcome", "in none");
    html.open(
        "svg",
        "viewBox",
        "0 0 960 " + Numbers.print(ROW * rows.size()),
        "class",
        "story",
        "role",
        "img",
        "aria-label",
        "Which branch leads to which");
    rows.keySet().forEach(this::drawLinksTo);
    rows.keySet().forEach(this::drawRow);
    html.close().close();
  }

  /**
   * Keeps a chain together, by taking next whatever the last row has made ready. A circle is
   * entered anywhere.
   */
  private void assignRows(List<Forecast.Beat> linked) {
    Deque<Forecast.Beat> ready = new ArrayDeque<>();
    linked.stream().filter(each -> leadingTo(each).isEmpty()).forEach(ready::add);
    ready.addAll(linked);
    while (!ready.isEmpty() && rows.size() < MOST_ROWS) {
      String id = ready.pop().id();
      if (rows.putIfAbsent(id, rows.size()) == null) {
        List<Forecast.Beat> next = new ArrayList<>(followersOf(id));
        next.removeIf(each -> !rows.keySet().containsAll(leadingTo(each)));
        // Those that lead nowhere come first, and so hold no lane for long.
        next.sort(Comparator.comparing(each -> followers.containsKey(each.id())));
        for (int i = next.size() - 1; i >= 0; i--) {
          ready.push(next.get(i));
        }
      }
    }
  }

  /** Gives each row the first lane that no line passes through, and returns how many there are. */
  private int assignLanes() {
    List<Integer> busyUntil = new ArrayList<>();
    rows.forEach(
        (id, row) -> {
          int lane =
              IntStream.range(0, busyUntil.size())
                  .filter(each -> busyUntil.get(each) <= row)
                  .findFirst()
                  .orElse(busyUntil.size());
          if (lane == busyUntil.size()) {
            busyUntil.add(row);
          }
          busyUntil.set(
              lane,
              followersOf(id).stream()
                  .mapToInt(each -> rows.getOrDefault(each.id(), row))
                  .reduce(row, Math::max));
          lanes.put(id, lane);
        });
    return busyUntil.size();
  }

  private void drawLinksTo(String id) {
    for (String from : leadingTo(requireNonNull(beats.get(id)))) {
      if (rows.containsKey(from)) {
        boolean goesBack = y(from) > y(id);
        String path =
            goesBack
                ? "M"
                    + point(x(from), y(from))
                    + "Q"
                    + point(Math.max(x(from), x(id)) + WIDEST_LANE, (y(from) + y(id)) / 2)
                : "M"
                    + point(x(from), y(from))
                    + "V"
                    + Numbers.print(y(id) - ROW / 2)
                    + "Q"
                    + point(x(from), y(id));
        html.open(
            "path",
            "d",
            path + " " + point(x(id), y(id)),
            "class",
            goesBack ? "link back" : "link");
        html.leaf("title", from + " leads to " + id).close();
      }
    }
  }

  private void drawRow(String id) {
    Forecast.Beat beat = requireNonNull(beats.get(id));
    Forecast.Moment median = beat.median();
    String colour =
        beat.runs() == forecast.runs() ? "fresh" : beat.runs() > 0 ? "stale" : "unwelcome";
    html.open("g")
        .leaf(
            "title",
            id
                + ", at "
                + beat.file()
                + ":"
                + beat.line()
                + (beat.follows().isEmpty() ? "" : ", after " + FigureFormat.some(beat.follows())));
    html.leaf("circle", "", "cx", x(id), "cy", y(id), "r", 4.5, "class", colour);
    html.leaf(
        "text", FigureFormat.clipped(id, LONGEST_ID), "x", labelsAt, "y", y(id) + 4, "class", "id");
    html.leaf(
        "text",
        median == null
            ? "never heard"
            : FigureFormat.clipped(ForecastWording.when(median), LONGEST_ID),
        "x",
        labelsAt + LABELS,
        "y",
        y(id) + 4);
    if (median != null) {
      double start = labelsAt + LABELS + TIMES;
      double length = Math.max(1, (WIDTH - start) * median.seconds() / (forecast.hours() * 3600));
      html.leaf(
          "rect", "", "x", start, "y", y(id) - 4, "width", length, "height", 8, "class", colour);
    }
    html.close();
  }

  private double x(String id) {
    return 8 + laneWidth * requireNonNull(lanes.get(id));
  }

  private double y(String id) {
    return ROW * (requireNonNull(rows.get(id)) + 0.5);
  }

  private static String point(double x, double y) {
    return Numbers.print(x) + "," + Numbers.print(y);
  }
}
