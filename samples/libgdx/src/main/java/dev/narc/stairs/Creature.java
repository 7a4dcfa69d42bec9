package dev.narc.stairs;

/**
 * A member of the squad or a monster. It is always in one cell, and only seems to slide between
 * cells.
 */
final class Creature {
  private static final int STEP = 160;
  private static final int LUNGE = 220;
  private static final int SWING = 1100;
  private static final int FLINCH = 200;

  final CreatureKind kind;
  private int health;
  private Cell cell;
  private Cell left;
  private Cell struck;

  // The milliseconds that are left of each animation.
  private int stepping;
  private int swinging;
  private int flinching;

  Creature(CreatureKind kind, Cell cell) {
    this.kind = kind;
    this.health = kind.health;
    this.cell = cell;
    this.left = cell;
    this.struck = cell;
  }

  Cell cell() {
    return cell;
  }

  int health() {
    return health;
  }

  boolean isUp() {
    return health > 0;
  }

  boolean isReady() {
    return isUp() && stepping == 0;
  }

  boolean canStrike() {
    return swinging == 0;
  }

  boolean isFlinching() {
    return flinching > 0;
  }

  void advance(int millis) {
    stepping = Math.max(0, stepping - millis);
    swinging = Math.max(0, swinging - millis);
    flinching = Math.max(0, flinching - millis);
  }

  void stepTo(Cell next) {
    left = cell;
    cell = next;
    stepping = STEP;
  }

  void appearAt(Cell start) {
    cell = start;
    stepping = 0;
    swinging = 0;
  }

  /**
   * Stands still for as long as a step takes, so that one tap on a door does not also walk through
   * it.
   */
  void pause() {
    stepTo(cell);
  }

  void strike(Creature victim, int amount) {
    swinging = SWING;
    struck = victim.cell;
    victim.health = Math.max(0, victim.health - amount);
    victim.flinching = FLINCH;
  }

  void heal(int amount) {
    health = Math.min(kind.health, health + amount);
  }

  float x() {
    return shown(cell.x(), left.x(), struck.x());
  }

  float y() {
    return shown(cell.y(), left.y(), struck.y());
  }

  private float shown(int here, int before, int target) {
    float lunge = 0.4f * Math.max(0, swinging - (SWING - LUNGE)) / LUNGE;
    return here + (before - here) * (float) stepping / STEP + (target - here) * lunge;
  }
}
