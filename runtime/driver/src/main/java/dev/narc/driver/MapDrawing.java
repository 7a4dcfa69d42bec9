package dev.narc.driver;

import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.script.EngineTask.Order;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.text.Numbers;
import dev.narc.runtime.scenes.PlacedPoint;
import dev.narc.runtime.scenes.PlacedRoute;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Draws points, routes, actors and the player's hearing in characters, with y going up. */
final class MapDrawing {
  private static final int COLUMNS = 72;
  private static final int MOST_ROWS = 24;
  private static final String POINT_MARKS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final String ACTOR_MARKS = "abcdefghijklmnopqrstuvwxyz";

  private final WorldParts parts;
  private final LevelView level;
  private final Entity player;
  private final double hearing;
  private final List<Entity> afoot = new ArrayList<>();
  private final List<String> legend = new ArrayList<>();
  private double left = Double.POSITIVE_INFINITY;
  private double right = Double.NEGATIVE_INFINITY;
  private double bottom = Double.POSITIVE_INFINITY;
  private double top = Double.NEGATIVE_INFINITY;

  /** The metres in a column. A row has twice as many, since characters are that tall. */
  private double scale = 1;

  private char[][] cells = new char[0][];

  private MapDrawing(WorldParts parts) {
    this.parts = parts;
    this.level = new LevelView(parts);
    this.player = parts.state().cast().player();
    this.hearing = parts.layout().scripts().hearing();
  }

  static List<String> draw(WorldParts parts) {
    MapDrawing chart = new MapDrawing(parts);
    chart.measure();
    if (chart.left > chart.right) {
      return List.of("nothing has a position yet: try `move player 0 0`, `point` or `route`");
    }
    chart.frame();
    chart.drawHearing();
    chart.level.routes().forEach(chart::drawRoute);
    chart.drawActors();
    chart.drawPoints();
    return chart.lines();
  }

  private void measure() {
    for (Entity actor : parts.state().cast().actors().values()) {
      Order order = level.orderOf(actor);
      if (actor.hasPosition()
          && actor != player
          && (order == null || order.verb() != Order.Verb.ANIMATE)) {
        afoot.add(actor);
        include(actor.x(), actor.y());
      }
    }
    level.points().forEach(point -> include(point.x(), point.y()));
    for (PlacedRoute route : level.routes()) {
      for (int i = 0; i < route.waypoints(); i++) {
        include(route.x(i), route.y(i));
      }
    }
    if (player.hasPosition()) {
      include(player.x() - hearing, player.y() - hearing);
      include(player.x() + hearing, player.y() + hearing);
    }
  }

  private void include(double x, double y) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(bottom, y);
    top = Math.max(top, y);
  }

  /** Picks a round scale at which all fits. */
  private void frame() {
    double needed =
        Math.max((right - left) / (COLUMNS - 1), (top - bottom) / (2 * (MOST_ROWS - 1)));
    double[] steps = {2, 1.25, 2, 2};
    for (int step = 0; scale < needed; step++) {
      scale *= steps[step % steps.length];
    }
    cells = new char[Math.min(MOST_ROWS, row(bottom) + 1)][Math.min(COLUMNS, column(right) + 1)];
    for (char[] row : cells) {
      Arrays.fill(row, ' ');
    }
  }

  private void drawHearing() {
    for (int row = 0; row < cells.length; row++) {
      for (int column = 0; column < cells[row].length; column++) {
        if (player.distanceTo(left + column * scale, top - 2 * row * scale) <= hearing) {
          cells[row][column] = '.';
        }
      }
    }
  }

  private void drawRoute(PlacedRoute route) {

    for (int end = 1; end < route.waypoints(); end++) {
      double across = route.x(end) - route.x(end - 1);
      double along = route.y(end) - route.y(end - 1);
      char stroke = Math.abs(along) < Math.abs(across) ? '-' : '|';
      for (int i = 1; i < 2 * COLUMNS; i++) {
        plot(
            route.x(end - 1) + across * i / (2 * COLUMNS),
            route.y(end - 1) + along * i / (2 * COLUMNS),
            stroke);
      }
    }
    for (int i = 0; i < route.waypoints(); i++) {
      plot(route.x(i), route.y(i), '+');
    }
  }

  private void drawActors() {
    for (int i = 0; i < afoot.size(); i++) {
      Entity actor = afoot.get(i);
      plot(actor.x(), actor.y(), i < ACTOR_MARKS.length() ? ACTOR_MARKS.charAt(i) : '*');
      if (i < ACTOR_MARKS.length()) {
        legend.add(
            ACTOR_MARKS.charAt(i)
                + " "
                + actor.name()
                + ", "
                + EntityPrinter.pendingAction(level, actor));
      }
    }
    if (afoot.size() > ACTOR_MARKS.length()) {
      legend.add("* " + (afoot.size() - ACTOR_MARKS.length()) + " more actors");
    }
    if (player.hasPosition()) {
      plot(player.x(), player.y(), '@');
    }
  }

  private void drawPoints() {
    int count = 0;
    for (PlacedPoint point : level.points()) {
      plot(point.x(), point.y(), count < POINT_MARKS.length() ? POINT_MARKS.charAt(count) : '#');
      if (count < POINT_MARKS.length()) {
        String who =
            point.members().isEmpty() ? "empty" : "with " + PointExplainer.occupants(point);
        String heard = point.visit() == PlacedPoint.Visit.NONE ? "" : "; in hearing";
        legend.add(
            count,
            POINT_MARKS.charAt(count)
                + " "
                + point.name()
                + ": "
                + point.kind()
                + ", "
                + who
                + heard);
      }
      count++;
    }
    if (count > POINT_MARKS.length()) {
      legend.add(POINT_MARKS.length(), "# " + (count - POINT_MARKS.length()) + " more points");
    }
  }

  private List<String> lines() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "map from "
            + PointExplainer.position(left, bottom)
            + " to "
            + PointExplainer.position(right, top)
            + "; a column is "
            + Numbers.print(scale)
            + " m");
    for (char[] row : cells) {
      lines.add(" " + new String(row) + " ");
    }
    if (player.hasPosition()) {
      lines.add(
          "@ player at "
              + PointExplainer.position(player.x(), player.y())
              + ", who hears as far as the dots");
    }
    lines.addAll(legend);
    return lines;
  }

  private void plot(double x, double y, char mark) {
    char[] row = cells[Math.min(cells.length - 1, row(y))];
    row[Math.min(row.length - 1, column(x))] = mark;
  }

  private int column(double x) {
    return (int) Math.max(0, Math.min(COLUMNS, (x - left) / scale + 0.5));
  }

  private int row(double y) {
    return (int) Math.max(0, Math.min(MOST_ROWS, (top - y) / (2 * scale) + 0.5));
  }
}
