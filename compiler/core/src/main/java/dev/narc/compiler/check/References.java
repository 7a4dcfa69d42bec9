package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.index.Mention;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Role;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.table.Declarations.Variable;
import dev.narc.runtime.table.Social;
import dev.narc.runtime.table.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out what a name in an expression stands for. Each method returns null after reporting. */
record References(Resolver resolver, Expressions expressions) {
  @Nullable Expr word(Name name, @Nullable Type wanted) {
    return switch (name.key()) {
      case "now" -> Expr.Operator.NOW.of();
      case "world" -> Role.WORLD;
      case "me" -> withSpeaker(name, Role.ME);
      case "you" -> {
        resolver.parameterUses.add(name);
        yield withSpeaker(name, Role.YOU);
      }
      case "here" -> withSpeaker(name, Role.HERE);
      case "them" -> {
        if (!resolver.inCommand && !resolver.standpoint.hasThem()) {
          resolver.diagnostics.report(name.span(), Fault.NOBODY_IS_THEM, Hint.USE_YOU.with());
        }
        yield withSpeaker(name, Role.THEM);
      }
      case "total" ->
          resolver.standpoint.decider() != null
              ? Expr.Operator.TOTAL.of()
              : misplaced(name, "outside a weight", Hint.ONLY_IN_WEIGHT.with());
      case "accepted", "neutral", "rejected" ->
          resolver.standpoint.hasOutcome()
              ? Expr.Operator.EQUAL.of(
                  new Expr.Parameter(Type.TEXT, Social.OUTCOME.name()),
                  Expr.Constant.of(name.key()))
              : misplaced(
                  name,
                  "outside the script of an exchange",
                  Hint.ONLY_IN_EXCHANGE.with(name.key()));
      case "this" -> misplaced(name, "here", Hint.ONLY_IN_PAST.with());
      default -> declaredWord(name, wanted);
    };
  }

  private @Nullable Expr misplaced(Name name, String where, Hint.Advice advice) {
    resolver.diagnostics.report(
        name.span(), Fault.MISPLACED, advice, "`" + name.key() + "`", where);
    return null;
  }

  private @Nullable Expr declaredWord(Name name, @Nullable Type wanted) {
    Symbols symbols = resolver.symbols;
    String key = name.key();
    Type parameter = resolver.parameters().get(key);
    boolean isDeclaredTag =
        resolver.inScene || symbols.tags.span(key) != null || symbols.isResident(key);
    if (parameter != null && (parameter == Type.BOOL || wanted != Type.BOOL || !isDeclaredTag)) {
      resolver.useParameter(name);
      return new Expr.Parameter(parameter, key);
    }
    Definition definition = symbols.definitions.get(key);
    if (definition != null) {
      resolver.mentions.use(Symbol.Kind.DEFINITION, name);
      return expressions.use(name, definition);
    }
    if (symbols.relations.has(key)) {
      resolver.mentions.use(Symbol.Kind.RELATION, name);
      resolver.parameterUses.add(new Name("you", "you", name.span()));
      return withSpeaker(name, new Expr.Related(key, List.of(Role.ME, Role.YOU)));
    }
    if (wanted == Type.BOOL) {
      return withSpeaker(name, new Expr.Around(resolver.tag(name)));
    }
    if (symbols.isResident(key)) {
      resolver.mentions.holderOrTag(name, Mention.Form.USE);
      return new Expr.Named(symbols.actors.has(key) ? Type.ACTOR : Type.PLACE, key);
    }
    if (wanted == null && symbols.tags.span(key) != null) {
      return withSpeaker(name, new Expr.Around(resolver.tag(name)));
    }
    // It is no reserved word, so anything else of that name comes first.
    if (key.equals("roll")) {
      return Expr.Operator.ROLL.of();
    }
    unknownWord(name, wanted);
    return null;
  }

