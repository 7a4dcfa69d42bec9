package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Constant;
import dev.narc.compiler.ir.Expr.Operator;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.table.Limits;
import dev.narc.runtime.table.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives expressions their types. The wanted type is passed down, because it settles what a name is:
 * where a bool is wanted, {@code me.gloomy} is a tag, and elsewhere it must be a variable.
 */
public final class Expressions {
  private final Resolver resolver;
  private final Literals literals;
  private final References references;
  private final Calls calls;
  private final TieReferences ties;
  private final List<Project.Definition> definitions = new ArrayList<>();

  /** The definitions being checked, outermost first. */
  private final List<String> unfinished = new ArrayList<>();

  private int depth;
  private int deepest;
  private @Nullable Span pried;

  Expressions(Resolver resolver) {
    this.resolver = resolver;
    this.literals = new Literals(resolver.diagnostics);
    this.references = new References(resolver, this);
    this.calls = new Calls(resolver, this);
    this.ties = new TieReferences(resolver, this);
  }

  /** Checks every definition, and returns them with each after those that it uses. */
  List<Project.Definition> checkDefinitions() {
    Table<Definition> declared = resolver.symbols.definitions;
    declared.names().forEach(name -> complete(name, declared.get(name)));
    return definitions;
  }

  /** Returns an expression of the wanted type, which is a stand-in if this one is wrong. */
  Expr check(Expression expression, Type wanted) {
    Expr expr = infer(expression, wanted);
    if (expr != null && expr.type() == wanted) {
      return expr;
    }
    if (expr != null) {
      mismatch(expression, expr.type(), describe(wanted), wanted);
    }
    return switch (wanted) {
      case NUMBER -> Constant.of(0);
      case BOOL -> Constant.of(true);
      case TEXT -> Constant.of("");
      default -> Expr.Role.ME;
    };
  }

  /** Returns a value of any type, or null after reporting. */
  @Nullable Expr value(Expression expression, @Nullable Type likely) {
    Expr expr = infer(expression, likely);
    if (expr != null && !expr.type().isValue()) {
      mismatch(expression, expr.type(), "a value", Type.TEXT);
      return null;
    }
    return expr;
  }

