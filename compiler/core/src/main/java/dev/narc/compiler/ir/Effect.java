package dev.narc.compiler.ir;

import dev.narc.runtime.table.Roles;
import java.util.List;
import java.util.OptionalLong;

/** An instant action. Durations are in milliseconds. */
public sealed interface Effect {
  /** Returns the {@link Roles} that it needs. */
  int roles();

  record Assign(Expr.Read target, Expr value, OptionalLong duration) implements Effect {
    @Override
    public int roles() {
      return target.roles() | value.roles();
    }
  }

  /** With no duration, the tag lasts as long as it is declared to. */
  record Tag(Expr holder, String tag, OptionalLong duration) implements Effect {
    @Override
    public int roles() {
      return holder.roles();
    }
  }

  record Untag(Expr holder, String tag) implements Effect {
    @Override
    public int roles() {
      return holder.roles();
    }
  }

  /** A signal on an actor, who may be followed by its target. */
  record Signal(String signal, List<Expr> actors) implements Effect {
    @Override
    public int roles() {
      return Expr.rolesOf(actors);
    }
  }
}
