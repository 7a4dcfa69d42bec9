package dev.narc.compiler.ir;

import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.SocialTies;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;

/** What the tables hold for an {@link Effect}, with names where lowering will put numbers. */
public record Instruction(Op op, List<Operand> operands) {
  /** One operand of an instruction. */
  public sealed interface Operand {
    /** How it is stored. A {@link Named} operand's kind says which list numbers its name. */
    enum Kind {
      VALUE,
      DURATION,
      NETWORK,
      VARIABLE,
      TAG,
      RELATION,
      EVENT,
      ACTION
    }

    Kind kind();
  }

  /** An expression that is evaluated when the instruction runs. */
  public record Value(Expr expr) implements Operand {
    @Override
    public Kind kind() {
      return Kind.VALUE;
    }
  }

  public record Duration(long millis) implements Operand {
    @Override
    public Kind kind() {
      return Kind.DURATION;
    }
  }

  /** One facet of a network, whoever holds it. */
  public record Network(String name, SocialTies.Facet facet) implements Operand {
    @Override
    public Kind kind() {
      return Kind.NETWORK;
    }
  }

  public record Named(Kind kind, String name) implements Operand {}

  /** Returns the expressions among its operands. */
  public List<Expr> values() {
    return operands.stream()
        .filter(Value.class::isInstance)
        .map(operand -> ((Value) operand).expr())
        .toList();
  }

  static Instruction of(Op op) {
    return new Instruction(op, List.of());
  }

  Instruction with(Operand operand) {
    List<Operand> longer = new ArrayList<>(operands);
    longer.add(operand);
    return new Instruction(op, Collections.unmodifiableList(longer));
  }

  Instruction with(Operand.Kind kind, String name) {
    return with(new Named(kind, name));
  }

  Instruction with(Expr value) {
    return with(new Value(value));
  }

  Instruction with(List<Expr> values) {
    List<Operand> longer = new ArrayList<>(operands);
    values.forEach(value -> longer.add(new Value(value)));
    return new Instruction(op, Collections.unmodifiableList(longer));
  }

  /** Adds the duration as the last operand, if there is one. */
  Instruction lasting(OptionalLong duration) {
    return duration.isPresent() ? with(new Duration(duration.getAsLong())) : this;
  }
}
