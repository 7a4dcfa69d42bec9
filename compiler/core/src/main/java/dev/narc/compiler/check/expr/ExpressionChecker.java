package dev.narc.compiler.check.expr;

import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols.Definition;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Constant;
import dev.narc.compiler.ir.Expr.Operator;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Expression.Call;
import dev.narc.compiler.syntax.Expression.Negation;
import dev.narc.compiler.syntax.Expression.Not;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives expressions their types. The wanted type is passed down, because it settles what a name is:
 * where a bool is wanted, {@code me.gloomy} is a tag, and elsewhere it must be a variable.
 */
public final class ExpressionChecker {
  public final Scope scope;
  private final Resolver resolver;
  private final NameChecker names;
  private final TieChecker ties;

  /** Null once the symbols are frozen, since every definition has been checked by then. */
  private final @Nullable DefinitionChecker definitions;

  private final List<Name> scopeUses = new ArrayList<>();
  private int depth;
  private int deepest;
  private @Nullable Span firstMindRead;

  public ExpressionChecker(Resolver resolver, Scope scope) {
    this(resolver, scope, null, 0);
  }

  ExpressionChecker(
      Resolver resolver, Scope scope, @Nullable DefinitionChecker definitions, int depth) {
    this.resolver = resolver;
    this.scope = scope;
    this.names = new NameChecker(resolver, this);
    this.ties = new TieChecker(resolver, this);
    this.definitions = definitions;
    this.depth = depth;
    this.deepest = depth;
  }

  /** Returns where the checked expressions read a local, {@code you} or {@code this}. */
  public List<Name> scopeUses() {
    return Collections.unmodifiableList(scopeUses);
  }

  void noteScopeUse(Name name) {
    scopeUses.add(name);
  }

  /** Returns all that the uses of a definition depend on, once this has checked its condition. */
  Definition summarize(Expr condition) {
    return new Definition(null, condition.roles(), deepest - depth, firstMindRead);
  }

  /** Returns an expression of the wanted type, which is a stand-in if this one is wrong. */
  public Expr check(Expression expression, Type wanted) {
    String needed = LiteralReader.describe(wanted);
    Expr expr = require(expression, wanted, type -> type == wanted, needed, wanted);
    return expr == null ? blank(wanted, Expr.Role.ME) : expr;
  }

  /** Returns 0, false or empty text, or for any other type the given actor. */
  static Expr blank(Type type, Expr actor) {
    return switch (type) {
      case NUMBER -> Constant.of(0);
      case BOOL -> Constant.of(false);
      case TEXT -> Constant.of("");
      default -> actor;
    };
  }

  /** Returns a value of any type, or null after reporting. */
  public @Nullable Expr value(Expression expression, @Nullable Type likely) {
    return require(expression, likely, Type::isValue, "a value", Type.TEXT);
  }

  /** Returns an actor, a place or the world, or null after reporting. */
  @Nullable Expr holder(Expression expression) {
    Predicate<Type> holds = type -> type == Type.ACTOR || type == Type.PLACE;
    return require(expression, Type.PLACE, holds, "an actor or a place", Type.PLACE);
  }

  /** Returns something that should be a variable, or null after reporting. */
  @Nullable Expr target(Expression expression) {
    // Wanting a number rules out the guess that an unknown name is a tag.
    boolean isTag =
        expression instanceof Expression.Member member && resolver.isSurelyTag(member.name().key());
    return infer(expression, isTag ? null : Type.NUMBER);
  }

  /** Returns the variable that a word such as {@code unset} is about, or null after reporting. */
  Expr.@Nullable Read variable(Expression expression, String word) {
    Expr target = target(expression);
    if (target != null && !(target instanceof Expr.Read)) {
      resolver.report(expression.span(), Fault.BAD_VALUE, Hint.TAG_INSTEAD, word, "a variable");
    }
    return target instanceof Expr.Read read ? read : null;
  }

  /** Returns the expression with whatever type it has, or null after reporting. */
  @Nullable Expr infer(Expression expression, @Nullable Type wanted) {
    Span span = expression.span();
    return switch (expression.kind()) {
      case WORD -> names.word(((Expression.Word) expression).name(), wanted);
      case MEMBER -> member((Expression.Member) expression, wanted);
      case QUANTITY -> Constant.of(resolver.literals.number((Expression.Quantity) expression));
      case QUOTED -> Constant.of(((Expression.Quoted) expression).text());
      case TRUTH -> Constant.of(((Expression.Truth) expression).value());
      case TIE -> nested(span, () -> ties.check((Expression.Tie) expression, null));
      case CALL -> nested(span, () -> new CallChecker(resolver, this).check((Call) expression));
      case GROUP -> nested(span, () -> infer(((Expression.Group) expression).inner(), wanted));
      case NEGATION -> unary(Operator.NEGATE, ((Negation) expression).operand(), Type.NUMBER, span);
      case NOT -> unary(Operator.NOT, ((Not) expression).operand(), Type.BOOL, span);
      case AND -> Operator.AND.join(checkAll(((Expression.And) expression).operands(), Type.BOOL));
      case OR -> Operator.OR.join(checkAll(((Expression.Or) expression).operands(), Type.BOOL));
      case COMPARISON -> comparison((Expression.Comparison) expression);
      case ARITHMETIC -> {
        Expression.Arithmetic chain = (Expression.Arithmetic) expression;
        yield new Expr.Arithmetic(checkAll(chain.operands(), Type.NUMBER), chain.operators());
      }
    };
  }

