package dev.narc.runtime.social;

import dev.narc.runtime.state.Entity;
import org.jspecify.annotations.Nullable;

/** Is told how exchanges go. It must change nothing. */
public interface Chronicler {
  /** An exchange has its turn, and an outcome unless that is -1 and for the player to say. */
  default void began(Volition volition, int outcome) {}

  /** Its initiator sets off towards its target. */
  default void approaches(Volition volition) {}

  /** It ends with no outcome. */
  default void failed(Volition volition, Obstacle obstacle) {}

  default void fired(int trigger, Entity me, Entity you, @Nullable Entity them) {}
}
