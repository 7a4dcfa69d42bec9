package dev.narc.compiler.ir;

import dev.narc.compiler.ir.Instruction.Operand.Kind;
import dev.narc.runtime.core.state.SignalQueue.Reach;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.Roles;
import dev.narc.runtime.core.table.Type;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * An action that takes no time of the script's. Durations are in milliseconds. Each effect says
 * what it becomes in the tables, what it reads and what it writes, so no pass needs a case for
 * each.
 */
public sealed interface Effect {
  Instruction instruction();

  /** Returns the {@link Roles} that it needs. */
  default int roles() {
    return Expr.rolesOf(instruction().values());
  }

  /** Returns the expressions whose values it makes use of. */
  default List<Expr> reads() {
    return instruction().values();
  }

  /** Returns the variable that it changes, if it changes one. */
  default Optional<Expr.Read> written() {
    return Optional.empty();
  }

  static int rolesOf(List<Effect> effects) {
    int roles = Roles.NONE;
    for (Effect effect : effects) {
      roles |= effect.roles();
    }
    return roles;
  }

  record Assign(Expr.Read target, Expr value, OptionalLong duration) implements Effect {
    @Override
    public Instruction instruction() {
      return Instruction.of(Op.SET)
          .with(Kind.VARIABLE, target.variable().name())
          .with(target.holder())
          .with(value)
          .lasting(duration);
    }

    /** Adding to a variable is no use of it. */
    @Override
    public List<Expr> reads() {
      Stream<Expr> used =
          value instanceof Expr.Arithmetic sum
              ? sum.operands().stream().filter(each -> !each.equals(target))
              : Stream.of(value);
      return Stream.concat(Stream.of(target.holder()), used).toList();
    }

    @Override
    public Optional<Expr.Read> written() {
      return Optional.of(target);
    }
  }

  /** Returns a variable to its declared value, as if it had never been written. */
  record Unset(Expr.Read target) implements Effect {
    @Override
    public Instruction instruction() {
      return Instruction.of(Op.UNSET).with(target);
    }

    @Override
    public List<Expr> reads() {
      return target.operands();
    }

    @Override
    public Optional<Expr.Read> written() {
      return Optional.of(target);
    }
  }

  /** With no duration, the tag lasts as long as it is declared to. */
  record Tag(Expr holder, String tag, OptionalLong duration) implements Effect {
    @Override
    public Instruction instruction() {
      return Instruction.of(Op.TAG).with(holder).with(Kind.TAG, tag).lasting(duration);
    }
  }

  record Untag(Expr holder, String tag) implements Effect {
    @Override
    public Instruction instruction() {
      return Instruction.of(Op.UNTAG).with(holder).with(Kind.TAG, tag);
    }
  }

  record SetNetwork(Expr.Network target, Expr value, OptionalLong duration) implements Effect {
    @Override
    public Instruction instruction() {
      return Instruction.of(Op.SET_NETWORK)
          .with(new Instruction.Network(target.name(), target.facet()))
          .with(target.operands())
          .with(value)
          .lasting(duration);
    }
  }

  /** Starts a relation, for as long as declared unless it has a duration, or else ends it. */
  record Relate(Expr.Related relation, boolean starts, OptionalLong duration) implements Effect {
    @Override
    public Instruction instruction() {
      return Instruction.of(starts ? Op.RELATE : Op.UNRELATE)
          .with(Kind.RELATION, relation.name())
          .with(relation.operands())
          .lasting(duration);
    }
  }

  /** A signal on an actor, or on those in that actor's earshot. An argument may be nobody. */
  record Signal(String signal, Reach reach, Expr actor, Expr target, List<Expr> arguments)
      implements Effect {
    @Override
    public Instruction instruction() {
      Op op =
          switch (reach) {
            case ACTOR -> Op.SIGNAL;
            case ANYONE -> Op.SIGNAL_ANYONE;
            case EVERYONE -> Op.SIGNAL_EVERYONE;
          };
      return Instruction.of(op).with(Kind.EVENT, signal).with(actor).with(target).with(arguments);
    }

    @Override
    public int roles() {
      List<Expr> needed = arguments.stream().filter(each -> each.type() != Type.ACTOR).toList();
      return actor.roles() | target.roles() | Expr.rolesOf(needed);
    }
  }

  /** Stops a signal's scripts: all of them, or those for the one actor given. */
  record Cancel(String signal, List<Expr> actors) implements Effect {
    @Override
    public Instruction instruction() {
      return Instruction.of(Op.CANCEL).with(Kind.EVENT, signal).with(actors);
    }
  }

  /** Asks the game to carry out one of its own actions. */
  record Perform(Declarations.Action action, List<Expr> arguments) implements Effect {
    @Override
    public Instruction instruction() {
      return Instruction.of(Op.PERFORM).with(Kind.ACTION, action.name()).with(arguments);
    }
  }
}
