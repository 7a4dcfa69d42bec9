package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Operator;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Expression.Call;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.table.Declarations.Parameter;
import dev.narc.runtime.table.Declarations.Query;
import dev.narc.runtime.table.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks calls of queries and of the built-in functions. */
record Calls(Resolver resolver, Expressions expressions) {
  static final List<String> BUILT_IN =
      List.of("times", "since", "min", "max", "abs", "round", "distance", "has");

  /** Returns null after reporting. */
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
    List<Expression> arguments = call.arguments();
    Name event = arguments.isEmpty() ? null : event(arguments.get(0));
    if (event == null || arguments.size() > 3) {
      return wrongArguments(
          call, "a concept, signal or exchange, and up to two actors", "(hello, me, you)");
    }
    if (event.key().equals("this") || event.key().startsWith("this.")) {
      resolver.diagnostics.report(
          event.span(), Fault.MISPLACED, Hint.ONLY_IN_PAST.with(), "`this`", "here");
      return null;
    }
    // Pairs of declared actors are always counted, so a command may ask about those.
    boolean declared =
        resolver.isInCommand()
            && arguments.stream()
                .skip(1)
                .allMatch(each -> resolver.symbols.declaredActors.contains(Literals.word(each)));
    resolver.event(event, arguments.size() == 3 && !declared);
    mention(arguments.get(0));
    return new Expr.Past(
        call.function().key().equals("since"),
        event.key(),
        expressions.checkAll(arguments.subList(1, arguments.size()), Type.ACTOR));
  }

  private void mention(Expression event) {
    if (event instanceof Expression.Word word) {
      resolver.mentions.event(word.name());
    } else if (event instanceof Expression.Member member) {
      mention(member.owner());
      String owner = Literals.word(member.owner());
      if (resolver.symbols.talks.has(owner)) {
        resolver.mentions.use(Symbol.Kind.NODE, owner, member.name());
      }
    }
  }

  /** Returns the name of an event, which has a dot if it is an outcome or a node. */
  private @Nullable Name event(Expression written) {
    if (written instanceof Expression.Member member && member.owner() instanceof Expression.Word) {
      Name owner = Objects.requireNonNull(event(member.owner()));
      return Name.of(owner.text() + "." + member.name().text(), member.span());
    }
    String exchange = resolver.standpoint.exchange();
    if (exchange != null && Literals.word(written).equals("this")) {
      resolver.usedThis = true;
      return Name.of(exchange, written.span());
    }
    return written instanceof Expression.Word word ? word.name() : null;
  }

  private @Nullable Expr ask(Call call) {
    Name name = call.function();
    Query query = resolver.symbols.queries.get(name.key());
    if (query == null) {
      Hint.Advice advice =
          Spelling.nearest(name.key(), BUILT_IN)
              .map(Hint.DID_YOU_MEAN::with)
              .orElse(Hint.DECLARE.with("@query " + name.key() + "(n: number): number"));
      resolver.unknownName(name, "function or query", advice, resolver.symbols.queries);
      return null;
    }
    resolver.mentions.use(Symbol.Kind.QUERY, name);
    List<Expr> arguments = arguments(call, query.parameters());
    return arguments == null ? null : new Expr.Ask(query, arguments);
  }

  /** Checks the arguments of a query or an action. Returns null if their number is wrong. */
  @Nullable List<Expr> arguments(Call call, List<Parameter> parameters) {
    if (parameters.size() != call.arguments().size()) {
      String takes = parameters.size() == 1 ? "1 value" : parameters.size() + " values";
      String types =
          String.join(", ", parameters.stream().map(each -> each.type().keyword()).toList());
      wrongArguments(call, takes, "(" + types + ")");
      return null;
    }
    List<Expr> arguments = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      arguments.add(expressions.check(call.arguments().get(i), parameters.get(i).type()));
    }
    return arguments;
  }

  private @Nullable Expr wrongArguments(Call call, String takes, String example) {
    String name = call.function().key();
    resolver.diagnostics.report(
        call.span(), Fault.ARGUMENT_COUNT, Hint.FORM.with(name + example), name, takes);
    return null;
  }
}
