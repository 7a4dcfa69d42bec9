package dev.narc.compiler.check.expr;

import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Function;

/** Checks actions, wherever they stand. */
public record ActionChecker(Resolver resolver, ExpressionChecker expressions) {

  /** A concept or a pick is asked for directly, so its actions must not bear on any script. */
  public List<Effect> checkInPool(Document.ActionStep line, String owner) {
    if (line.action().kind().allowed() != Action.Allowed.ANYWHERE || !line.options().isEmpty()) {
      List<String> words = Action.Kind.words(Action.Allowed.ANYWHERE);
      int last = words.size() - 1;
      Hint.Advice advice =
          Hint.SIGNAL_FROM_CONCEPT.with(Spelling.list(words.subList(0, last)), words.get(last));
      resolver.report(line.span(), Fault.NOT_INSTANT, advice, owner, "this action");
      return List.of();
    }
    return effects(line.action());
  }

  /** Returns what an action does outside a script: an effect for each tag named, or else one. */
  public List<Effect> effects(Action action) {
    return step(action, 0) instanceof Response.Act act ? act.effects() : List.of();
  }

  /** Returns an action as a step of a script. Any effects come so many milliseconds later. */
  public Response.Step step(Action action, long delay) {
    SignalChecker signals = new SignalChecker(resolver, expressions);
    Function<List<Effect>, Response.Step> act = effects -> new Response.Act(effects, delay);
    return switch (action.kind()) {
      case ASSIGN -> act.apply(assign((Action.Assign) action));
      case UNSET -> act.apply(unset(operand(action)));
      case TAG, UNTAG -> act.apply(tag((Action.Tag) action));
      case SIGNAL -> act.apply(List.of(signals.raise((Action.Signal) action)));
      case CANCEL -> act.apply(List.of(signals.cancel((Action.Cancel) action)));
      case PERFORM -> act.apply(perform(((Action.Perform) action).call()));
      case AS -> new Response.As(expressions.check(operand(action), Type.ACTOR));
      case GO -> new Response.Go(signals.go((Action.Go) action));
      case WAIT -> new Response.Wait(resolver.literals.duration(operand(action)));
    };
  }

  private static Expression operand(Action plain) {
    return ((Action.Plain) plain).operands().get(0);
  }

  private List<Effect> unset(Expression target) {
    Expr.Read variable = expressions.variable(target, "unset");
    return variable == null ? List.of() : List.of(new Effect.Unset(variable));
  }

  private List<Effect> tag(Action.Tag tag) {
    OptionalLong duration = resolver.literals.optionalLasting(tag.duration());
    if (tag.other() != null
        || tag.tags().stream().anyMatch(name -> resolver.symbols.relations.has(name.key()))) {
      return relate(tag, duration);
    }
    Expr holder = Objects.requireNonNullElse(expressions.holder(tag.holder()), Expr.Role.WORLD);
    return tag.gives()
        ? resolver.tags(tag.tags()).stream()
            .<Effect>map(key -> new Effect.Tag(holder, key, duration))
            .toList()
        : tag.tags().stream()
            .<Effect>map(name -> new Effect.Untag(holder, resolver.tag(name)))
            .toList();
  }

  private List<Effect> relate(Action.Tag tag, OptionalLong duration) {
    Expression other = tag.other();
    boolean starts = tag.gives();
    TieChecker ties = new TieChecker(resolver, expressions);
    Expr actor = expressions.check(tag.holder(), Type.ACTOR);
    List<Effect> effects = new ArrayList<>();
    for (Name name : tag.tags()) {
      String key = name.key();
      if (other != null && resolver.symbols.relations.has(key)) {
        resolver.mention(Symbol.Kind.RELATION, name);
        effects.add(new Effect.Relate(ties.related(key, actor, other, !starts), starts, duration));
      } else if (resolver.symbols.relations.has(key)) {
        String who = resolver.inCommand ? "mara" : actor == Expr.Role.YOU ? "me" : "you";
        String typed = (starts ? "tag " : "untag ") + tag.holder().span().text();
        resolver.lacksOther(name, typed + " " + key + " " + who, "and one is missing here");
      } else if (other != null) {
        Hint hint = resolver.symbols.networks.has(key) ? Hint.SET_NETWORK : Hint.COMMA_OR_RELATION;
        resolver.unknownName(name, "relation", hint.with(key), resolver.symbols.relations);
      }
    }
    return effects;
  }

  private List<Effect> assign(Action.Assign assign) {
    Expression written = assign.target();
    Expr target = expressions.target(written);
    if (!(target instanceof Expr.Read) && !(target instanceof Expr.Network)) {
      if (target != null) {
        resolver.report(written.span(), Fault.NOT_ASSIGNABLE, Hint.TAG_INSTEAD);
      }
      return List.of();
    }
    Expr value;
    String name = target instanceof Expr.Read read ? read.variable().name() : "";
    if (assign.operator() == '='
        && target.type() == Type.TEXT
        && expressions.kinds().isDraw(assign.value())) {
      value = expressions.kinds().draw(assign.value());
      expressions.kinds().check(name, assign.value(), value);
    } else if (assign.operator() == '=') {
      value = expressions.checkFor(name, assign.value(), target.type());
    } else {
      List<Expr> operands = expressions.checkAll(List.of(written, assign.value()), Type.NUMBER);
      value = new Expr.Arithmetic(operands, String.valueOf(assign.operator()));
    }
    OptionalLong duration = resolver.literals.optionalLasting(assign.duration());
    return List.of(
        target instanceof Expr.Read variable
            ? new Effect.Assign(variable, value, duration)
            : new Effect.SetNetwork((Expr.Network) target, value, duration));
  }

  private List<Effect> perform(Expression.Call call) {
    Name name = call.function();
    String parameters = call.arguments().isEmpty() ? "()" : "(who: actor)";
    Hint.Advice advice = Hint.DECLARE.with("@action " + name.key() + parameters);
    Declarations.Action action =
        resolver.find(Symbol.Kind.ACTION, resolver.symbols.actions, name, advice);
    if (action == null) {
      return List.of();
    }
    List<Expr> arguments =
        new CallChecker(resolver, expressions)
            .arguments(call, action.parameters(), StoryNames::actionParameter);
    return arguments == null ? List.of() : List.of(new Effect.Perform(action, arguments));
  }
}
