package dev.narc.stairs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** One level of the dungeon, and how much of it has been seen. */
final class Floor {
  enum Tile {
    WALL,
    GROUND,
    DOOR,
    OPEN_DOOR,
    CHEST,
    OPEN_CHEST,
    STAIRS;

    boolean isPassable() {
      return this == GROUND || this == OPEN_DOOR || this == STAIRS;
    }
  }

  /** The map. The squad starts at each {@code @}, and an {@code m} is a monster. */
  private static final List<String> PLAN =
      """
      #############################
      #......#.....c#.....#.......#
      #.@....#......#.....+...m...#
      #.@@...+......+..m..#.......#
      #.@....#......#.....#.#...#c#
      #......#......#...m.#.......#
      ####+######+#########...m...#
      #......#......#.....####+####
      #..m...#..#...#..>..#.......#
      #......+....m.#.....+.......#
      #c.....#c.#...#.....#......c#
      #############################
      """
          .lines()
          .toList();

  static final int COLUMNS = PLAN.get(0).length();
  static final int ROWS = PLAN.size();

  final List<Cell> starts = new ArrayList<>();
  final List<Cell> lairs = new ArrayList<>();
  private final Map<Cell, Tile> tiles = new HashMap<>();
  private final Set<Cell> seen = new HashSet<>();

  /** Lays out the floor at a depth, as one of four mirror images of the plan. */
  Floor(int depth) {
    for (int row = 0; row < ROWS; row++) {
      for (int column = 0; column < COLUMNS; column++) {
        int x = depth % 2 == 1 ? column : COLUMNS - 1 - column;
        int y = depth % 4 < 2 ? ROWS - 1 - row : row;
        lay(new Cell(x, y), PLAN.get(row).charAt(column));
      }
    }
    reveal(starts.get(0));
  }

  private void lay(Cell cell, char mark) {
    tiles.put(
        cell,
        switch (mark) {
          case '#' -> Tile.WALL;
          case '+' -> Tile.DOOR;
          case 'c' -> Tile.CHEST;
          case '>' -> Tile.STAIRS;
          default -> Tile.GROUND;
        });
    if (mark == '@') {
      starts.add(cell);
    } else if (mark == 'm') {
      lairs.add(cell);
    }
  }

  Tile at(Cell cell) {
    return tiles.getOrDefault(cell, Tile.WALL);
  }

  boolean isSeen(Cell cell) {
    return seen.contains(cell);
  }

  void openChest(Cell cell) {
    tiles.put(cell, Tile.OPEN_CHEST);
  }

  void openDoor(Cell cell) {
    tiles.put(cell, Tile.OPEN_DOOR);
    seen.remove(cell);
    reveal(cell);
  }

  /** Marks as seen all that light reaches from a cell. Light stops at walls and shut doors. */
  private void reveal(Cell cell) {
    if (seen.add(cell) && at(cell) != Tile.WALL && at(cell) != Tile.DOOR) {
      for (int x = cell.x() - 1; x <= cell.x() + 1; x++) {
        for (int y = cell.y() - 1; y <= cell.y() + 1; y++) {
          reveal(new Cell(x, y));
        }
      }
    }
  }

  /** Returns the first step of the shortest walk to any goal, which itself need not be passable. */
  Optional<Direction> directionTo(Predicate<Cell> isGoal, Cell from, Predicate<Cell> isFree) {
    Map<Cell, Direction> firstSteps = new HashMap<>();
    Deque<Cell> frontier = new ArrayDeque<>(List.of(from));
    while (!frontier.isEmpty()) {
      Cell cell = frontier.remove();
      for (Direction direction : Direction.values()) {
        Cell next = direction.from(cell);
        Direction first = firstSteps.getOrDefault(cell, direction);
        if (isGoal.test(next)) {
          return Optional.of(first);
        }
        boolean isOpen = !next.equals(from) && at(next).isPassable() && isFree.test(next);
        if (isOpen && firstSteps.putIfAbsent(next, first) == null) {
          frontier.add(next);
        }
      }
    }
    return Optional.empty();
  }
}
