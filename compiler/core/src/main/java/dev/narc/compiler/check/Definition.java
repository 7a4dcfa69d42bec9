package dev.narc.compiler.check;

import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code @define}. It is checked when it is first needed, so it may be used above itself. */
final class Definition {
  /** Its condition, until checking of that begins. */
  @Nullable Expression unchecked;

  int roles;

  /** How deep its condition nests, through the definitions that it uses. */
  int depth;

  Definition(@Nullable Expression condition) {
    this.unchecked = condition;
  }

  /** Where its condition first reads a mind other than that of {@code me}, if it does. */
  @Nullable Span pries;

  /** Returns all that a use of it depends on. */
  List<Object> outward() {
    return List.of(roles, depth, pries != null);
  }
}
