package dev.narc.compiler.syntax;

import dev.narc.compiler.source.Span;
import java.util.List;

/** An expression as written. Options, marks and keys use the simple kinds as their values. */
public sealed interface Expression {
  /** Which record it is, so that a {@code switch} can cover them all. */
  enum Kind {
    QUANTITY,
    QUOTED,
    TRUTH,
    WORD,
    MEMBER,
    CALL,
    TIE,
    GROUP,
    NEGATION,
    NOT,
    AND,
    OR,
    COMPARISON,
    ARITHMETIC
  }

  Kind kind();

  /** Returns its key if it is one word, and otherwise the empty string. */
  default String word() {
    return this instanceof Word word ? word.name.key() : "";
  }

  Span span();

  /** A number, with whatever letters or {@code %} follow it as its unit. */
  record Quantity(double value, String unit, Span span) implements Expression {
    @Override
    public Kind kind() {
      return Kind.QUANTITY;
    }
  }

  record Quoted(String text, Span span) implements Expression {
    @Override
    public Kind kind() {
      return Kind.QUOTED;
    }
  }

  record Truth(boolean value, Span span) implements Expression {
    @Override
    public Kind kind() {
      return Kind.TRUTH;
    }
  }

  record Word(Name name) implements Expression {
    @Override
    public Kind kind() {
      return Kind.WORD;
    }

    @Override
    public Span span() {
      return name.span();
    }
  }

  record Member(Expression owner, Name name, Span span) implements Expression {
    @Override
    public Kind kind() {
      return Kind.MEMBER;
    }
  }

  record Call(Name function, List<Expression> arguments, Span span) implements Expression {
    @Override
    public Kind kind() {
      return Kind.CALL;
    }
  }

  /** A call after a dot, such as {@code me.attraction(you)}. */
  record Tie(Expression owner, Call call, Span span) implements Expression {
    @Override
    public Kind kind() {
      return Kind.TIE;
    }
  }

  record Group(Expression inner, Span span) implements Expression {
    @Override
    public Kind kind() {
      return Kind.GROUP;
    }
  }

  record Negation(Expression operand, Span span) implements Expression {
    @Override
    public Kind kind() {
      return Kind.NEGATION;
    }
  }

  record Not(Expression operand, Span span) implements Expression {
    @Override
    public Kind kind() {
      return Kind.NOT;
    }
  }

  record And(List<Expression> operands, Span span) implements Expression {
    @Override
    public Kind kind() {
      return Kind.AND;
    }
  }

  record Or(List<Expression> operands, Span span) implements Expression {
    @Override
    public Kind kind() {
      return Kind.OR;
    }
  }

  record Comparison(Expression left, String operator, Expression right, Span span)
      implements Expression {
    @Override
    public Kind kind() {
      return Kind.COMPARISON;
    }
  }

  /** A chain of one precedence, with a character of {@code operators} between each two operands. */
  record Arithmetic(List<Expression> operands, String operators, Span span) implements Expression {
    @Override
    public Kind kind() {
      return Kind.ARITHMETIC;
    }
  }
}
