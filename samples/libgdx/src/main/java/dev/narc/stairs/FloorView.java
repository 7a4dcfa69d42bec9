package dev.narc.stairs;

import com.badlogic.gdx.graphics.Color;
import java.util.Comparator;
import java.util.stream.Stream;

/** Draws what has been seen of the floor, and who is on it. */
record FloorView(Canvas canvas, DungeonCrawl crawl) {
  private static final int TILE = 32;
  private static final int LEFT = (Canvas.WIDTH - TILE * Floor.COLUMNS) / 2;
  private static final int BOTTOM = Canvas.HEIGHT - 44 - TILE * Floor.ROWS;

  void draw() {
    for (int x = 0; x < Floor.COLUMNS; x++) {
      for (int y = 0; y < Floor.ROWS; y++) {
        if (crawl.floor().isSeen(new Cell(x, y))) {
          tile(new Cell(x, y));
        } else {
          canvas.box(Palette.ROCK, LEFT + TILE * x + 1, BOTTOM + TILE * y + 1, TILE - 2, TILE - 2);
        }
      }
    }
    Stream.concat(crawl.squad().stream(), crawl.foes().stream())
        .sorted(Comparator.comparing(Creature::isUp).thenComparing(creature -> -creature.y()))
        .forEach(this::creature);
    crawl.squad().stream().filter(crawl.dialogue().subtitles()::isSpeaking).forEach(this::bubble);
  }

  private void tile(Cell cell) {
    float x = LEFT + TILE * cell.x();
    float y = BOTTOM + TILE * cell.y();
    canvas.box(Palette.GROUND, x, y, TILE, TILE);
    canvas.box(Palette.FLAGSTONE, x + 1, y + 1, TILE - 2, TILE - 2);
    switch (crawl.floor().at(cell)) {
      case GROUND -> {}
      case WALL -> {
        canvas.box(Palette.WALL, x, y, TILE, TILE);
        if (crawl.floor().at(Direction.SOUTH.from(cell)) != Floor.Tile.WALL) {
          canvas.box(Palette.WALL_FACE, x, y, TILE, 10);
        }
      }
      case DOOR -> {
        canvas.box(Palette.OLD_WOOD, x, y, TILE, TILE);
        for (int plank = 0; plank < 3; plank++) {
          canvas.box(Palette.WOOD, x + 3 + 9 * plank, y + 2, 8, TILE - 4);
        }
        canvas.disc(Palette.GOLD, x + 24, y + 15, 2.5f);
      }
      case OPEN_DOOR -> canvas.box(Palette.OLD_WOOD, x, y + TILE - 5, TILE, 5);
      case CHEST -> {
        canvas.box(Palette.WOOD, x + 5, y + 7, 22, 17);
        canvas.box(Palette.OLD_WOOD, x + 5, y + 16, 22, 2);
        canvas.box(Palette.GOLD, x + 14, y + 13, 4, 7);
      }
      case OPEN_CHEST -> {
        canvas.box(Palette.OLD_WOOD, x + 5, y + 7, 22, 20);
        canvas.box(Palette.DARK, x + 7, y + 15, 18, 6);
      }
      case STAIRS -> {
        canvas.box(Palette.DARK, x, y, TILE, TILE);
        for (int step = 0; step < 4; step++) {
          canvas.box(Palette.FAINT, x + 2 + 3 * step, y + 25 - 7 * step, 28 - 6 * step, 5);
        }
      }
    }
  }

  private void creature(Creature creature) {
    float x = middleX(creature);
    float y = middleY(creature);
    Color colour = creature.isFlinching() ? Palette.BLOOD : Palette.of(creature.kind);
    if (!creature.isUp()) {
      canvas.box(colour, x - 12, y - 11, 24, 7);
      return;
    }
    float radius =
        switch (creature.kind) {
          case OGRE -> 16;
          case BRANN -> 13;
          case PIP, SPIDER -> 9;
          default -> 11;
        };
    canvas.disc(Palette.DARK, x, y - 2, radius + 1);
    features(creature.kind, colour, x, y);
    canvas.disc(colour, x, y, radius);
    boolean isFoe = crawl.foes().contains(creature);
    canvas.disc(Palette.DARK, x - 4, y + 2, isFoe ? 3 : 1.8f);
    canvas.disc(Palette.DARK, x + 4, y + 2, isFoe ? 3 : 1.8f);
    if (isFoe) {
      canvas.box(Palette.DARK, x - 13, y + radius + 3, 26, 3);
      canvas.box(
          Palette.BLOOD, x - 13, y + radius + 3, 26f * creature.health() / creature.kind.health, 3);
    }
  }

  /** Draws what sticks out from behind a creature's head, such as a crown or legs. */
  private void features(CreatureKind kind, Color colour, float x, float y) {
    switch (kind) {
      case BOSS -> {
        for (int point = -1; point <= 1; point++) {
          canvas.box(colour, x - 2 + 6 * point, y + 6, 4, 10);
        }
      }
      case YSOLDE -> canvas.disc(Palette.BRIGHT, x, y + 11, 5);
      case SKELETON -> canvas.box(colour, x - 6, y - 14, 12, 8);
      case SPIDER -> {
        for (int leg = -12; leg <= 12; leg += 8) {
          canvas.stroke(colour, x - 15, y + leg, x + 15, y - leg);
        }
      }
      default -> {}
    }
  }

  private void bubble(Creature speaker) {
    float x = middleX(speaker) + 10;
    float y = middleY(speaker) + 22;
    canvas.stroke(Palette.BRIGHT, x - 5, y - 11, x - 2, y);
    canvas.box(Palette.BRIGHT, x - 6, y - 6, 12, 12);
    canvas.disc(Palette.BRIGHT, x - 6, y, 6);
    canvas.disc(Palette.BRIGHT, x + 6, y, 6);
    for (int dot = -1; dot <= 1; dot++) {
      canvas.disc(Palette.DARK, x + 5 * dot, y, 1.5f);
    }
  }

  private static float middleX(Creature creature) {
    return LEFT + TILE * (creature.x() + 0.5f);
  }

  private static float middleY(Creature creature) {
    return BOTTOM + TILE * (creature.y() + 0.5f);
  }
}
