package dev.narc.compiler.ir;

import dev.narc.runtime.state.Signals.Reach;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Roles;
import dev.narc.runtime.table.Type;
import java.util.List;
import java.util.OptionalLong;

/** An action that takes no time of the script's. Durations are in milliseconds. */
public sealed interface Effect {
  /** Returns the {@link Roles} that it needs. */
  int roles();

  static int rolesOf(List<Effect> effects) {
    int roles = Roles.NONE;
    for (Effect effect : effects) {
      roles |= effect.roles();
    }
    return roles;
  }

  record Assign(Expr.Read target, Expr value, OptionalLong duration) implements Effect {
    @Override
    public int roles() {
      return target.roles() | value.roles();
    }
  }

  /** Returns a variable to its declared value, as if it had never been written. */
  record Unset(Expr.Read target) implements Effect {
    @Override
    public int roles() {
      return target.roles();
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

  record SetNetwork(Expr.Network target, Expr value, OptionalLong duration) implements Effect {
    @Override
    public int roles() {
      return target.roles() | value.roles();
    }
  }

  /** Starts a relation, for as long as declared unless it has a duration, or else ends it. */
  record Relate(Expr.Related relation, boolean starts, OptionalLong duration) implements Effect {
    @Override
    public int roles() {
      return relation.roles();
    }
  }

  /** A signal on an actor, or on those in that actor's earshot. An argument may be nobody. */
  record Signal(String signal, Reach reach, Expr actor, Expr target, List<Expr> arguments)
      implements Effect {
    @Override
    public int roles() {
      List<Expr> needed = arguments.stream().filter(each -> each.type() != Type.ACTOR).toList();
      return actor.roles() | target.roles() | Expr.rolesOf(needed);
    }
  }

  /** Stops a signal's scripts: all of them, or those for the one actor given. */
  record Cancel(String signal, List<Expr> actors) implements Effect {
    @Override
    public int roles() {
      return Expr.rolesOf(actors);
    }
  }

  /** Asks the engine. */
  record Perform(Declarations.Action action, List<Expr> arguments) implements Effect {
    @Override
    public int roles() {
      return Expr.rolesOf(arguments);
    }
  }
}
