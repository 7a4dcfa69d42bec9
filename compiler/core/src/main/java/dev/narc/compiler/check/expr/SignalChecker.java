package dev.narc.compiler.check.expr;

import static dev.narc.compiler.check.expr.ExpressionChecker.blank;

import dev.narc.compiler.check.option.KnownMarks;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Role;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.core.state.SignalQueue.Reach;
import dev.narc.runtime.core.table.Declarations.Event;
import dev.narc.runtime.core.table.Declarations.Parameter;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks the actions that raise and cancel signals. */
public record SignalChecker(Resolver resolver, ExpressionChecker expressions) {

  Effect raise(Action.Signal action) {
    Event signal = signal(action.signal());
    String key = action.signal().key();
    if (resolver.inCommand) {
      Optional.of(Hint.CREATE.with("point stall-1: " + key + " at 0 0"))
          .filter(unused -> resolver.symbols.points.has(key))
          .or(() -> resolver.howToStart(key))
          .ifPresent(advice -> resolver.unknownName(action.signal(), "signal", advice));
    }
    Reach reach =
        switch (action.actor().word()) {
          case "anyone" -> Reach.ANYONE;
          case "everyone" -> Reach.EVERYONE;
          default -> Reach.ACTOR;
        };
    Expr target =
        action.target() == null ? Role.NOBODY : expressions.check(action.target(), Type.ACTOR);
    // A command has no `me`, so there the target is whose earshot counts.
    Expr origin = resolver.inCommand ? target : Role.ME;
    Expr actor = reach == Reach.ACTOR ? expressions.check(action.actor(), Type.ACTOR) : origin;
    List<Expr> arguments =
        signal == null ? List.of() : arguments(action.signal(), action.arguments(), signal);
    return new Effect.Signal(key, reach, actor, target, arguments);
  }

  public Branch.ThenMark thenMark(Line.ThenMark thenMark) {
    Option timing = thenMark.timing();
    if (timing == null) {
      return new Branch.ThenMark(raise(thenMark.signal()), false, 0);
    }
    resolver.literals.oneOf(timing.name(), "timing", List.of("after", "at"));
    long delay = KnownMarks.THEN.read(resolver.literals, timing);
    return new Branch.ThenMark(raise(thenMark.signal()), timing.name().key().equals("at"), delay);
  }

  /**
   * Unlike {@code ~ signal}, a {@code go} declares nothing, since one that nothing answers ends its
   * script in silence.
   */
  Effect.Signal go(Action.Go action) {
    Name name = action.signal();
    Symbols symbols = resolver.symbols;
    Event event =
        symbols.isSignal(name.key()) || symbols.talks.has(name.key())
            ? symbols.signals.get(name.key())
            : null;
    if (event == null) {
      Hint.Advice advice =
          symbols.isBranchId(name.key())
              ? Hint.GO_TO_BLOCK.with(name.key())
              : Hint.DECLARE.with("@on " + name.key());
      resolver.unknownName(
          name,
          "signal or talk",
          advice,
          symbols.signals.has(name.key()) ? new NameTable<>() : symbols.signals);
    } else {
      resolver.mentionEvent(name);
    }
    List<Expr> arguments = event == null ? List.of() : arguments(name, action.arguments(), event);
    return new Effect.Signal(name.key(), Reach.ACTOR, Role.ME, Role.NOBODY, arguments);
  }

  Effect cancel(Action.Cancel action) {
    signal(action.signal());
    return new Effect.Cancel(
        action.signal().key(),
        action.actor() == null
            ? List.of()
            : List.of(expressions.check(action.actor(), Type.ACTOR)));
  }

  private @Nullable Event signal(Name name) {
    Hint.Advice advice =
        resolver.inCommand && resolver.symbols.concepts.has(name.key())
            ? Hint.SAY_IT.with(name.key())
            : Hint.DECLARE.with("@signal " + name.key());
    if (resolver.symbols.signals.has(name.key())) {
      resolver.mentionEvent(name);
    }
    return resolver.lookUp("signal", resolver.symbols.signals, name, advice);
  }

  /** Returns a value for each parameter, in the order of the declaration. */
  private List<Expr> arguments(Name raised, List<Action.Argument> written, Event signal) {
    Map<String, Type> types = new HashMap<>();
    signal.parameters().forEach(each -> types.put(each.name(), each.type()));
    Map<String, Expr> given = new HashMap<>();
    boolean sound = true;
    for (Action.Argument argument : written) {
      Name name = argument.name();
      Type type = types.get(name.key());
      if (type == null) {
        unknownParameter(name, signal);
        sound = false;
        continue;
      }
      resolver.mention(Symbol.Kind.PARAMETER, signal.name(), name);
      if (given.put(
              name.key(),
              expressions.checkFor(
                  StoryNames.signalParameter(signal.name(), name.key()), argument.value(), type))
          != null) {
        resolver.literals.givenTwice(name.span(), name.key());
      }
    }
    List<Expr> arguments = new ArrayList<>();
    for (Parameter parameter : signal.parameters()) {
      String key = parameter.name();
      arguments.add(given.getOrDefault(key, blank(parameter.type(), Role.NOBODY)));
      if (sound && !given.containsKey(key) && parameter.type() != Type.ACTOR) {
        Hint.Advice advice = Hint.ADD_ARGUMENT.with(key + "=" + example(parameter.type()));
        resolver.report(raised.span(), Fault.MISSING_ARGUMENT, advice, signal.name(), key);
      }
    }
    return arguments;
  }

  private void unknownParameter(Name name, Event signal) {
    List<String> names = signal.parameters().stream().map(Parameter::name).toList();
    Hint.Advice advice =
        names.isEmpty()
            ? Hint.DECLARE.with("@signal " + signal.name() + "(" + name.key() + ": text)")
            : Spelling.amongWords(name.key(), names);
    resolver.unknownName(name, "parameter of `" + signal.name() + "`", advice);
  }

  private static String example(Type type) {
    return switch (type) {
      case NUMBER -> "0";
      case BOOL -> "false";
      default -> "\"\"";
    };
  }
}
