package dev.narc.compiler.check.expr;

import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Operator;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Expression.Call;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.Declarations.Event;
import dev.narc.runtime.core.table.Declarations.Parameter;
import dev.narc.runtime.core.table.Declarations.Query;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks calls of queries and of the built-in functions. */
record CallChecker(Resolver resolver, ExpressionChecker expressions) {

  /** Returns the typed call, or null after reporting what is wrong with it. */
  @Nullable Expr check(Call call) {
    int count = call.arguments().size();
    return switch (call.function().key()) {
      case "times", "since" -> past(call);
      case "min" -> apply(call, Operator.MIN, count >= 2, "two or more numbers", "(me.gold, 10)");
      case "max" -> apply(call, Operator.MAX, count >= 2, "two or more numbers", "(me.gold, 10)");
      case "abs" -> apply(call, Operator.ABS, count == 1, "one number", "(me.gold)");
      case "round" -> apply(call, Operator.ROUND, count == 1, "one number", "(me.gold / 3)");
      case "distance" -> apply(call, Operator.DISTANCE, count == 2, "two actors", "(me, you)");
      case "has" ->
          count == 1
              ? has(call.arguments().get(0))
              : wrongArguments(call, "one variable", "(me.gold)");
      default -> ask(call);
    };
  }

  private @Nullable Expr apply(
      Call call, Operator operator, boolean rightCount, String takes, String example) {
    Type type = operator == Operator.DISTANCE ? Type.ACTOR : Type.NUMBER;
    return rightCount
        ? new Expr.Apply(operator, expressions.checkAll(call.arguments(), type))
        : wrongArguments(call, takes, example);
  }

  private @Nullable Expr has(Expression argument) {
    Expr variable = expressions.variable(argument, "has");
    return variable == null ? null : Operator.HAS.of(variable);
  }

  private @Nullable Expr past(Call call) {
    int clock = clockOf(call);
    List<Expression> arguments =
        call.arguments().subList(0, call.arguments().size() - (clock < 0 ? 0 : 1));
    Name event = arguments.isEmpty() ? null : event(arguments.get(0));
    if (event == null || arguments.size() > 3) {
      return wrongArguments(
          call, "a concept, signal or exchange, and up to two actors", "(hello, me, you)");
    }
    if (event.key().equals("this") || event.key().startsWith("this.")) {
      resolver.report(event.span(), Fault.MISPLACED, Hint.ONLY_IN_PAST, "`this`", "here");
      return null;
    }
    // Pairs of declared actors are always counted, so a command may ask about those.
    boolean declared =
        resolver.inCommand
            && arguments.stream()
                .skip(1)
                .allMatch(each -> resolver.symbols.declaredActors.has(each.word()));
    String key = count(event, arguments.size() == 3 && !declared);
    mention(arguments.get(0));
    List<Expr> actors = expressions.checkAll(arguments.subList(1, arguments.size()), Type.ACTOR);
    return clock >= 0
        ? new Expr.TicksSince(clock, key, actors)
        : new Expr.Past(call.function().key().equals("since"), key, actors);
  }

  /**
   * Returns the clock that a {@code since} ends with, or -1. A role or an actor of that name comes
   * first.
   */
  private int clockOf(Call call) {
    List<Expression> arguments = call.arguments();
    return call.function().key().equals("since")
            && arguments.size() > 1
            && arguments.get(arguments.size() - 1) instanceof Expression.Word last
            && !expressions.scope.locals().containsKey(last.word())
            && !resolver.symbols.isHolder(last.word())
        ? resolver.clock(last.name())
        : -1;
  }

  /**
   * Looks up a concept, a signal or else a branch's id, has it counted for pairs of actors if that
   * is asked, and returns its event's name.
   */
  private String count(Name name, boolean forPairs) {
    Symbols symbols = resolver.symbols;
    boolean isId =
        !symbols.concepts.has(name.key())
            && !symbols.signals.has(name.key())
            && symbols.isBranchId(name.key());
    String key = (isId ? StoryNames.ID_EVENT : "") + name.key();
    Event event = (symbols.concepts.has(key) ? symbols.concepts : symbols.signals).get(key);
    resolver.countEvent(key, forPairs);
    if (event == null) {
      unknownEvent(name);
    } else if (forPairs && !event.pairs() && resolver.inCommand) {
      resolver.report(name.span(), Fault.PAIRS_NOT_COUNTED, Hint.ASK_IN_SOURCE, name.text());
    }
    return key;
  }

