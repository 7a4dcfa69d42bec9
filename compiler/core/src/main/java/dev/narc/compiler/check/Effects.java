package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.table.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Checks instant actions. */
record Effects(Resolver resolver, Expressions expressions) {
  /** Returns what an action does: an effect for each tag that it names, or else one. */
  List<Effect> check(Action action) {
    if (action instanceof Action.Assign assign) {
      return assign(assign);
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
    }
    return List.of(signal((Action.Signal) action));
  }

  private Expr holder(Expression written) {
    Expr holder = expressions.holder(written);
    return holder == null ? Expr.Role.WORLD : holder;
  }

  private List<Effect> assign(Action.Assign assign) {
    Expression written = assign.target();
    // Wanting a number rules out the guess that an unknown name is a tag.
    boolean isTag =
        written instanceof Expression.Member member && resolver.isSurelyTag(member.name().key());
    Expr target = expressions.infer(written, isTag ? null : Type.NUMBER);
    if (!(target instanceof Expr.Read variable)) {
      if (target != null) {
        resolver.diagnostics.report(written.span(), Fault.NOT_ASSIGNABLE, Hint.TAG_INSTEAD.with());
      }
      return List.of();
    }
    Expr value;
    if (assign.operator() == '=') {
      value = expressions.check(assign.value(), variable.type());
    } else {
      List<Expr> operands = expressions.checkAll(List.of(written, assign.value()), Type.NUMBER);
      value = new Expr.Arithmetic(operands, String.valueOf(assign.operator()));
    }
    OptionalLong duration = new Literals(resolver.diagnostics).optionalDuration(assign.duration());
    return List.of(new Effect.Assign(variable, value, duration));
  }

  private Effect signal(Action.Signal signal) {
    Name name = signal.signal();
    if (!resolver.symbols.signals.has(name.key())) {
      Hint.Advice advice = Hint.DECLARE.with("@signal " + name.key());
      resolver.unknownName(name, "signal", advice, resolver.symbols.signals);
    }
    List<Expression> actors = new ArrayList<>(List.of(signal.actor()));
    if (signal.target() != null) {
      actors.add(signal.target());
    }
    return new Effect.Signal(name.key(), expressions.checkAll(actors, Type.ACTOR));
  }
}
