package dev.narc.compiler.syntax;

import dev.narc.compiler.source.Span;
import java.util.List;

/** An expression as written. Options, marks and keys use the simple kinds as their values. */
public sealed interface Expression {
  Span span();

  /** A number, with whatever letters or {@code %} follow it as its unit. */
  record Quantity(double value, String unit, Span span) implements Expression {}

  record Quoted(String text, Span span) implements Expression {}

  record Truth(boolean value, Span span) implements Expression {}

  record Word(Name name) implements Expression {
    @Override
    public Span span() {
      return name.span();
    }
  }

  record Member(Expression owner, Name name, Span span) implements Expression {}

  record Call(Name function, List<Expression> arguments, Span span) implements Expression {}

  /** A call after a dot, such as {@code me.attraction(you)}. */
  record Tie(Expression owner, Call call, Span span) implements Expression {}

  record Group(Expression inner, Span span) implements Expression {}

  record Negation(Expression operand, Span span) implements Expression {}

  record Inversion(Expression operand, Span span) implements Expression {}

  record And(List<Expression> operands, Span span) implements Expression {}

  record Or(List<Expression> operands, Span span) implements Expression {}

  record Comparison(Expression left, String operator, Expression right, Span span)
      implements Expression {}

  /** A chain of one precedence, with a character of {@code operators} between each two operands. */
  record Arithmetic(List<Expression> operands, String operators, Span span) implements Expression {}
}
