package dev.narc.cli.replay;

import dev.narc.driver.OutputLine;
import dev.narc.driver.PlayListener;

/**
 * Is told what happens in a {@link Replay}. Its times are the milliseconds that have been played.
 */
public interface ReplayListener extends PlayListener {
  /** The replay has a new world, or its world has new insides. */
  default void worldChanged(Replay replay) {}

  /** The world will be replaced, or the replay is over. */
  default void ending(Replay replay) {}

  default void printed(long time, OutputLine line) {}

  /** The replay has other tables than the game had, for the first time in a stretch. */
  default void otherTables(long time, String warning) {
    warned(time, warning);
  }

  /** An event or a line is not the game's, for the first time in a stretch. */
  default void departed(long time, String warning) {
    warned(time, warning);
  }

  /** The replay may not be what happened, or part of the playtest is missing. */
  default void warned(long time, String warning) {}
}
