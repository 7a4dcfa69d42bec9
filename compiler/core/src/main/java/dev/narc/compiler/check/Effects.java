package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Checks the actions that change something, which are all but {@code as} and {@code wait}. */
record Effects(Resolver resolver, Expressions expressions) {
  /** Whether an effect keeps its branch from finishing. */
  static boolean waits(Effect effect) {
    return effect instanceof Effect.Perform perform && perform.action().waits();
  }

  /** A concept or a pick is asked for directly, so its actions must not bear on any script. */
  List<Effect> checkInPool(Document.Deed deed, String owner) {
    Action action = deed.action();
    boolean allowed =
        action instanceof Action.Assign
            || action instanceof Action.Unset
            || action instanceof Action.Tag
            || action instanceof Action.Untag
            || action instanceof Action.Signal;
    if (!allowed || !deed.options().isEmpty()) {
      resolver.diagnostics.report(
          deed.span(), Fault.NOT_INSTANT, Hint.SIGNAL_FROM_CONCEPT.with(), owner, "this action");
      return List.of();
    }
    return check(action);
  }

  /** Returns what an action does: an effect for each tag that it names, or else one. */
  List<Effect> check(Action action) {
    if (action instanceof Action.Assign assign) {
      return assign(assign);
    } else if (action instanceof Action.Unset unset) {
      Expr.Read variable = expressions.variable(unset.target(), "unset");
      return variable == null ? List.of() : List.of(new Effect.Unset(variable));
    } else if (action instanceof Action.Tag tag && isOfRelations(tag.tags(), tag.other())) {
      OptionalLong duration = new Literals(resolver.diagnostics).optionalDuration(tag.duration());
      return relate(tag.holder(), tag.tags(), tag.other(), true, duration);
    } else if (action instanceof Action.Untag untag && isOfRelations(untag.tags(), untag.other())) {
      return relate(untag.holder(), untag.tags(), untag.other(), false, OptionalLong.empty());
    } else if (action instanceof Action.Tag tag) {
      Expr holder = holder(tag.holder());
      OptionalLong duration = new Literals(resolver.diagnostics).optionalDuration(tag.duration());
      List<String> tags = new Residents(resolver).tags(tag.tags());
      return tags.stream().<Effect>map(name -> new Effect.Tag(holder, name, duration)).toList();
    } else if (action instanceof Action.Untag untag) {
      Expr holder = holder(untag.holder());
      return untag.tags().stream()
          .<Effect>map(name -> new Effect.Untag(holder, resolver.tag(name)))
          .toList();
    } else if (action instanceof Action.Signal signal) {
      return List.of(new Signalling(resolver, expressions).raise(signal));
    } else if (action instanceof Action.Cancel cancel) {
      return List.of(new Signalling(resolver, expressions).cancel(cancel));
    }
    return perform(((Action.Perform) action).call());
  }

  private boolean isOfRelations(List<Name> names, @Nullable Expression other) {
    return other != null
        || names.stream().anyMatch(name -> resolver.symbols.relations.has(name.key()));
  }

  private List<Effect> relate(
      Expression holder,
      List<Name> names,
      @Nullable Expression other,
      boolean starts,
      OptionalLong duration) {
    TieReferences ties = new TieReferences(resolver, expressions);
    Expr actor = expressions.check(holder, Type.ACTOR);
    List<Effect> effects = new ArrayList<>();
    for (Name name : names) {
      String key = name.key();
      if (other != null && resolver.symbols.relations.has(key)) {
        resolver.mentions.use(Symbol.Kind.RELATION, name);
        effects.add(new Effect.Relate(ties.related(key, actor, other, !starts), starts, duration));
      } else if (resolver.symbols.relations.has(key)) {
        String who = resolver.inCommand ? "mara" : actor == Expr.Role.YOU ? "me" : "you";
        ties.lacksOther(
            name, (starts ? "tag " : "untag ") + holder.span().text() + " " + key + " " + who);
      } else if (other != null) {
        Hint hint = resolver.symbols.networks.has(key) ? Hint.SET_NETWORK : Hint.COMMA_OR_RELATION;
        resolver.unknownName(name, "relation", hint.with(key), resolver.symbols.relations);
      }
    }
    return effects;
  }

  private Expr holder(Expression written) {
    Expr holder = expressions.holder(written);
    return holder == null ? Expr.Role.WORLD : holder;
  }

  private List<Effect> assign(Action.Assign assign) {
    Expression written = assign.target();
    Expr target = expressions.target(written);
    if (!(target instanceof Expr.Read) && !(target instanceof Expr.Network)) {
      if (target != null) {
        resolver.diagnostics.report(written.span(), Fault.NOT_ASSIGNABLE, Hint.TAG_INSTEAD.with());
      }
      return List.of();
    }
    Expr value;
    if (assign.operator() == '=') {
      value = expressions.check(assign.value(), target.type());
    } else {
      List<Expr> operands = expressions.checkAll(List.of(written, assign.value()), Type.NUMBER);
      value = new Expr.Arithmetic(operands, String.valueOf(assign.operator()));
    }
    OptionalLong duration = new Literals(resolver.diagnostics).optionalDuration(assign.duration());
    return List.of(
        target instanceof Expr.Read variable
            ? new Effect.Assign(variable, value, duration)
            : new Effect.SetNetwork((Expr.Network) target, value, duration));
  }

  private List<Effect> perform(Expression.Call call) {
    Name name = call.function();
    Declarations.Action action = resolver.symbols.actions.get(name.key());
    if (action == null) {
      Hint.Advice advice =
          Hint.DECLARE.with(
              "@action " + name.key() + (call.arguments().isEmpty() ? "()" : "(who: actor)"));
      resolver.unknownName(name, "action", advice, resolver.symbols.actions);
      return List.of();
    }
    resolver.mentions.use(Symbol.Kind.ACTION, name);
    List<Expr> arguments = new Calls(resolver, expressions).arguments(call, action.parameters());
    return arguments == null ? List.of() : List.of(new Effect.Perform(action, arguments));
  }
}
