package dev.narc.stairs;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.BitmapFontCache;
import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;

/** Flat shapes, with text in the built-in font on top of them all. */
final class Canvas implements Disposable {
  static final int WIDTH = 960;
  static final int HEIGHT = 620;

  private final Viewport viewport = new FitViewport(WIDTH, HEIGHT);
  private final ShapeRenderer shapes = new ShapeRenderer();
  private final SpriteBatch batch = new SpriteBatch();
  private final BitmapFont font = new BitmapFont();
  private final BitmapFontCache words = font.newFontCache();

  Canvas() {
    font.getRegion().getTexture().setFilter(TextureFilter.Linear, TextureFilter.Linear);
  }

  void resize(int width, int height) {
    viewport.update(width, height, true);
    shapes.setProjectionMatrix(viewport.getCamera().combined);
    batch.setProjectionMatrix(viewport.getCamera().combined);
  }

  void clear() {
    ScreenUtils.clear(Palette.DARK);
    words.clear();
    shapes.begin(ShapeRenderer.ShapeType.Filled);
  }

  void box(Color colour, float left, float bottom, float width, float height) {
    shapes.setColor(colour);
    shapes.rect(left, bottom, width, height);
  }

  void disc(Color colour, float x, float y, float radius) {
    shapes.setColor(colour);
    shapes.circle(x, y, radius, 24);
  }

  void stroke(Color colour, float x, float y, float toX, float toY) {
    shapes.setColor(colour);
    shapes.rectLine(x, y, toX, toY, 2);
  }

  /** Wraps text to a width, and places it by one of {@link Align}'s constants. */
  void text(Color colour, String text, float left, float top, float width, int align) {
    words.setColor(colour);
    words.addText(text, left, top, width, align, true);
  }

  float heightOf(String text, float width) {
    return new GlyphLayout(font, text, Color.WHITE, width, Align.left, true).height;
  }

  void finish() {
    shapes.end();
    batch.begin();
    words.draw(batch);
    batch.end();
  }

  @Override
  public void dispose() {
    shapes.dispose();
    batch.dispose();
    font.dispose();
  }
}
