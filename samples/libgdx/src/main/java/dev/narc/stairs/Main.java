package dev.narc.stairs;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;

/** Opens the window. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setTitle("Some Stairs");
    window.setWindowedMode(Canvas.WIDTH, Canvas.HEIGHT);
    window.setBackBufferConfig(8, 8, 8, 8, 0, 0, 4);
    window.setForegroundFPS(60);
    window.disableAudio(true);
    new Lwjgl3Application(new Game(), window);
  }
}
