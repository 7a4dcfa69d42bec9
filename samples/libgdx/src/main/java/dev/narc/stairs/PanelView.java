package dev.narc.stairs;

import com.badlogic.gdx.utils.Align;
import dev.narc.stairs.Subtitles.Subtitle;
import java.util.List;

/** Draws the squad's health above the floor, and the subtitles below it. */
record PanelView(Canvas canvas, DungeonCrawl crawl) {
  private static final int MARGIN = 16;
  private static final int PANEL_TOP = 178;
  private static final int PANEL_BOTTOM = 34;
  private static final int WORDS_LEFT = 104;
  private static final int WORDS_WIDTH = Canvas.WIDTH - WORDS_LEFT - 2 * MARGIN;
  private static final int INNER_WIDTH = Canvas.WIDTH - 2 * MARGIN;
  private static final String HELP =
      "Arrows or WASD to move. Walk into a door, a chest or a monster. Stand still to hear the squad chat.";

  void draw() {
    for (int i = 0; i < crawl.squad().size(); i++) {
      health(crawl.squad().get(i), MARGIN + 190 * i);
    }
    String floor = "Floor " + crawl.depth();
    canvas.text(Palette.BRIGHT, floor, MARGIN, Canvas.HEIGHT - MARGIN, INNER_WIDTH, Align.right);
    canvas.text(Palette.FAINT, HELP, MARGIN, 23, INNER_WIDTH, Align.center);
    canvas.box(Palette.PANEL, MARGIN, PANEL_BOTTOM, INNER_WIDTH, PANEL_TOP - PANEL_BOTTOM);
    subtitles();
  }

  private void health(Creature member, float left) {
    float top = Canvas.HEIGHT - MARGIN;
    String name = crawl.dialogue().nameOf(member);
    canvas.text(Palette.of(member.kind), name, left, top, 56, Align.right);
    canvas.box(Palette.GROUND, left + 64, top - 10, 100, 8);
    canvas.box(Palette.of(member.kind), left + 64, top - 10, member.health(), 8);
  }

  /** Draws as many subtitles as fit, with the newest at the bottom. */
  private void subtitles() {
    List<Subtitle> recent = crawl.dialogue().subtitles().recent();
    float top = PANEL_BOTTOM + 2;
    for (int i = recent.size() - 1; i >= 0; i--) {
      Subtitle subtitle = recent.get(i);
      String words = words(subtitle);
      top += canvas.heightOf(words, WORDS_WIDTH) + 14;
      if (top > PANEL_TOP - 8) {
        return;
      }
      Creature speaker = subtitle.speaker();
      String name = crawl.dialogue().nameOf(speaker);
      boolean isNow = subtitle.state() == Subtitles.State.SPEAKING;
      canvas.text(Palette.of(speaker.kind), name, 0, top, WORDS_LEFT - MARGIN, Align.right);
      canvas.text(
          isNow ? Palette.BRIGHT : Palette.FAINT, words, WORDS_LEFT, top, WORDS_WIDTH, Align.left);
    }
  }

  private static String words(Subtitle subtitle) {
    return switch (subtitle.state()) {
      case SPEAKING, SAID -> subtitle.text();
      case CUT -> subtitle.text() + " (cut off)";
      case NOISE -> "(" + subtitle.text() + ")";
    };
  }
}
