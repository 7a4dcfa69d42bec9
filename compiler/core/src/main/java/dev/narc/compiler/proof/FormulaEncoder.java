package dev.narc.compiler.proof;

import static java.util.Objects.requireNonNull;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Operator;
import dev.narc.compiler.ir.Expr.Role;
import dev.narc.compiler.ir.Project;
import dev.narc.runtime.core.table.Declarations.Variable;
import dev.narc.runtime.core.table.Roles;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.core.text.Caseless;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns terms into formulas. Each is exact, or else rests on an opaque unknown. */
final class FormulaEncoder {
  static final Formula HAS_LISTENER = Formula.is(Unknown.flag(new Unknown.Listener(), true), 1);

  private static final double INFINITY = Double.POSITIVE_INFINITY;

  final TagFormulas tags;

  /** The texts that are named, by their numbers. The first stands for any other. */
  final List<String> texts = new ArrayList<>(List.of("…"));

  private final boolean ofScenes;
  private final StoryNames story;
  private final Map<String, Integer> textNumbers = new HashMap<>();
  private final Map<String, Formula> definitions = new HashMap<>();

  /** The definitions that read an actor who may be missing. */
  private final Set<String> fallible = new HashSet<>();

  private final Map<String, SocialTies.Network> networks = new HashMap<>();

  /** Makes an encoder. With {@code ofScenes}, a bare tag may be on any of several actors. */
  FormulaEncoder(Project project, TagFormulas tags, boolean ofScenes) {
    this.tags = tags;
    this.ofScenes = ofScenes;
    this.story = project.names().story();
    project.names().ties().networks().forEach(network -> networks.put(network.name(), network));
    for (Project.Definition definition : project.definitions()) {
      definitions.put(definition.name(), test(definition.condition()));
      if (mayMiss(definition.condition())) {
        fallible.add(definition.name());
      }
    }
  }

  static Formula opaque(Object... key) {
    return Formula.is(Unknown.flag(new Unknown.Opaque(List.of(key)), false), 1);
  }

  /** Returns whether a term holds, and so counts. */
  Formula term(Branch.Term term) {
    Expr test = term.test();
    boolean needsYou = (test.roles() & Roles.YOU) != 0;
    if (term.optional()) {
      return mayMiss(test)
          ? opaque("counts", test)
          : needsYou ? HAS_LISTENER.choose(test(test), opaque("counts", test)) : test(test);
    }
    return Formula.all(
        List.of(
            needsYou ? HAS_LISTENER : Formula.TRUE,
            test(test),
            mayMiss(test) ? opaque("finds all", test) : Formula.TRUE));
  }

  /** Whether an expression reads an actor, other than {@code you}, who may be missing. */
  boolean mayMiss(Expr expr) {
    return (expr.type() == Type.ACTOR && !isFixed(expr))
        || (expr instanceof Expr.Defined defined && fallible.contains(defined.name()))
        || expr.operands().stream().anyMatch(this::mayMiss);
  }

  static boolean isFixed(Expr holder) {
    return holder instanceof Expr.Named
        || (holder instanceof Role role && role != Role.THEM && role != Role.NOBODY);
  }

  /** Returns the kind of a variable's text, if it has one. */
  @Nullable TextKind kindOf(Variable variable) {
    return story.kindOf(variable.name());
  }

  /** Returns whether a condition holds, supposing that no actor is missing. */
  Formula test(Expr test) {
    return switch (test.kind()) {
      case CONSTANT -> Formula.of((Boolean) ((Expr.Constant) test).value());
      case DEFINED -> requireNonNull(definitions.get(((Expr.Defined) test).name()));
      case AROUND ->
          ofScenes ? Formula.is(unknown(test), 1) : tags.around(((Expr.Around) test).tag());
      case CARRIES -> carries((Expr.Carries) test);
      case APPLY -> apply((Expr.Apply) test);
      case SEEN -> Formula.is(Unknown.seen(((Expr.Seen) test).id()), 1);
      case PARAMETER,
          ROLE,
          NAMED,
          READ,
          NETWORK,
          RELATED,
          ASK,
          PAST,
          TICKS_SINCE,
          DISPLAY_NAME,
          ANY,
          ARITHMETIC,
          PLURAL ->
          Formula.is(unknown(test), 1);
    };
  }

  private Formula carries(Expr.Carries test) {
    if (!isFixed(test.holder())) {
      return Formula.is(unknown(test), 1);
    }
    boolean ownName = test.holder() instanceof Expr.Named named && named.name().equals(test.tag());
    return !ownName
        ? tags.carries(test.holder(), test.tag())
        : test.holder().type() == Type.ACTOR ? Formula.TRUE : opaque(test);
  }

  private Formula apply(Expr.Apply test) {
    Expr first = test.operands().get(0);
    return switch (test.operator()) {
      case NOT -> test(first).not();
      case AND -> Formula.all(test.operands().stream().map(this::test).toList());
      case OR -> Formula.any(test.operands().stream().map(this::test).toList());
      case HAS -> has((Expr.Read) first, test);
      case EQUAL, LESS, AT_MOST, GREATER, AT_LEAST ->
          first.type() == Type.BOOL
              ? same(test(first), test(test.operands().get(1)))
              : comparison(test);
      case NEGATE, MIN, MAX, ABS, ROUND, NOW, DISTANCE, LIKES, DISLIKES, TOTAL, ROLL ->
          throw new AssertionError("a number is no test: " + test);
    };
  }

