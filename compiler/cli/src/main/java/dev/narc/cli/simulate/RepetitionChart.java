package dev.narc.cli.simulate;

import java.util.List;

/** Draws a bar for each stretch of a playthrough: the new lines in it, under the repeats. */
record RepetitionChart(List<Forecast.Period> periods, HtmlWriter html) {
  private static final double LEFT = 44;
  private static final double TOP = 22;
  private static final double WIDTH = 880;
  private static final double HEIGHT = 180;
  private static final int BARS_TO_A_LABEL = 4;

  void draw() {
    double most = periods.stream().mapToDouble(Forecast.Period::heard).max().orElse(0);
    if (most == 0) {
      return;
    }
    html.section(
        "Repetition over time",
        "The lines heard in each "
            + FigureFormat.time(periods.get(0).until())
            + ", and the share of them"
            + " that the player has heard before.");
    html.legend("fresh", "new to the player", "stale", "heard before");
    html.open("svg", "viewBox", "0 0 960 230", "role", "img", "aria-label", "Repetition over time");
    for (double share : new double[] {0, 0.5, 1}) {
      double y = TOP + HEIGHT * (1 - share);
      html.leaf("line", "", "x1", LEFT, "x2", LEFT + WIDTH, "y1", y, "y2", y, "class", "rule");
      html.leaf(
          "text", FigureFormat.number(most * share), "x", LEFT - 8, "y", y + 4, "class", "end");
    }
    for (int i = 0; i < periods.size(); i++) {
      bar(i, HEIGHT / most);
    }
    html.close().close();
  }

  private void bar(int index, double scale) {
    Forecast.Period period = periods.get(index);
    double step = WIDTH / periods.size();
    double x = LEFT + index * step;
    double top = TOP + HEIGHT - period.heard() * scale;
    double stale = period.repeats() * scale;
    box(x + 2, top, step - 4, stale, "stale");
    box(x + 2, top + stale, step - 4, period.heard() * scale - stale, "fresh");
    if (period.heard() > 0) {
      String share = FigureFormat.share(period.repeats(), period.heard());
      html.leaf("text", share, "x", x + step / 2, "y", top - 5, "class", "middle small");
    }
    if ((index + 1) % BARS_TO_A_LABEL == 0) {
      String time = FigureFormat.time(period.until());
      html.leaf("text", time, "x", x + step, "y", TOP + HEIGHT + 20, "class", "middle");
    }
  }

  private void box(double x, double y, double width, double height, String style) {
    html.leaf(
        "rect", "", "x", x, "y", y, "width", width, "height", Math.max(0, height), "class", style);
  }
}
