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

  record Tag(Expression holder, List<Name> tags, @Nullable Expression duration) implements Action {}

  record Untag(Expression holder, List<Name> tags) implements Action {}

  record Signal(Expression actor, Name signal, @Nullable Expression target) implements Action {}
}
