package dev.narc.compiler.check.expr;

import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Role;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.SocialTies.Facet;
import dev.narc.runtime.core.table.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks what one actor is to another: networks, relations and tastes. */
record TieChecker(Resolver resolver, ExpressionChecker expressions) {
  /**
   * Checks {@code me.attraction(you)} and the like, and what follows it. Returns null after
   * reporting.
   */
  @Nullable Expr check(Expression.Tie tie, @Nullable Name suffix) {
    Symbols symbols = resolver.symbols;
    Name name = tie.call().function();
    String key = name.key();
    if (symbols.networks.has(key) || symbols.relations.has(key)) {
      resolver.mention(
          symbols.networks.has(key) ? Symbol.Kind.NETWORK : Symbol.Kind.RELATION, name);
    } else if (!KnownOptions.TASTES.contains(key)) {
      Hint.Advice advice =
          Hint.DECLARE.with("@network " + key + " [-10..10]` or `@relation " + key);
      NameTable<String> tastes = NameTable.of(KnownOptions.TASTES);
      resolver.unknownName(
          name, "network or relation", advice, symbols.networks, symbols.relations, tastes);
      return null;
    }
    Hint.Advice form = Hint.FORM.with(example(key));
    if (tie.call().arguments().size() != 1) {
      resolver.report(tie.call().span(), Fault.ARGUMENT_COUNT, form, key, "one actor");
      return null;
    }
    if (suffix != null && !symbols.networks.has(key)) {
      resolver.report(
          suffix.span(), Fault.NOT_A_TIE, form, key, "not a network, so nothing follows it");
      return null;
    }
    Expr owner = expressions.check(tie.owner(), Type.ACTOR);
    Expression other = tie.call().arguments().get(0);
    if (symbols.relations.has(key)) {
      return related(key, owner, other, true);
    }
    Expr[] pair = {owner, expressions.check(other, Type.ACTOR)};
    if (owner != Role.ME) {
      Hint.Advice advice =
          symbols.networks.has(key)
              ? Hint.OWN_FEELING.with(key, tie.owner().span().text())
              : Hint.OWN_TASTE.with(key);
      expressions.noteMindRead(tie.span(), tie.span(), advice);
    }
    if (symbols.networks.has(key)) {
      return new Expr.Network(key, facet(suffix), List.of(pair));
    }
    return (key.equals("likes") ? Expr.Operator.LIKES : Expr.Operator.DISLIKES).of(pair);
  }

  Expr.Related related(String relation, Expr owner, Expression other, boolean orAnyone) {
    return new Expr.Related(
        relation,
        orAnyone && other.word().equals("anyone")
            ? List.of(owner)
            : List.of(owner, expressions.check(other, Type.ACTOR)));
  }

  String example(String tie) {
    return resolver.inCommand ? "finn." + tie + "(mara)" : "me." + tie + "(you)";
  }

  private Facet facet(@Nullable Name suffix) {
    if (suffix == null) {
      return Facet.FEELING;
    }
    resolver.literals.oneOf(suffix, "part of a network", List.of("belief", "goal"));
    return suffix.key().equals("goal") ? Facet.GOAL : Facet.BELIEF;
  }
}