  private static Formula same(Formula one, Formula other) {
    return one.choose(other, other.not());
  }

  private Formula has(Expr.Read read, Expr test) {
    Unknown value = unknown(read);
    return value.meaning() instanceof Unknown.Opaque
        ? opaque(test)
        : Formula.is(value, value.initial())
            .not()
            .or(
                Formula.is(
                    Unknown.flag(new Unknown.Written(read.holder(), read.variable()), false), 1));
  }

  private Formula comparison(Expr.Apply test) {
    boolean mirrored = !Double.isFinite(constant(test.operands().get(1)));
    double bound = constant(test.operands().get(mirrored ? 0 : 1));
    Operator operator = test.operator();
    if (!Double.isFinite(bound)) {
      return opaque(test);
    }
    Expr compared = test.operands().get(mirrored ? 1 : 0);
    Unknown subject = unknown(compared);
    TextKind kind = compared instanceof Expr.Read read ? kindOf(read.variable()) : null;
    if (kind != null && test.operands().get(mirrored ? 0 : 1) instanceof Expr.Constant text) {
      int position = positionIn(kind, (String) text.value());
      // Empty text is none of the values, but so is any text that the kind does not list.
      return Formula.is(subject, position)
          .and(position < kind.values().size() ? Formula.TRUE : opaque("is", compared, text));
    }
    boolean strict = operator == Operator.LESS || operator == Operator.GREATER;
    if (operator == Operator.EQUAL) {
      return Formula.is(subject, bound);
    }
    return (operator == Operator.LESS || operator == Operator.AT_MOST) != mirrored
        ? Formula.within(subject, -INFINITY, strict ? Math.nextDown(bound) : bound)
        : Formula.within(subject, strict ? Math.nextUp(bound) : bound, INFINITY);
  }

  /** Returns NaN unless it is a number or a text as written. */
  private double constant(Expr expr) {
    if (expr instanceof Expr.Constant constant) {
      return constant.value() instanceof String text ? numberOf(text) : (Double) constant.value();
    }
    return expr instanceof Expr.Apply apply && apply.operator() == Operator.NEGATE
        ? -constant(apply.operands().get(0))
        : Double.NaN;
  }

  private static int positionIn(TextKind kind, String text) {
    TextKind.Value value = kind.find(text);
    return value == null ? kind.values().size() : kind.values().indexOf(value);
  }

  private int numberOf(String text) {
    return textNumbers.computeIfAbsent(
        Caseless.fold(text),
        unused -> {
          texts.add(text);
          return texts.size() - 1;
        });
  }

  private Unknown unknown(Expr value) {
    Unknown.Meaning opaque = new Unknown.Opaque(value);
    if (value instanceof Expr.Read read && read.type() != Type.ACTOR) {
      Variable variable = read.variable();
      Unknown.Meaning meaning =
          isFixed(read.holder()) ? new Unknown.Value(read.holder(), variable) : opaque;
      TextKind kind = kindOf(variable);
      if (kind != null) {
        return new Unknown(
            meaning, 0, kind.values().size(), positionIn(kind, variable.text()), true);
      }
      return read.type() == Type.TEXT
          ? new Unknown(meaning, 0, INFINITY, numberOf(variable.text()), true)
          : new Unknown(
              meaning, variable.min(), variable.max(), variable.number(), read.type() == Type.BOOL);
    } else if (value.type() == Type.BOOL) {
      return Unknown.flag(opaque, false);
    } else if (Double.isFinite(constant(value))) {
      return new Unknown(opaque, constant(value), constant(value), constant(value), false);
    }
    Unknown unbounded = new Unknown(opaque, -INFINITY, INFINITY, 0, false);
    return switch (value.kind()) {
      case NETWORK -> {
        SocialTies.Network declared = requireNonNull(networks.get(((Expr.Network) value).name()));
        yield new Unknown(opaque, declared.min(), declared.max(), 0, false);
      }
      case PAST -> new Unknown(opaque, 0, INFINITY, 0, !((Expr.Past) value).since());
      case TICKS_SINCE -> new Unknown(opaque, 0, INFINITY, 0, false);
      case APPLY ->
          switch (((Expr.Apply) value).operator()) {
            case ROLL -> new Unknown(opaque, 1, 100, 1, true);
            case NOW, DISTANCE, ABS -> new Unknown(opaque, 0, INFINITY, 0, false);
            case LIKES, DISLIKES -> new Unknown(opaque, 0, INFINITY, 0, true);
            case NEGATE,
                MIN,
                MAX,
                ROUND,
                TOTAL,
                NOT,
                HAS,
                AND,
                OR,
                EQUAL,
                LESS,
                AT_MOST,
                GREATER,
                AT_LEAST ->
                unbounded;
          };
      case CONSTANT,
          PARAMETER,
          ROLE,
          NAMED,
          AROUND,
          CARRIES,
          READ,
          RELATED,
          ASK,
          DEFINED,
          SEEN,
          DISPLAY_NAME,
          ANY,
          ARITHMETIC,
          PLURAL ->
          unbounded;
    };
  }
}
