package dev.narc.stairs;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.utils.TimeUtils;

/** The loop: read the keys, move time on, and draw. */
@SuppressWarnings("NullAway.Init") // Nothing of libGDX's can be made before create().
final class Game extends ApplicationAdapter {
  /**
   * The most milliseconds that one frame passes, so that after a stall the game goes on from where
   * it was.
   */
  private static final int LONGEST_FRAME = 100;

  private final KeyboardInput keys = new KeyboardInput();
  private DungeonCrawl crawl;
  private Canvas canvas;

  @Override
  public void create() {
    crawl = new DungeonCrawl(TimeUtils.millis());
    canvas = new Canvas();
    Gdx.input.setInputProcessor(keys);
  }

  @Override
  public void resize(int width, int height) {
    canvas.resize(width, height);
  }

  @Override
  public void render() {
    int millis = Math.min(LONGEST_FRAME, Math.round(1000 * Gdx.graphics.getDeltaTime()));
    if (crawl.boss().isReady()) {
      keys.take().ifPresent(crawl::push);
    }
    crawl.advance(millis);

    canvas.clear();
    new FloorView(canvas, crawl).draw();
    new PanelView(canvas, crawl).draw();
    canvas.finish();
  }

  @Override
  public void dispose() {
    canvas.dispose();
  }
}
