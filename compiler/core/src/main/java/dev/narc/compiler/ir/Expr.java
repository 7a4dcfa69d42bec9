package dev.narc.compiler.ir;

import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.PluralRule;
import dev.narc.runtime.core.table.Roles;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.core.table.Type;
import java.util.List;

/** A condition or a value. Names are case-folded. */
public sealed interface Expr {
  /** Which record it is, so that a {@code switch} can cover them all. */
  enum Kind {
    CONSTANT,
    PARAMETER,
    ROLE,
    NAMED,
    AROUND,
    CARRIES,
    READ,
    NETWORK,
    RELATED,
    ASK,
    DEFINED,
    PAST,
    ARITHMETIC,
    PLURAL,
    SEEN,
    TICKS_SINCE,
    DISPLAY_NAME,
    ANY,
    APPLY
  }

  Kind kind();

  Type type();

  default List<Expr> operands() {
    return List.of();
  }

  /** Returns the {@link Roles} that it reads. */
  default int roles() {
    return rolesOf(operands());
  }

  static int rolesOf(List<Expr> expressions) {
    int roles = Roles.NONE;
    for (Expr each : expressions) {
      roles |= each.roles();
    }
    return roles;
  }

  /** A {@code Double}, {@code Boolean} or {@code String}. */
  record Constant(Type type, Object value) implements Expr {
    @Override
    public Kind kind() {
      return Kind.CONSTANT;
    }

    public static Constant of(double number) {
      return new Constant(Type.NUMBER, number);
    }

    public static Constant of(boolean truth) {
      return new Constant(Type.BOOL, truth);
    }

    public static Constant of(String text) {
      return new Constant(Type.TEXT, text);
    }
  }

  /** An argument of the signal that is being answered. */
  record Parameter(Type type, String name) implements Expr {
    @Override
    public Kind kind() {
      return Kind.PARAMETER;
    }
  }

  /** What a reserved word stands for, or with {@code NOBODY} an actor that was left out. */
  enum Role implements Expr {
    ME,
    YOU,
    THEM,
    NOBODY,
    HERE,
    WORLD;

    /** Returns the word that the source has for it. */
    public String word() {
      return switch (this) {
        case ME -> "me";
        case YOU -> "you";
        case THEM -> "them";
        case NOBODY -> "nobody";
        case HERE -> "here";
        case WORLD -> "world";
      };
    }

    @Override
    public Kind kind() {
      return Kind.ROLE;
    }

    @Override
    public Type type() {
      return this == HERE || this == WORLD ? Type.PLACE : Type.ACTOR;
    }

    @Override
    public int roles() {
      return switch (this) {
        case YOU -> Roles.YOU;
        case THEM -> Roles.THEM;
        case ME, NOBODY, HERE, WORLD -> Roles.NONE;
      };
    }
  }

  /** An actor or a place. */
  record Named(Type type, String name) implements Expr {
    @Override
    public Kind kind() {
      return Kind.NAMED;
    }
  }

  /** Whether the speaker, a place around the speaker, or the world carries a tag. */
  record Around(String tag) implements Expr {
    @Override
    public Kind kind() {
      return Kind.AROUND;
    }

    @Override
    public Type type() {
      return Type.BOOL;
    }
  }

  /** Whether that very holder carries a tag. */
  record Carries(Expr holder, String tag) implements Expr {
    @Override
    public Kind kind() {
      return Kind.CARRIES;
    }

    @Override
    public Type type() {
      return Type.BOOL;
    }

    @Override
    public List<Expr> operands() {
      return List.of(holder);
    }
  }

  /** A variable. Its holder is {@link Role#WORLD} unless it is personal. */
  record Read(Declarations.Variable variable, Expr holder) implements Expr {
    @Override
    public Kind kind() {
      return Kind.READ;
    }

    @Override
    public Type type() {
      return variable.type();
    }

    @Override
    public List<Expr> operands() {
      return List.of(holder);
    }
  }

  /** What the first of two actors holds of a network about the second. */
  record Network(String name, SocialTies.Facet facet, List<Expr> operands) implements Expr {
    @Override
    public Kind kind() {
      return Kind.NETWORK;
    }

    @Override
    public Type type() {
      return Type.NUMBER;
    }
  }

