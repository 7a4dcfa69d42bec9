package dev.narc.driver;

import dev.narc.runtime.Event;
import dev.narc.runtime.Line;
import dev.narc.runtime.core.choose.Verdict;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.social.Volition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Is told as data what a {@link Driver} prints as words. It must change nothing. */
public interface PlayListener {
  PlayListener NOBODY = new PlayListener() {};

  /** A script's line starts, or one that was asked for directly is given. */
  default void spoke(long time, Entity speaker, Line line, boolean scripted) {}

  /** A concept was asked for. The verdicts are on its own branches. */
  default void asked(int concept, Entity speaker, List<Verdict> verdicts, boolean hasWords) {}

  /**
   * A signal or a point sought a script. There is no actor for a point, or if a signal found
   * nobody.
   */
  default void sought(int event, @Nullable Entity actor, List<Verdict> verdicts) {}

  /** An exchange has its turn, and an outcome unless that is -1 and for the player to say. */
  default void began(Volition volition, int outcome) {}

  /** The world has told of an event, which has yet to be printed. */
  default void told(Event event) {}

  /**
   * Branches were judged, for a choice of any kind that has a title such as {@code hurt on finn}.
   */
  default void judged(String title, List<Verdict> verdicts) {}

  /** The script of a branch has had to wait or to stop. */
  default void hindered(int branch, String reason) {}

  /** The content has run into a limit, or needs what the game has not given it. */
  default void troubled(String problem) {}
}
