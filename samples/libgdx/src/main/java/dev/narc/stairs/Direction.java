package dev.narc.stairs;

/** A step from one cell to the next. */
enum Direction {
  NORTH(0, 1),
  EAST(1, 0),
  SOUTH(0, -1),
  WEST(-1, 0);

  private final int across;
  private final int up;

  Direction(int across, int up) {
    this.across = across;
    this.up = up;
  }

  Cell from(Cell cell) {
    return new Cell(cell.x() + across, cell.y() + up);
  }
}
