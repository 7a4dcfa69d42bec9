package dev.narc.driver;

import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.script.EngineTask.Order;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.text.Numbers;
import dev.narc.runtime.scenes.PlacedPoint;
import dev.narc.runtime.scenes.PlacedRoute;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Draws points, routes, actors and the listeners' hearing in characters, from above and with y
 * going up. Heights are in the legend.
 */
final class MapDrawing {
  private static final int COLUMNS = 72;
  private static final int MOST_ROWS = 24;
  private static final String POINT_MARKS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final String ACTOR_MARKS = "abcdefghijklmnopqrstuvwxyz";

  private final WorldParts parts;
  private final LevelView level;
  private final List<Entity> listeners;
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
    this.listeners = new ArrayList<>(level.listeners());
    listeners.removeIf(listener -> !listener.hasPosition());
    this.hearing = parts.layout().scripts().hearing();
  }

  static List<String> draw(WorldParts parts) {
    MapDrawing chart = new MapDrawing(parts);
    chart.measure();
    if (chart.left > chart.right) {
      return List.of("nothing has a position yet: try `move player 0 0`, `point` or `route`");
    }
    chart.frame();
    chart.listeners.forEach(chart::drawHearing);
    chart.level.routes().forEach(chart::drawRoute);
    chart.drawActors();
    chart.drawPoints();
    return chart.lines();
  }

  private void measure() {
    for (Entity actor : parts.state().cast().actors().values()) {
      Order order = level.orderOf(actor);
      if (actor.hasPosition()
          && !listeners.contains(actor)
          && (order == null || order.verb() != Order.Verb.ANIMATE)) {
        afoot.add(actor);
        include(actor.x(), actor.y());
      }
    }
    for (PlacedPoint point : level.points()) {
      include(point.position());
      point.seats().forEach(seat -> include(seat.position()));
    }
    level.routes().forEach(route -> route.waypoints().forEach(this::include));
    for (Entity listener : listeners) {
      include(listener.x() - hearing, listener.y() - hearing);
      include(listener.x() + hearing, listener.y() + hearing);
    }
  }

  private void include(Position position) {
    include(position.x(), position.y());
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

  private void drawHearing(Entity listener) {
    for (int row = 0; row < cells.length; row++) {
      for (int column = 0; column < cells[row].length; column++) {
        if (listener.distanceTo(left + column * scale, top - 2 * row * scale, Position.NO_HEIGHT)
            <= hearing) {
          cells[row][column] = '.';
        }
      }
    }
  }

  private void drawRoute(PlacedRoute route) {
    for (int end = 1; end < route.waypoints().size(); end++) {
      Position from = route.waypoints().get(end - 1);
      double across = route.waypoints().get(end).x() - from.x();
      double along = route.waypoints().get(end).y() - from.y();
      char stroke = Math.abs(along) < Math.abs(across) ? '-' : '|';
      for (int i = 1; i < 2 * COLUMNS; i++) {
        plot(from.x() + across * i / (2 * COLUMNS), from.y() + along * i / (2 * COLUMNS), stroke);
      }
    }
    route.waypoints().forEach(waypoint -> plot(waypoint.x(), waypoint.y(), '+'));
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
                + height(actor.position())
                + ", "
                + EntityPrinter.pendingAction(level, actor));
      }
    }
    if (afoot.size() > ACTOR_MARKS.length()) {
      legend.add("* " + (afoot.size() - ACTOR_MARKS.length()) + " more actors");
    }
    listeners.forEach(listener -> plot(listener.x(), listener.y(), '@'));
  }

  private static String height(Position position) {
    return position.hasHeight() ? " at height " + Numbers.print(position.height()) : "";
  }

  private void drawPoints() {
    int count = 0;
    for (PlacedPoint point : level.points()) {
      char mark = count < POINT_MARKS.length() ? POINT_MARKS.charAt(count) : '#';
      plot(point.position().x(), point.position().y(), mark);
      point.seats().forEach(seat -> plot(seat.position().x(), seat.position().y(), mark));
      if (count < POINT_MARKS.length()) {
        String who =
            point.members().isEmpty() ? "empty" : "with " + PointExplainer.occupants(point);
        String heard = point.visit() == PlacedPoint.Visit.NONE ? "" : "; in hearing";
        legend.add(
            count,
            mark
                + " "
                + point.name()
                + ": "
                + point.kind()
                + height(point.position())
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
    for (Entity listener : listeners) {
      lines.add(
          "@ "
              + listener.name()
              + " at "
              + PointExplainer.position(listener.position())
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