  private void unknownWord(Name name, @Nullable Type wanted) {
    Symbols symbols = resolver.symbols;
    String key = name.key();
    if (wanted == Type.ACTOR || wanted == Type.PLACE) {
      resolver.unknownResident(name, true, wanted == Type.PLACE);
      return;
    }
    Table<String> near = new Table<>();
    resolver.parameters().names().forEach(each -> near.put(each, each, null));
    Hint.Advice advice =
        resolver.asParameter(key, wanted == null ? Type.TEXT : wanted).orElse(Hint.WHOSE.with(key));
    Variable variable = symbols.members.get(key);
    if (variable != null) {
      advice = Hint.DID_YOU_MEAN.with(Symbols.asRead(variable));
    } else if (symbols.networks.has(key)) {
      advice = Hint.DID_YOU_MEAN.with(new TieReferences(resolver, expressions).example(key));
    } else if (wanted == Type.TEXT) {
      advice = Hint.QUOTE_TEXT.with(name.text());
    } else if (wanted == null && symbols.concepts.has(key)) {
      advice = (resolver.inCommand ? Hint.COUNT_IT : Hint.CALL_IT).with(key);
    } else if (wanted == null) {
      near.put("you", "you", null);
      advice = resolver.suggest(key, symbols.actors).orElse(advice);
    }
    resolver.unknownName(name, "value", advice, near);
  }

  @Nullable Expr member(Expression.Member member, @Nullable Type wanted) {
    Symbols symbols = resolver.symbols;
    Name name = member.name();
    String owner = Literals.word(member.owner());
    Variable shared = symbols.variables.get(owner + "." + name.key());
    if (shared != null && !shared.personal()) {
      resolver.mentions.use(Symbol.Kind.VARIABLE, owner, name);
      if (member.owner() instanceof Expression.Word word && symbols.isResident(owner)) {
        resolver.mentions.holderOrTag(word.name(), Mention.Form.USE);
      }
      return new Expr.Read(shared, Role.WORLD);
    }
    if (symbols.owners.has(owner)
        && !owner.equals("world")
        && !symbols.isResident(owner)
        && !resolver.parameters().has(owner)) {
      resolver.unknownVariable(shared == null ? owner : "", name, member.span());
      return null;
    }
    Expr holder = expressions.holder(member.owner());
    if (holder == null) {
      return null;
    }
    boolean ofActor = holder.type() == Type.ACTOR;
    Variable personal = ofActor ? symbols.variables.get("actor." + name.key()) : null;
    if (personal != null) {
      resolver.mentions.use(Symbol.Kind.VARIABLE, "actor", name);
      return new Expr.Read(personal, holder);
    }
    if (symbols.networks.has(name.key())) {
      // Whether it is a known tag too can depend on the blocks above this one.
      symbols.tracer.spoil();
    }
    if (symbols.relations.has(name.key())
        || (symbols.networks.has(name.key()) && !resolver.isKnownTag(name.key()))) {
      TieReferences ties = new TieReferences(resolver, expressions);
      String orAnyone =
          symbols.relations.has(name.key()) ? "` or `" + member.span().text() + "(anyone)" : "";
      ties.lacksOther(
          name,
          member.span().text()
              + "("
              + (holder == Role.YOU ? "me" : resolver.inCommand ? "mara" : "you")
              + ")"
              + orAnyone);
      return null;
    }
    boolean anyWordIsTag = resolver.inCommand && !symbols.closed;
    boolean isTag =
        wanted == Type.BOOL
            ? !resolver.isSubtraction(name.key()) || resolver.isSurelyTag(name.key())
            : wanted == null && (anyWordIsTag || resolver.isSurelyTag(name.key()));
    if (isTag) {
      return new Expr.Carries(holder, resolver.tag(name));
    }
    resolver.unknownVariable(ofActor ? "actor" : owner, name, member.span());
    return null;
  }

  private @Nullable Expr withSpeaker(Name name, Expr expr) {
    if (resolver.inCommand) {
      resolver.diagnostics.report(name.span(), Fault.NO_ROLES, Hint.NAME_ACTOR.with(), name.text());
      return null;
    }
    return expr;
  }
}
