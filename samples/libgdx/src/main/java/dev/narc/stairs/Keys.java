package dev.narc.stairs;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.InputAdapter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which way the player wants to go. A tap counts even if it is over before the next step. */
final class Keys extends InputAdapter {
  private static final Map<Integer, Way> WAYS =
      Map.of(
          Input.Keys.UP, Way.NORTH,
          Input.Keys.W, Way.NORTH,
          Input.Keys.DOWN, Way.SOUTH,
          Input.Keys.S, Way.SOUTH,
          Input.Keys.LEFT, Way.WEST,
          Input.Keys.A, Way.WEST,
          Input.Keys.RIGHT, Way.EAST,
          Input.Keys.D, Way.EAST);

  private final Deque<Way> held = new ArrayDeque<>();
  private @Nullable Way tapped;

  Optional<Way> take() {
    Way way = tapped != null ? tapped : held.peekLast();
    tapped = null;
    return Optional.ofNullable(way);
  }

  @Override
  public boolean keyDown(int key) {
    Way way = WAYS.get(key);
    if (way != null) {
      held.addLast(way);
      tapped = way;
    } else if (key == Input.Keys.ESCAPE) {
      Gdx.app.exit();
    }
    return true;
  }

  @Override
  public boolean keyUp(int key) {
    return held.remove(WAYS.get(key));
  }
}
