package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Role;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.table.Ties.Facet;
import dev.narc.runtime.table.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks what one actor is to another: networks, relations and tastes. */
record TieReferences(Resolver resolver, Expressions expressions) {
  /**
   * Checks {@code me.attraction(you)} and the like, and what follows it. Returns null after
   * reporting.
   */
  @Nullable Expr check(Expression.Tie tie, @Nullable Name suffix) {
    Symbols symbols = resolver.symbols;
    Name name = tie.call().function();
    String key = name.key();
    if (!isTie(key)) {
      Table<String> tastes = new Table<>();
      TieDeclarations.TASTES.forEach(taste -> tastes.put(taste, taste, null));
      resolver.unknownName(
          name,
          "network or relation",
          Hint.DECLARE.with("@network " + key + " [-10..10]` or `@relation " + key),
          symbols.networks,
          symbols.relations,
          tastes);
      return null;
    }
    if (!TieDeclarations.TASTES.contains(key)) {
      resolver.mentions.use(
          symbols.networks.has(key) ? Symbol.Kind.NETWORK : Symbol.Kind.RELATION, name);
    }
    if (tie.call().arguments().size() != 1) {
      resolver.diagnostics.report(
          tie.call().span(), Fault.ARGUMENT_COUNT, Hint.FORM.with(example(key)), key, "one actor");
      return null;
    }
    if (suffix != null && !symbols.networks.has(key)) {
      resolver.diagnostics.report(
          suffix.span(),
          Fault.NOT_A_TIE,
          Hint.FORM.with(example(key)),
          key,
          "not a network, so nothing follows it");
      return null;
    }
    Expr owner = expressions.check(tie.owner(), Type.ACTOR);
    Expression other = tie.call().arguments().get(0);
    if (symbols.relations.has(key)) {
      return related(key, owner, other, true);
    }
    Expr[] pair = {owner, expressions.check(other, Type.ACTOR)};
    if (owner != Role.ME) {
      expressions.pry(tie);
    }
    if (symbols.networks.has(key)) {
      return new Expr.Network(key, facet(suffix), List.of(pair));
    }
    return (key.equals("likes") ? Expr.Operator.LIKES : Expr.Operator.DISLIKES).of(pair);
  }

  boolean isTie(String key) {
    return resolver.symbols.networks.has(key)
        || resolver.symbols.relations.has(key)
        || TieDeclarations.TASTES.contains(key);
  }

  /** Reports a tie that was written as if it were one actor's tag or variable. */
  void lacksOther(Name name, String example) {
    resolver.diagnostics.report(
        name.span(),
        Fault.NOT_A_TIE,
        Hint.NAME_OTHER.with(example),
        name.key(),
        "between two actors, and one is missing here");
  }

  Expr.Related related(String relation, Expr owner, Expression other, boolean orAnyone) {
    return new Expr.Related(
        relation,
        orAnyone && Literals.word(other).equals("anyone")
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
    if (!List.of("belief", "goal").contains(suffix.key())) {
      resolver.unknownWord(suffix, "part of a network", List.of("belief", "goal"));
    }
    return suffix.key().equals("goal") ? Facet.GOAL : Facet.BELIEF;
  }
}