  private void unknownEvent(Name name) {
    Symbols symbols = resolver.symbols;
    String key = name.key();
    int dot = key.indexOf('.');
    String owner = key.substring(0, dot + 1);
    List<String> parts =
        symbols.signals.names().stream().filter(each -> dot > 0 && each.startsWith(owner)).toList();
    Hint.Advice advice =
        parts.isEmpty()
            ? Hint.DECLARE.with("@signal " + key)
            : Hint.ONE_OF.with(Spelling.list(parts));
    if (dot < 0 || Stream.of(key.split("\\.", 2)).noneMatch(resolver::isUnparsed)) {
      String kind = dot < 0 ? "concept, signal or exchange" : "outcome or node";
      resolver.unknownName(
          name, kind, advice, symbols.concepts, symbols.signals, symbols.branchIds());
    }
  }

  private void mention(Expression event) {
    if (event instanceof Expression.Word word) {
      resolver.mentionEvent(word.name());
    } else if (event instanceof Expression.Member member) {
      mention(member.owner());
      if (resolver.symbols.talks.has(member.owner().word())) {
        resolver.mention(Symbol.Kind.NODE, member.owner().word(), member.name());
      }
    }
  }

  /** Returns the name of an event, which has a dot if it is an outcome or a node. */
  private @Nullable Name event(Expression written) {
    if (written instanceof Expression.Member member && member.owner() instanceof Expression.Word) {
      Name owner = Objects.requireNonNull(event(member.owner()));
      return Name.of(owner.text() + "." + member.name().text(), member.span());
    }
    String exchange = expressions.scope.exchange();
    if (exchange != null && written.word().equals("this")) {
      expressions.noteScopeUse(Name.of("this", written.span()));
      return Name.of(exchange, written.span());
    }
    return written instanceof Expression.Word word ? word.name() : null;
  }

  private @Nullable Expr ask(Call call) {
    Name name = call.function();
    Query query = resolver.symbols.queries.get(name.key());
    if (expressions.kinds().isDraw(call)) {
      resolver.report(
          call.span(),
          Fault.MISPLACED,
          Hint.ANY_IN_SET.with(call.arguments().get(0).word()),
          "`any`",
          "here");
      return null;
    }
    if (query == null && name.key().equals(Line.Selection.ORDINAL)) {
      resolver.report(
          call.span(),
          Fault.MISPLACED,
          Hint.FORM.with("{?ordinal(me.visits) one: #st | two: #nd | few: #rd | other: #th}"),
          "`ordinal`",
          "here");
      return null;
    }
    if (query == null) {
      String declaration = "@query " + name.key() + "(n: number): number";
      Hint.Advice advice =
          name.key().equals("seen") && call.arguments().size() == 1
              ? Hint.SEEN_FORM.with(call.arguments().get(0).span().text())
              : Spelling.nearestOr(
                  name.key(), Symbols.BUILT_IN_FUNCTIONS, Hint.DECLARE.with(declaration));
      resolver.unknownName(name, "function or query", advice, resolver.symbols.queries);
      return null;
    }
    resolver.mention(Symbol.Kind.QUERY, name);
    List<Expr> arguments = arguments(call, query.parameters(), StoryNames::queryParameter);
    return arguments == null ? null : new Expr.Ask(query, arguments);
  }

  /** Checks the arguments of a query or an action. Returns null if their number is wrong. */
  @Nullable List<Expr> arguments(
      Call call, List<Parameter> parameters, BinaryOperator<String> keyOf) {
    if (parameters.size() != call.arguments().size()) {
      String takes = parameters.size() == 1 ? "1 value" : parameters.size() + " values";
      String types =
          String.join(", ", parameters.stream().map(each -> each.type().keyword()).toList());
      wrongArguments(call, takes, "(" + types + ")");
      return null;
    }
    List<Expr> arguments = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      arguments.add(
          expressions.checkFor(
              keyOf.apply(call.function().key(), parameters.get(i).name()),
              call.arguments().get(i),
              parameters.get(i).type()));
    }
    return arguments;
  }

  private @Nullable Expr wrongArguments(Call call, String takes, String example) {
    String name = call.function().key();
    resolver.report(call.span(), Fault.ARGUMENT_COUNT, Hint.FORM.with(name + example), name, takes);
    return null;
  }
}
