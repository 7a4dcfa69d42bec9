package dev.narc.runtime.core.script;

import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import org.jspecify.annotations.Nullable;

/** Something that starts scripts of its own accord, when the scheduler has nothing else to do. */
public interface ScriptSource {
  /**
   * Does one thing that is due, and returns whether there was any. It is asked after every change.
   */
  boolean goOn();

  /** Is told of each script that ends, whoever started it. */
  default void ended(ScriptRun run) {}

  /** Begins what an event stands for, where a {@code go} leads to one that is no signal. */
  default void begin(RaisedSignal raised) {}

  /** Stops whatever it has under way for an event: all of it, or just one actor's. */
  default void cancel(int event, @Nullable Entity actor) {}
}
