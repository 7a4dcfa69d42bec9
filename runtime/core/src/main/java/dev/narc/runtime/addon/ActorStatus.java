package dev.narc.runtime.addon;

import dev.narc.runtime.core.script.EngineTask.Order;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import org.jspecify.annotations.Nullable;

/** What keeps one actor from being idle, and where the engine was last told to take it. */
public final class ActorStatus {
  final Entity actor;
  boolean busy;

  /** How many exchanges and talks it is in. They save that, and where it has been sent. */
  int engagements;

  /** Where one of them has sent it. */
  @Nullable Position sentTo;

  @Nullable Order order;

  ActorStatus(Entity actor) {
    this.actor = actor;
  }

  /** Whether the game has it doing something else. */
  public boolean isBusy() {
    return busy;
  }

  /** Whether it is in an exchange or a talk. */
  public boolean isEngaged() {
    return engagements > 0;
  }

  public boolean isSent() {
    return sentTo != null;
  }

  /** Returns what the engine was last told to have it do, unless that was to stop. */
  public @Nullable Order order() {
    return order;
  }
}
