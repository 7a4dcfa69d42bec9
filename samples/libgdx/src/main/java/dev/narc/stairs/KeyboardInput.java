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
final class KeyboardInput extends InputAdapter {
  private static final Map<Integer, Direction> DIRECTIONS =
      Map.of(
          Input.Keys.UP, Direction.NORTH,
          Input.Keys.W, Direction.NORTH,
          Input.Keys.DOWN, Direction.SOUTH,
          Input.Keys.S, Direction.SOUTH,
          Input.Keys.LEFT, Direction.WEST,
          Input.Keys.A, Direction.WEST,
          Input.Keys.RIGHT, Direction.EAST,
          Input.Keys.D, Direction.EAST);

  private final Deque<Direction> held = new ArrayDeque<>();
  private @Nullable Direction tapped;

  Optional<Direction> take() {
    Direction direction = tapped != null ? tapped : held.peekLast();
    tapped = null;
    return Optional.ofNullable(direction);
  }

  @Override
  public boolean keyDown(int key) {
    Direction direction = DIRECTIONS.get(key);
    if (direction != null) {
      held.addLast(direction);
      tapped = direction;
    } else if (key == Input.Keys.ESCAPE) {
      Gdx.app.exit();
    }
    return true;
  }

  @Override
  public boolean keyUp(int key) {
    return held.remove(DIRECTIONS.get(key));
  }
}
