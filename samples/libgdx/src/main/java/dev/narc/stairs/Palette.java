package dev.narc.stairs;

import com.badlogic.gdx.graphics.Color;

/** The colours in which the game is drawn. */
final class Palette {
  static final Color DARK = Color.valueOf("14121c");
  static final Color ROCK = Color.valueOf("191622");
  static final Color PANEL = Color.valueOf("1e1b2a");
  static final Color GROUND = Color.valueOf("2e2a3a");
  static final Color FLAGSTONE = Color.valueOf("342f41");
  static final Color WALL = Color.valueOf("625b78");
  static final Color WALL_FACE = Color.valueOf("474059");
  static final Color WOOD = Color.valueOf("a8703f");
  static final Color OLD_WOOD = Color.valueOf("634229");
  static final Color GOLD = Color.valueOf("f2cc60");
  static final Color BLOOD = Color.valueOf("e05555");
  static final Color BRIGHT = Color.valueOf("f5f0e6");
  static final Color FAINT = Color.valueOf("938ca6");

  private Palette() {}

  static Color of(CreatureKind kind) {
    return Color.valueOf(
        switch (kind) {
          case BOSS -> "f2cc60";
          case BRANN -> "f0925a";
          case YSOLDE -> "7fbef0";
          case PIP -> "97dd8b";
          case SKELETON -> "ddd8c8";
          case SPIDER -> "b078d8";
          case OGRE -> "7f9450";
        });
  }
}
