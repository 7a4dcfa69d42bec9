package dev.narc.runtime.script;

import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import org.jspecify.annotations.Nullable;

/** Something that starts scripts of its own accord, when the director has nothing else to do. */
public interface Ambience {
  /** Does one thing that is due, and returns whether there was any. */
  boolean goOn();

  /** Is told that a fact, other than a position, may have changed. */
  void touch();

  /** Is given each timer that is due and is not a script's. */
  void wake(Clock.Timer timer);

  void ended(Run run);

  /** Is told that an actor has a new position. */
  default void moved() {}

  /** Stops whatever it has under way for an event: all of it, or just one actor's. */
  default void cancel(int event, @Nullable Entity actor) {}
}
