package dev.narc.compiler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What follows {@code ~}. */
public sealed interface Action {
  /**
   * The operator is {@code +} for {@code +=}, {@code -} for {@code -=}, and otherwise {@code =}.
   */
  record Assign(Expression target, char operator, Expression value, @Nullable Expression duration)
      implements Action {}

  record Unset(Expression target) implements Action {}

  /** With another actor, the tags are relations to that one. */
  record Tag(
      Expression holder, List<Name> tags, @Nullable Expression other, @Nullable Expression duration)
      implements Action {}

  record Untag(Expression holder, List<Name> tags, @Nullable Expression other) implements Action {}

  record Signal(
      Expression actor, Name signal, @Nullable Expression target, List<Argument> arguments)
      implements Action {}

  /** A value for one of a signal's parameters. */
  record Argument(Name name, Expression value) {}

  record Cancel(Name signal, @Nullable Expression actor) implements Action {}

  /** An action of the engine's. */
  record Perform(Expression.Call call) implements Action {}

  record As(Expression actor) implements Action {}

  record Wait(Expression duration) implements Action {}
}
