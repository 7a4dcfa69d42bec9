package dev.narc.stairs;

/** A square of the floor, counted from the bottom left. */
record Cell(int x, int y) {
  int stepsTo(Cell other) {
    return Math.abs(x - other.x) + Math.abs(y - other.y);
  }
}
