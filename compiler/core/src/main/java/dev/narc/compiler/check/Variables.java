package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Expression.Quantity;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Reserved;
import dev.narc.runtime.table.Declarations.Variable;
import dev.narc.runtime.table.Type;
import java.util.List;

/** Declares variables, whose first value gives their type. */
final class Variables {

  private final Resolver resolver;
  private final Symbols symbols;
  private final Literals literals;

  Variables(Resolver resolver) {
    this.resolver = resolver;
    this.symbols = resolver.symbols;
    this.literals = new Literals(resolver.diagnostics);
  }

  void declare(List<Declaration.Variable> declarations) {
    declarations.forEach(this::declare);
    // With both `actor.gold` and `mara.gold`, the second would have two meanings.
    for (Declaration.Variable each : declarations) {
      if (each.owner() != null
          && !each.owner().key().equals("actor")
          && symbols.actors.has(each.owner().key())) {
        resolver.isNew("actor." + each.member().key(), each.member().span(), symbols.variables);
      }
    }
  }

  private void declare(Declaration.Variable declaration) {
    Name member = declaration.member();
    Name written = declaration.owner();
    Span span = written == null ? member.span() : written.span().through(member.span());
    String owner = written == null ? "" : written.key();
    if (owner.isEmpty() || (Reserved.WORDS.contains(owner) && !owner.equals("world"))) {
      resolver.diagnostics.report(
          span, Fault.BAD_VARIABLE_NAME, Hint.OWNER.with(member.text()), span.text());
      owner = "actor";
    }
    resolver.isFreeName(member, "a variable");
    if (symbols.carriesTags(owner)) {
      // `me.gloomy` must be either a tag or a variable.
      resolver.isNew(member.key(), member.span(), symbols.tags);
    }
    String name = owner + "." + member.key();
    Variable variable = initialized(name, declaration);
    if (resolver.isNew(name, span, symbols.variables)) {
      symbols.add(variable, span);
    }
  }

  private Variable initialized(String name, Declaration.Variable declaration) {
    Expression initial = declaration.initial();
    Declaration.Range range = declaration.range();
    if (initial instanceof Quantity quantity) {
      return number(name, quantity, declaration);
    }
    Variable variable;
    if (initial instanceof Expression.Truth truth) {
      variable = new Variable(name, Type.BOOL, truth.value() ? 1 : 0, "", 0, 1);
    } else if (initial instanceof Expression.Quoted quoted) {
      variable = new Variable(name, Type.TEXT, 0, quoted.text(), 0, 0);
    } else {
      Name actor = ((Expression.Word) initial).name();
      boolean known = symbols.actors.has(actor.key());
      if (!known) {
        resolver.unknownName(actor, "actor", Hint.QUOTE_TEXT.with(actor.text()), symbols.actors);
      }
      variable = new Variable(name, known ? Type.ACTOR : Type.TEXT, 0, actor.key(), 0, 0);
    }
    if (range != null) {
      resolver.diagnostics.report(
          initial.span(),
          Fault.WRONG_TYPE,
          Hint.ONLY_NUMBERS_RANGE.with(),
          Expressions.describe(variable.type()),
          "a number");
    }
    return variable;
  }

  private Variable number(String name, Quantity initial, Declaration.Variable declaration) {
    Declaration.Range range = declaration.range();
    double value = literals.number(initial);
    Literals.Bounds bounds = literals.bounds(range);
    if (range != null && bounds.min() <= bounds.max() && bounds.clamp(value) != value) {
      resolver.diagnostics.report(
          initial.span(),
          Fault.OUT_OF_RANGE,
          Hint.FIX_RANGE.with(),
          initial.span().text(),
          range.span().text());
    }
    return new Variable(name, Type.NUMBER, value, "", bounds.min(), bounds.max());
  }
}