  /** Returns an actor, a place or the world, or null after reporting. */
  @Nullable Expr holder(Expression expression) {
    Expr expr = infer(expression, Type.PLACE);
    if (expr != null && expr.type() != Type.ACTOR && expr.type() != Type.PLACE) {
      mismatch(expression, expr.type(), "an actor or a place", Type.PLACE);
      return null;
    }
    return expr;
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
      resolver.diagnostics.report(
          expression.span(), Fault.BAD_VALUE, Hint.TAG_INSTEAD.with(), word, "a variable");
    }
    return target instanceof Expr.Read read ? read : null;
  }

  /** Returns the expression with whatever type it has, or null after reporting. */
  @Nullable Expr infer(Expression expression, @Nullable Type wanted) {
    if (expression instanceof Expression.Word word) {
      return references.word(word.name(), wanted);
    } else if (expression instanceof Expression.Tie tie) {
      return nested(tie.span(), () -> ties.check(tie, null));
    } else if (expression instanceof Expression.Member member
        && member.owner() instanceof Expression.Tie tie) {
      return nested(tie.span(), () -> ties.check(tie, member.name()));
    } else if (expression instanceof Expression.Member member) {
      return member.owner() instanceof Expression.Member
          ? nested(member.name().span(), () -> references.member(member, wanted))
          : references.member(member, wanted);
    } else if (expression instanceof Expression.Quantity quantity) {
      return Constant.of(literals.number(quantity));
    } else if (expression instanceof Expression.Quoted quoted) {
      return Constant.of(quoted.text());
    } else if (expression instanceof Expression.Truth truth) {
      return Constant.of(truth.value());
    } else if (expression instanceof Expression.Call call) {
      return nested(call.span(), () -> calls.check(call));
    } else if (expression instanceof Expression.Group group) {
      return nested(group.span(), () -> infer(group.inner(), wanted));
    } else if (expression instanceof Expression.Negation minus) {
      return nested(minus.span(), () -> Operator.NEGATE.of(check(minus.operand(), Type.NUMBER)));
    } else if (expression instanceof Expression.Inversion not) {
      return nested(not.span(), () -> Operator.NOT.of(check(not.operand(), Type.BOOL)));
    } else if (expression instanceof Expression.And and) {
      return Operator.AND.join(checkAll(and.operands(), Type.BOOL));
    } else if (expression instanceof Expression.Or or) {
      return Operator.OR.join(checkAll(or.operands(), Type.BOOL));
    } else if (expression instanceof Expression.Arithmetic chain) {
      return new Expr.Arithmetic(checkAll(chain.operands(), Type.NUMBER), chain.operators());
    }
    return comparison((Expression.Comparison) expression);
  }

  /** Checks the outermost {@code and} parts of a condition, of which there may be none. */
  List<Expr> checkParts(@Nullable Expression condition) {
    return condition == null ? List.of() : checkAll(parts(condition), Type.BOOL);
  }

  static List<Expression> parts(Expression condition) {
    return condition instanceof Expression.And and ? and.operands() : List.of(condition);
  }

  /** Notes that another's mind is read, which in a weight is an error. */
  void pry(Expression.Tie tie) {
    String name = tie.call().function().key();
    String owner = tie.owner().span().text();
    pry(
        tie.span(),
        tie.span(),
        resolver.symbols.networks.has(name)
            ? Hint.OWN_FEELING.with(name, owner)
            : Hint.OWN_TASTE.with(name));
  }

  private void pry(Span use, Span read, Hint.Advice advice) {
    String decider = resolver.standpoint.decider();
    pried = pried == null ? read : pried;
    if (decider != null) {
      resolver.diagnostics.report(use, Fault.MIND_READING, advice, decider);
    }
  }

  List<Expr> checkAll(List<Expression> expressions, Type wanted) {
    List<Expr> checked = new ArrayList<>();
    for (Expression each : expressions) {
      checked.add(check(each, wanted));
    }
    return checked;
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
    Expr equal = Operator.EQUAL.of(left, check(comparison.right(), left.type()));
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
  @Nullable Expr use(Name name, Definition definition) {
    if (unfinished.contains(name.key())) {
      String circle = Circles.describe(unfinished, name.key());
      resolver.diagnostics.report(
          name.span(), Fault.CIRCLE, Hint.BREAK_CIRCLE.with(), "conditions", circle);
      return null;
    }
    return nested(
        name.span(),
        () -> {
          complete(name.key(), definition);
          Span read = definition.pries;
          if (read != null) {
            pry(
                name.span(),
                read,
                Hint.PRYING_DEFINITION.with(name.key(), read.text(), read.position()));
          }
          return reaches(depth + definition.depth, name.span())
              ? new Expr.Defined(name.key(), definition.roles)
              : null;
        });
  }

  private void complete(String name, @Nullable Definition definition) {
    if (definition == null || definition.unchecked == null) {
      return;
    }
    Expression condition = definition.unchecked;
    definition.unchecked = null;
    int outerDeepest = deepest;
    Span outerPried = pried;
    pried = null;
    deepest = depth;
    unfinished.add(name);
    Expr checked = check(condition, Type.BOOL);
    unfinished.remove(unfinished.size() - 1);
    definition.roles = checked.roles();
    definition.depth = deepest - depth;
    definition.pries = pried;
    pried = outerPried;
    deepest = outerDeepest;
    definitions.add(new Project.Definition(name, checked));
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
      resolver.diagnostics.report(span, Fault.TOO_DEEP, Hint.FLATTEN.with(), "expressions");
      return false;
    }
    deepest = Math.max(deepest, level);
    return true;
  }

  private void mismatch(Expression expression, Type found, String needed, Type like) {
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
    resolver.diagnostics.report(
        expression.span(), Fault.WRONG_TYPE, advice, describe(found), needed);
  }

  public static String describe(Type type) {
    return switch (type) {
      case NUMBER -> "a number";
      case BOOL -> "true or false";
      case TEXT -> "text";
      case ACTOR -> "an actor";
      default -> "a place";
    };
  }
}
