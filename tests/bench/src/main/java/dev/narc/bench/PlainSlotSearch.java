package dev.narc.bench;

import static java.util.stream.Collectors.groupingBy;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Finds the nearest free slot in the {@link CityWorkload} as a game's programmer would: in flat
 * arrays, with tags as bits, and with no square roots.
 */
final class PlainSlotSearch {
  static final int COOK = 1;
  static final int GROOM = 2;
  static final int JUDGE = 4;
  private static final double REACH = 20;

  private final double[] pointX;
  private final double[] pointY;

  /** For each point, the tags for which it has a free slot. */
  private final int[] wanted;

  /** The points in each square of the city. A square is as wide as the reach. */
  private final int[][] cells;

  private final int columns;

  PlainSlotSearch(CityWorkload city) {
    this.pointX = city.pointX;
    this.pointY = city.pointY;
    this.wanted = new int[pointX.length];
    Arrays.fill(wanted, JUDGE);
    this.columns = (int) (city.side / REACH) + 1;
    this.cells = new int[columns * columns][0];
    IntStream.range(0, pointX.length)
        .boxed()
        .collect(groupingBy(point -> columns * cellOf(pointY[point]) + cellOf(pointX[point])))
        .forEach((cell, points) -> cells[cell] = points.stream().mapToInt(each -> each).toArray());
  }

  /** Looks at every point, and returns the nearest in reach with a slot for the tags, or -1. */
  int byScan(double x, double y, int tags) {
    int nearest = -1;
    for (int point = 0; point < wanted.length; point++) {
      nearest = nearer(point, nearest, x, y, tags);
    }
    return nearest;
  }

  /** Finds the same as {@link #byScan}, from the nine squares around the position. */
  int byGrid(double x, double y, int tags) {
    int nearest = -1;
    int left = cellOf(x - REACH);
    int right = cellOf(x + REACH);
    for (int row = cellOf(y - REACH), last = cellOf(y + REACH); row <= last; row++) {
      for (int column = left; column <= right; column++) {
        for (int point : cells[columns * row + column]) {
          nearest = nearer(point, nearest, x, y, tags);
        }
      }
    }
    return nearest;
  }

  private int nearer(int point, int nearest, double x, double y, int tags) {
    return (wanted[point] & tags) != 0
            && squared(point, x, y) < (nearest < 0 ? REACH * REACH : squared(nearest, x, y))
        ? point
        : nearest;
  }

  private double squared(int point, double x, double y) {
    double across = x - pointX[point];
    double along = y - pointY[point];
    return across * across + along * along;
  }

  private int cellOf(double coordinate) {
    return Math.max(0, Math.min(columns - 1, (int) (coordinate * (1 / REACH))));
  }
}