  private @Nullable Expr member(Expression.Member member, @Nullable Type wanted) {
    if (member.owner() instanceof Expression.Tie tie) {
      return nested(tie.span(), () -> ties.check(tie, member.name()));
    }
    return member.owner() instanceof Expression.Member
        ? nested(member.name().span(), () -> names.member(member, wanted))
        : names.member(member, wanted);
  }

  private @Nullable Expr unary(Operator operator, Expression operand, Type type, Span span) {
    return nested(span, () -> operator.of(check(operand, type)));
  }

  /** Checks the outermost {@code and} parts of a condition, of which there may be none. */
  public List<Expr> checkParts(@Nullable Expression condition) {
    return condition == null ? List.of() : checkAll(parts(condition), Type.BOOL);
  }

  public static List<Expression> parts(Expression condition) {
    return condition instanceof Expression.And and ? and.operands() : List.of(condition);
  }

  /** Notes that a use leads to reading another's mind, which in a weight is an error. */
  void noteMindRead(Span use, Span read, Hint.Advice advice) {
    firstMindRead = firstMindRead == null ? read : firstMindRead;
    if (scope.decider() != null) {
      resolver.report(use, Fault.MIND_READING, advice, scope.decider());
    }
  }

  KindChecker kinds() {
    return new KindChecker(resolver, scope);
  }

  /**
   * Checks a value for a variable or a parameter, which may be of a kind, by its key in {@link
   * StoryNames}.
   */
  Expr checkFor(String key, Expression written, Type wanted) {
    Expr value = check(written, wanted);
    kinds().check(key, written, value);
    return value;
  }

  List<Expr> checkAll(List<Expression> expressions, Type wanted) {
    return expressions.stream().map(each -> check(each, wanted)).toList();
  }

  private @Nullable Expr comparison(Expression.Comparison comparison) {
    Operator operator =
        switch (comparison.operator()) {
          case "<" -> Operator.LESS;
          case "<=" -> Operator.AT_MOST;
          case ">" -> Operator.GREATER;
          case ">=" -> Operator.AT_LEAST;
          default -> Operator.EQUAL;
        };
    if (operator != Operator.EQUAL) {
      return operator.of(
          check(comparison.left(), Type.NUMBER), check(comparison.right(), Type.NUMBER));
    }
    Expr left = value(comparison.left(), plainType(comparison.right()));
    if (left == null) {
      return null;
    }
    Expr right = check(comparison.right(), left.type());
    kinds().checkComparison(comparison, left, right);
    Expr equal = Operator.EQUAL.of(left, right);
    return comparison.operator().equals("==") ? equal : Operator.NOT.of(equal);
  }

  /** Returns the type of a literal, and otherwise null. */
  static @Nullable Type plainType(Expression expression) {
    if (expression instanceof Expression.Truth) {
      return Type.BOOL;
    }
    return expression instanceof Expression.Quantity ? Type.NUMBER : null;
  }

  /** Returns the use of a definition, which counts as one more level of nesting. */
  @Nullable Expr use(Name name, Definition declared) {
    return definitions != null && resolver.closesCircle(definitions.unfinished, name, "conditions")
        ? null
        : nested(name.span(), () -> defined(name, declared));
  }

  private @Nullable Expr defined(Name name, Definition declared) {
    String key = name.key();
    Definition definition = definitions == null ? declared : definitions.complete(key, depth);
    Span read = definition.mindRead();
    if (read != null) {
      noteMindRead(
          name.span(), read, Hint.DEFINITION_READS_MIND.with(key, read.text(), read.position()));
    }
    return reaches(depth + definition.depth(), name.span())
        ? new Expr.Defined(key, definition.roles())
        : null;
  }

  private @Nullable Expr nested(Span span, Supplier<@Nullable Expr> inner) {
    if (!reaches(depth + 1, span)) {
      return null;
    }
    depth++;
    Expr expr = inner.get();
    depth--;
    return expr;
  }

  private boolean reaches(int level, Span span) {
    if (level > Limits.NESTING) {
      resolver.report(span, Fault.TOO_DEEP, Hint.FLATTEN, "expressions");
      return false;
    }
    deepest = Math.max(deepest, level);
    return true;
  }

  /**
   * Returns an expression whose type fits, or null after giving examples of the type {@code like}.
   */
  private @Nullable Expr require(
      Expression expression,
      @Nullable Type likely,
      Predicate<Type> fits,
      String needed,
      Type like) {
    Expr expr = infer(expression, likely);
    if (expr == null || fits.test(expr.type())) {
      return expr;
    }
    Type found = expr.type();
    String examples =
        switch (like) {
          case NUMBER -> "`5`, `30s` or `me.gold + 1`";
          case BOOL -> "`true`, `me.gloomy` or `me.gold > 3`";
          case TEXT -> "`\"rain\"` or `world.weather`";
          case ACTOR -> "`me`, `you` or an actor's name";
          default -> "`me`, `here`, `world` or a name";
        };
    Hint.Advice advice = Hint.WRITE_SUCH.with(examples);
    if (like == Type.TEXT && found == Type.PLACE) {
      advice = Hint.PLACE_HAS_NO_WORDS.with();
    } else if (like == Type.BOOL && (found == Type.NUMBER || found == Type.TEXT)) {
      String test = found == Type.NUMBER ? " > 0" : " == \"rain\"";
      advice = Hint.COMPARE.with(expression.span().text() + test);
    }
    resolver.report(
        expression.span(), Fault.WRONG_TYPE, advice, LiteralReader.describe(found), needed);
    return null;
  }
}
