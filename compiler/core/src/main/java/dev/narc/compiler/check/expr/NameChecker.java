package dev.narc.compiler.check.expr;

import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.check.resolve.Symbols.Definition;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.index.Mention;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Role;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.Declarations.Variable;
import dev.narc.runtime.core.table.Roles;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out what a name in an expression stands for. A null result has been reported. */
record NameChecker(Resolver resolver, ExpressionChecker expressions) {
  @Nullable Expr word(Name name, @Nullable Type wanted) {
    return switch (name.key()) {
      case "now" -> Expr.Operator.NOW.of();
      case "world" -> Role.WORLD;
      case "me" -> withSpeaker(name, Role.ME);
      case "you" -> {
        expressions.noteScopeUse(name);
        yield withSpeaker(name, Role.YOU);
      }
      case "here" -> withSpeaker(name, Role.HERE);
      case "them" -> {
        if (!resolver.inCommand && !expressions.scope.hasThem()) {
          resolver.report(name.span(), Fault.NOBODY_IS_THEM, Hint.USE_YOU);
        }
        yield withSpeaker(name, Role.THEM);
      }
      case "total" ->
          expressions.scope.decider() != null
              ? Expr.Operator.TOTAL.of()
              : misplaced(name, "outside a weight", Hint.ONLY_IN_WEIGHT.with());
      case "accepted", "neutral", "rejected" ->
          expressions.scope.hasOutcome()
              ? Expr.Operator.EQUAL.of(
                  new Expr.Parameter(Type.TEXT, Roles.OUTCOME_ARGUMENT.name()),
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
    resolver.report(name.span(), Fault.MISPLACED, advice, "`" + name.key() + "`", where);
    return null;
  }

  private @Nullable Expr declaredWord(Name name, @Nullable Type wanted) {
    Symbols symbols = resolver.symbols;
    String key = name.key();
    Scope.Local local = expressions.scope.locals().get(key);
    boolean isDeclaredTag =
        expressions.scope.inScene() || symbols.tags.span(key) != null || symbols.isHolder(key);
    if (local != null && (local.type() == Type.BOOL || wanted != Type.BOOL || !isDeclaredTag)) {
      expressions.noteScopeUse(name);
      local.symbols().forEach(symbol -> resolver.mention(symbol, name, Mention.Form.USE));
      return new Expr.Parameter(local.type(), key);
    }
    Definition definition = symbols.definitions.get(key);
    if (definition != null) {
      resolver.mention(Symbol.Kind.DEFINITION, name);
      return expressions.use(name, definition);
    }
    if (symbols.relations.has(key)) {
      resolver.mention(Symbol.Kind.RELATION, name);
      expressions.noteScopeUse(new Name("you", "you", name.span()));
      return withSpeaker(name, new Expr.Related(key, List.of(Role.ME, Role.YOU)));
    }
    if (wanted == Type.BOOL) {
      return withSpeaker(name, new Expr.Around(resolver.tag(name)));
    }
    if (symbols.isHolder(key)) {
      resolver.mentionHolderOrTag(name);
      return new Expr.Named(symbols.actors.has(key) ? Type.ACTOR : Type.PLACE, key);
    }
    if (wanted == null && symbols.tags.span(key) != null) {
      return withSpeaker(name, new Expr.Around(resolver.tag(name)));
    }
    // `roll` is not reserved, so anything else of that name comes first.
    if (key.equals("roll")) {
      return Expr.Operator.ROLL.of();
    }
    unknownWord(name, wanted);
    return null;
  }

  private void unknownWord(Name name, @Nullable Type wanted) {
    Symbols symbols = resolver.symbols;
    String key = name.key();
    Set<String> locals = expressions.scope.locals().keySet();
    if (wanted == Type.ACTOR || wanted == Type.PLACE) {
      resolver.unknownHolder(name, true, wanted == Type.PLACE, locals);
      return;
    }
    NameTable<String> near = NameTable.of(locals);
    Hint.Advice advice =
        expressions
            .scope
            .howToDeclare(key, wanted == null ? Type.TEXT : wanted)
            .orElse(Hint.WHOSE.with(key));
    Variable variable = symbols.members.get(key);
    if (variable != null) {
      advice = Hint.DID_YOU_MEAN.with(Symbols.asRead(variable));
    } else if (symbols.networks.has(key)) {
      advice = Hint.DID_YOU_MEAN.with(new TieChecker(resolver, expressions).example(key));
    } else if (wanted == Type.TEXT) {
      advice = Hint.QUOTE_TEXT.with(name.text());
    } else if (wanted == null && symbols.concepts.has(key)) {
      advice = (resolver.inCommand ? Hint.COUNT_IT : Hint.CALL_IT).with(key);
    } else if (wanted == null) {
      near.put("you", "you");
      advice = resolver.suggest(key, symbols.actors).orElse(advice);
    }
    resolver.unknownName(name, "value", advice, near);
  }

  @Nullable Expr member(Expression.Member member, @Nullable Type wanted) {
    Symbols symbols = resolver.symbols;
    Name name = member.name();
    String owner = member.owner().word();
    if (symbols.isSeen(owner) && !expressions.scope.locals().containsKey(owner)) {
      return seen(name);
    }
    Variable shared = symbols.variables.get(owner + "." + name.key());
    if (shared != null && !shared.personal()) {
      resolver.mention(Symbol.Kind.VARIABLE, owner, name);
      if (member.owner() instanceof Expression.Word word && symbols.isHolder(owner)) {
        resolver.mentionHolderOrTag(word.name());
      }
      return new Expr.Read(shared, Role.WORLD);
    }
    if (symbols.owners.has(owner)
        && !owner.equals("world")
        && !symbols.isHolder(owner)
        && !expressions.scope.locals().containsKey(owner)) {
      unknownVariable(shared == null ? owner : "", name, member.span());
      return null;
    }
    Expr holder = expressions.holder(member.owner());
    if (holder == null) {
      return null;
    }
    boolean ofActor = holder.type() == Type.ACTOR;
    Variable personal = ofActor ? symbols.variables.get("actor." + name.key()) : null;
    if (personal != null) {
      resolver.mention(Symbol.Kind.VARIABLE, "actor", name);
      return new Expr.Read(personal, holder);
    }

    if (symbols.relations.has(name.key())
        || (symbols.networks.has(name.key()) && !resolver.isKnownTag(name.key()))) {
      String other = holder == Role.YOU ? "me" : resolver.inCommand ? "mara" : "you";
      String written = member.span().text();
      String orAnyone = symbols.relations.has(name.key()) ? "` or `" + written + "(anyone)" : "";
      resolver.lacksOther(name, written + "(" + other + ")" + orAnyone, "and one is missing here");
      return null;
    }
    boolean anyWordIsTag = resolver.inCommand && !symbols.closed;
    boolean isTag =
        wanted == Type.BOOL
            ? !isSubtraction(name.key()) || resolver.isSurelyTag(name.key())
            : wanted == null && (anyWordIsTag || resolver.isSurelyTag(name.key()));
    if (isTag) {
      return new Expr.Carries(holder, resolver.tag(name));
    }
    unknownVariable(ofActor ? "actor" : owner, name, member.span());
    return null;
  }

  private @Nullable Expr seen(Name id) {
    if (!resolver.symbols.isBranchId(id.key())) {
      resolver.unknownName(
          id, "branch id", Hint.GIVE_ID.with(id.key()), resolver.symbols.branchIds());
      return null;
    }
    resolver.mention(Symbol.Kind.BRANCH, id);
    return new Expr.Seen(id.key());
  }

  private @Nullable Expr withSpeaker(Name name, Expr expr) {
    if (resolver.inCommand) {
      resolver.report(name.span(), Fault.NO_ROLES, Hint.NAME_ACTOR, name.text());
      return null;
    }
    return expr;
  }

  /** Whether a name such as {@code gold-5} is a number variable with something taken from it. */
  private boolean isSubtraction(String key) {
    int hyphen = key.lastIndexOf('-');
    Variable left = hyphen < 0 ? null : resolver.symbols.members.get(key.substring(0, hyphen));
    return left != null && left.type() == Type.NUMBER && Character.isDigit(key.charAt(hyphen + 1));
  }

  /** Reports a variable, whose declaration would have {@code owner} before the dot. */
  private void unknownVariable(String owner, Name member, Span span) {
    List<String> members = new ArrayList<>();
    String elsewhere = null;
    for (Variable variable : resolver.variablesToSearch()) {
      if (variable.name().startsWith(owner + ".")) {
        members.add(variable.member());
      } else if (variable.member().equals(member.key())) {
        elsewhere = Symbols.asRead(variable);
      }
    }
    String typedOwner = span.text().substring(0, span.text().lastIndexOf('.') + 1);
    String meant =
        Spelling.nearest(member.key(), members).map(typedOwner::concat).orElse(elsewhere);
    boolean subtracts = members.stream().anyMatch(each -> member.key().startsWith(each + "-"));
    Hint.Advice advice =
        meant == null
            ? Hint.DECLARE.with("@var " + owner + "." + member.key() + " = 0")
            : Hint.DID_YOU_MEAN.with(meant);
    if (!resolver.isUnparsed(member.key())) {
      resolver.report(
          span, Fault.UNKNOWN_VARIABLE, subtracts ? Hint.SPACED_MINUS.with() : advice, span.text());
    }
  }
}