  /** Whether an actor has a relation to a second, or if there is none to anyone. */
  record Related(String name, List<Expr> operands) implements Expr {
    @Override
    public Kind kind() {
      return Kind.RELATED;
    }

    @Override
    public Type type() {
      return Type.BOOL;
    }
  }

  /** A query, with its arguments. */
  record Ask(Declarations.Query query, List<Expr> operands) implements Expr {
    @Override
    public Kind kind() {
      return Kind.ASK;
    }

    @Override
    public Type type() {
      return query.result();
    }
  }

  /** The use of a {@code @define}. */
  record Defined(String name, int roles) implements Expr {
    @Override
    public Kind kind() {
      return Kind.DEFINED;
    }

    @Override
    public Type type() {
      return Type.BOOL;
    }
  }

  /** {@code times} or {@code since} of an event, by and to up to two actors. */
  record Past(boolean since, String event, List<Expr> operands) implements Expr {
    @Override
    public Kind kind() {
      return Kind.PAST;
    }

    @Override
    public Type type() {
      return Type.NUMBER;
    }
  }

  /** A chain, with a character of {@code operators} between each two operands. */
  record Arithmetic(List<Expr> operands, String operators) implements Expr {
    @Override
    public Kind kind() {
      return Kind.ARITHMETIC;
    }

    @Override
    public Type type() {
      return Type.NUMBER;
    }
  }

  /**
   * Whether a number takes one of the source language's plural forms, by its position among {@link
   * PluralRule#FORMS}.
   */
  record Plural(int form, PluralRule rule, Expr number) implements Expr {
    @Override
    public Kind kind() {
      return Kind.PLURAL;
    }

    @Override
    public Type type() {
      return Type.BOOL;
    }

    @Override
    public List<Expr> operands() {
      return List.of(number);
    }
  }

  /** Whether the branch with an id has finished or is spent. */
  record Seen(String id) implements Expr {
    @Override
    public Kind kind() {
      return Kind.SEEN;
    }

    @Override
    public Type type() {
      return Type.BOOL;
    }
  }

  /** How often a clock, by its number, has advanced since an event by and to up to two actors. */
  record TicksSince(int clock, String event, List<Expr> operands) implements Expr {
    @Override
    public Kind kind() {
      return Kind.TICKS_SINCE;
    }

    @Override
    public Type type() {
      return Type.NUMBER;
    }
  }

  /** The name that lines show for text of a kind, by its number. */
  record DisplayName(int textKind, Expr value) implements Expr {
    @Override
    public Kind kind() {
      return Kind.DISPLAY_NAME;
    }

    @Override
    public Type type() {
      return Type.TEXT;
    }

    @Override
    public List<Expr> operands() {
      return List.of(value);
    }
  }

  /** A value of a kind, by its number, that is drawn by luck. */
  record Any(int textKind) implements Expr {
    @Override
    public Kind kind() {
      return Kind.ANY;
    }

    @Override
    public Type type() {
      return Type.TEXT;
    }
  }

  /** Any other operator or built-in function. */
  record Apply(Operator operator, List<Expr> operands) implements Expr {
    @Override
    public Kind kind() {
      return Kind.APPLY;
    }

    @Override
    public Type type() {
      return switch (operator) {
        case NEGATE, MIN, MAX, ABS, ROUND, NOW, DISTANCE, LIKES, DISLIKES, TOTAL, ROLL ->
            Type.NUMBER;
        case NOT, HAS, AND, OR, EQUAL, LESS, AT_MOST, GREATER, AT_LEAST -> Type.BOOL;
      };
    }
  }

  /** What an {@link Apply} does with its operands. */
  enum Operator {
    NEGATE,
    MIN,
    MAX,
    ABS,
    ROUND,
    NOW,
    DISTANCE,
    LIKES,
    DISLIKES,
    TOTAL,
    ROLL,
    NOT,
    HAS,
    AND,
    OR,
    EQUAL,
    LESS,
    AT_MOST,
    GREATER,
    AT_LEAST;

    public Expr of(Expr... operands) {
      return new Apply(this, List.of(operands));
    }

    /** Joins conditions by {@code AND} or {@code OR}, and leaves a single one as it is. */
    public Expr join(List<Expr> conditions) {
      return conditions.size() == 1 ? conditions.get(0) : new Apply(this, List.copyOf(conditions));
    }
  }
}
