package dev.narc.runtime.social;

import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.state.Entity;
import org.jspecify.annotations.Nullable;

/** What the trace is told of exchanges and triggers. */
public final class SocialReports {
  /** An exchange has its turn, and an outcome unless that is -1 and for the player to say. */
  public record Began(Volition volition, int outcome) implements Trace.Report {}

  /** An exchange's initiator sets off towards its target. */
  public record Approaching(Volition volition) implements Trace.Report {}

  /** An exchange ends with no outcome. */
  public record Failed(Volition volition, ExchangeObstacle obstacle) implements Trace.Report {}

  /** A round passes over what an actor wants most, because of an answer of the game. */
  public record KeptApart(Volition volition, ExchangeObstacle obstacle) implements Trace.Report {}

  /** A trigger runs its actions. */
  public record Fired(int trigger, Entity me, Entity you, @Nullable Entity them)
      implements Trace.Report {}

  private SocialReports() {}
}
