package dev.narc.compiler.check.declare;

import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Expression.Quantity;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.compiler.syntax.ReservedWords;
import dev.narc.runtime.core.table.Declarations.Variable;
import dev.narc.runtime.core.table.Type;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Declares variables, whose first value gives their type, and emotions, which every actor has. */
record VariableDeclarer(Resolver resolver, Symbols symbols) {
  /** An emotion with no range or option may be repeated, so that each talk's file can name it. */
  static boolean isMention(Declaration.Emotions declaration) {
    return declaration.range() == null
        && KnownOptions.WAS.removedFrom(declaration.options()).isEmpty();
  }

  void declare(List<Declaration.Emotions> emotions, List<Declaration.Variable> declarations) {
    emotions.stream().filter(each -> !isMention(each)).forEach(this::declare);
    emotions.stream().filter(VariableDeclarer::isMention).forEach(this::declare);
    declarations.forEach(this::declare);
    // With both `actor.gold` and `mara.gold`, the second would have two meanings.
    for (Declaration.Variable each : declarations) {
      if (each.owner() != null
          && !each.owner().key().equals("actor")
          && symbols.actors.has(each.owner().key())) {
        resolver.isNew(ofEveryActor(each.member()), symbols.variables);
      }
    }
  }

  private static Name ofEveryActor(Name member) {
    return new Name("actor." + member.text(), "actor." + member.key(), member.span());
  }

  private void declare(Declaration.Emotions declaration) {
    LiteralReader.Bounds bounds = resolver.literals.bounds(declaration.range());
    boolean negative =
        KnownOptions.OF_EMOTION
            .read(resolver.literals, declaration.options())
            .get(KnownOptions.NEGATIVE, false);
    for (Name name : declaration.names()) {
      resolver.declares(Symbol.Kind.VARIABLE, "actor", name);
      if (!(isMention(declaration) && symbols.emotions.has(name.key()))
          && resolver.isFreeName(name, "an emotion")
          && resolver.isNew(name, symbols.emotions, symbols.tags)
          && resolver.isNew(ofEveryActor(name), symbols.variables)) {
        int number = symbols.variables.names().size();
        String variable = ofEveryActor(name).key();
        symbols.emotions.put(name, new Symbols.Emotion(number, bounds, negative));
        symbols.add(
            new Variable(variable, Type.NUMBER, bounds.clamp(0), "", bounds.min(), bounds.max()),
            name.span());
      }
    }
  }

  private void declare(Declaration.Variable declaration) {
    Name member = declaration.member();
    Name written = declaration.owner();
    Span span = written == null ? member.span() : written.span().through(member.span());
    String owner = written == null ? "actor" : written.key();
    resolver.declares(Symbol.Kind.VARIABLE, owner, member);
    if (written != null && symbols.isHolder(owner)) {
      resolver.mentionHolderOrTag(written);
    }
    if (written == null || (ReservedWords.ALL.contains(owner) && !owner.equals("world"))) {
      resolver.report(span, Fault.BAD_VARIABLE_NAME, Hint.OWNER.with(member.text()), span.text());
      owner = "actor";
    }
    resolver.isFreeName(member, "a variable");
    if (symbols.carriesTags(owner)) {
      // `me.gloomy` must be either a tag or a variable.
      resolver.isNew(member, symbols.tags);
    }
    String name = owner + "." + member.key();
    Variable variable = initialized(name, declaration);
    giveKind(variable, declaration);
    if (resolver.isNew(new Name(name, name, span), symbols.variables)) {
      symbols.add(variable, span);
    }
  }

  private void giveKind(Variable variable, Declaration.Variable declaration) {
    for (Option option : declaration.options()) {
      if (symbols.kinded.has(variable.name()) && symbols.kinds.has(option.name().key())) {
        resolver.literals.givenTwice(option.span(), "a kind");
      } else if (new StoryDeclarer(resolver, symbols).giveKind(variable.name(), option.name())) {
        Span span = declaration.initial().span();
        resolver.literals.require(
            option.values().isEmpty(),
            option,
            "no value after it",
            "[" + option.name().key() + "]");
        if (variable.type() == Type.TEXT) {
          resolver.checkListed(
              Objects.requireNonNull(symbols.kinded.get(variable.name())).value(),
              variable.text(),
              span);
        } else {
          resolver.report(
              span,
              Fault.WRONG_TYPE,
              Hint.QUOTE_TEXT.with(span.text()),
              LiteralReader.describe(variable.type()),
              "text");
        }
      }
    }
  }

  private Variable initialized(String name, Declaration.Variable declaration) {
    Expression initial = declaration.initial();
    Declaration.Range range = declaration.range();
    Variable variable =
        switch (initial.kind()) {
          case QUANTITY -> number(name, (Quantity) initial, range);
          case TRUTH ->
              new Variable(name, Type.BOOL, ((Expression.Truth) initial).value() ? 1 : 0, "", 0, 1);
          case QUOTED ->
              new Variable(name, Type.TEXT, 0, ((Expression.Quoted) initial).text(), 0, 0);
          case WORD -> actor(name, ((Expression.Word) initial).name());
          case MEMBER, CALL, TIE, GROUP, NEGATION, NOT, AND, OR, COMPARISON, ARITHMETIC ->
              throw new AssertionError("the grammar allows only a literal or a name");
        };
    if (range != null && variable.type() != Type.NUMBER) {
      resolver.report(
          initial.span(),
          Fault.WRONG_TYPE,
          Hint.ONLY_NUMBERS_RANGE,
          LiteralReader.describe(variable.type()),
          "a number");
    }
    return variable;
  }

  private Variable actor(String name, Name actor) {
    Hint.Advice advice = Hint.QUOTE_TEXT.with(actor.text());
    boolean known = resolver.find(Symbol.Kind.ACTOR, symbols.actors, actor, advice) != null;
    return new Variable(name, known ? Type.ACTOR : Type.TEXT, 0, actor.key(), 0, 0);
  }

  private Variable number(String name, Quantity initial, Declaration.@Nullable Range range) {
    double value = resolver.literals.number(initial);
    LiteralReader.Bounds bounds = resolver.literals.bounds(range);
    if (range != null && bounds.min() <= bounds.max() && bounds.clamp(value) != value) {
      resolver.literals.outOfRange(initial.span(), initial.span().text(), range);
    }
    return new Variable(name, Type.NUMBER, value, "", bounds.min(), bounds.max());
  }
}
