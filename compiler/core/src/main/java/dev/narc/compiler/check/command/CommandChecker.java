package dev.narc.compiler.check.command;

import dev.narc.compiler.check.declare.TieDeclarer;
import dev.narc.compiler.check.expr.ActionChecker;
import dev.narc.compiler.check.expr.ExpressionChecker;
import dev.narc.compiler.check.expr.Scope;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Request;
import dev.narc.runtime.core.table.Declarations.Query;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.scenes.PointTable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the parts of one command. After an error, what its methods return means nothing. */
public final class CommandChecker {
  private static final int MOST_LISTED = 20;

  private final Resolver resolver;
  private final Symbols symbols;
  private final ExpressionChecker expressions;

  private final NameTable<String> placed;

  public CommandChecker(CommandScope scope, Diagnostics diagnostics) {
    this.placed = scope.placed;
    this.symbols = scope.symbols;
    this.resolver = Resolver.ofCommand(symbols, diagnostics);
    this.expressions = new ExpressionChecker(resolver, Scope.plain(false));
  }

  /** Returns the key of a name that must be an actor's. */
  public String actor(Name name) {
    return holder(name, true, false);
  }

  /** Returns the key of a name that must be an actor's, a place's, or either. */
  public String holder(Name name, boolean actor, boolean place) {
    if (!(actor && symbols.actors.has(name.key())) && !(place && symbols.places.has(name.key()))) {
      resolver.unknownHolder(name, actor, place, Set.of());
    }
    return name.key();
  }

  /** Returns, as typed, a name for an actor or a place that may be new. */
  public String newHolder(Name name, boolean actor) {
    resolver.isTermName(name, actor ? "an actor" : "a place");
    if ((actor ? symbols.places : symbols.actors).has(name.key()) || placed.has(name.key())) {
      resolver.report(name.span(), Fault.DECLARED_TWICE, Hint.OTHER_NAME, name.key());
    }
    return name.text();
  }

  /** Returns the key of a name for a point or a route that may be new. */
  public String newPlaced(Name name, boolean point) {
    String kind = placed.get(name.key());
    resolver.isFreeName(name, point ? "a point" : "a route");
    if (symbols.isHolder(name.key()) || (kind != null && kind.isEmpty() == point)) {
      resolver.report(name.span(), Fault.DECLARED_TWICE, Hint.OTHER_NAME, name.key());
    }
    return name.key();
  }

  /** Returns the key of a name that must be that of an actor, a place, a point or a route. */
  public String anything(Name name) {
    if (!placed.has(name.key()) && !symbols.isHolder(name.key())) {
      resolver.unknownName(
          name,
          "actor, place, point or route",
          symbols.points.has(name.key())
              ? Hint.IS_KIND.with(name.key())
              : Hint.CREATE.with("actor " + name.key()),
          symbols.actors,
          symbols.places,
          placed);
    }
    return name.key();
  }

  /** Returns the key of a name that must be that of a point that has been placed. */
  public String point(Name name) {
    String kind = placed.get(name.key());
    if (kind == null || kind.isEmpty()) {
      Hint.Advice advice =
          symbols.points.has(name.key())
              ? Hint.IS_KIND.with(name.key())
              : Hint.CREATE.with("point " + name.key() + ": fish-stall at 0 0");
      resolver.unknownName(name, "placed point", advice, kind == null ? placed : new NameTable<>());
    }
    return name.key();
  }

  public String pointKind(Name name) {
    if (!symbols.points.has(name.key())) {
      resolver.unknownName(
          name, "kind of point", Hint.DECLARE.with("@point " + name.key()), symbols.points);
    }
    return name.key();
  }

  /** Returns the key of a name that must be that of one of a placed point's permanent slots. */
  public String permanentSlot(Name point, Name slot) {
    PointTable.Kind kind =
        symbols.points.get(Objects.requireNonNullElse(placed.get(point.key()), ""));
    List<String> names =
        kind == null
            ? List.of(slot.key())
            : kind.slots().stream()
                .filter(PointTable.Slot::permanent)
                .map(PointTable.Slot::name)
                .toList();
    if (!names.contains(slot.key())) {
      Hint.Advice advice =
          names.isEmpty()
              ? Hint.DECLARE.with("@slot " + slot.key() + ": … [permanent]")
              : Spelling.amongWords(slot.key(), names);
      if (kind != null && kind.slots().stream().anyMatch(each -> each.name().equals(slot.key()))) {
        advice = Hint.NOT_PERMANENT.with();
      }
      resolver.unknownName(slot, "permanent slot", advice);
    }
    return slot.key();
  }

  public double metres(Expression.Quantity quantity) {
    if (!quantity.unit().isEmpty()) {
      resolver.report(
          quantity.span(), Fault.UNEXPECTED, Hint.BARE_METRES, "`" + quantity.span().text() + "`");
      return 0;
    }
    return resolver.literals.number(quantity);
  }

  public List<String> tags(List<Name> names) {
    return resolver.tags(names);
  }

  public List<SocialTies.Taste> tastes(Declaration.Actor actor) {
    return new TieDeclarer(resolver, symbols).tastes(actor, actor.options());
  }

  /** Returns the key of a name that must be an exchange's, with a third role if that is needed. */
  public String exchange(Name name, @Nullable Name third) {
    Boolean about = symbols.exchanges.get(name.key());
    if (about == null) {
      resolver.unknownName(
          name, "exchange", among(symbols.exchanges, "@exchange " + name.key()), symbols.exchanges);
    } else if (third != null && !about) {
      resolver.report(
          third.span(), Fault.UNEXPECTED, Hint.NOT_ABOUT.with(name.key()), "a third actor");
    }
    return name.key();
  }

  public String talk(Name name) {
    if (!symbols.talks.has(name.key())) {
      resolver.unknownName(
          name, "talk", among(symbols.talks, "@talk " + name.key()), symbols.talks);
    }
    return name.key();
  }

  private static Hint.Advice among(NameTable<?> table, String declaration) {
    int size = table.names().size();
    return size == 0 || size > MOST_LISTED
        ? Hint.DECLARE.with(declaration)
        : Hint.ONE_OF.with(Spelling.list(table.names()));
  }

  /** Returns the position of a word among a fixed few. */
  public int oneOf(Name word, String kind, List<String> words) {
    if (!words.contains(word.key())) {
      resolver.literals.unknownWord(word, kind, words);
    }
    return words.indexOf(word.key());
  }

  /**
   * Returns the number of a fragment. Whether there is one of that number is for the talk to say.
   */
  public int fragment(Expression.Quantity number) {
    if (!number.unit().isEmpty() || number.value() != (int) number.value()) {
      resolver.report(
          number.span(),
          Fault.BAD_VALUE,
          Hint.EXAMPLE.with("pick 1 2 1"),
          "pick",
          "small whole numbers");
    }
    return (int) number.value();
  }

  public long seed(Request.Seed seed) {
    try {
      return Long.parseLong(seed.digits());
    } catch (NumberFormatException e) {
      String needed = "a whole number of up to 18 digits";
      resolver.report(seed.span(), Fault.BAD_VALUE, Hint.EXAMPLE.with("seed 7"), "seed", needed);
      return 0;
    }
  }

  /** Warns of tags that are allowed, but that no rule reads. */
  public void warnIfUnread(List<Name> tags) {
    for (Name tag : symbols.closed ? List.<Name>of() : tags) {
      if (!resolver.isKnownTag(tag.key())) {
        Hint.Advice advice =
            resolver.suggest(tag.key(), symbols.tags).orElse(Hint.NO_EFFECT.with());
        resolver.report(tag.span(), Fault.UNREAD_TAG, advice, tag.text());
      }
    }
  }

  /** Returns a concept's number. */
  public int concept(Name name) {
    resolver.concept(name);
    return List.copyOf(symbols.concepts.names()).indexOf(name.key());
  }

  public Optional<Query> query(Name name) {
    if (!symbols.queries.has(name.key())) {
      Hint.Advice advice = Hint.DECLARE.with("@query " + name.key() + "(): bool");
      resolver.unknownName(name, "query", advice, symbols.queries);
    }
    return Optional.ofNullable(symbols.queries.get(name.key()));
  }

  public Expr value(Expression value, @Nullable Type wanted) {
    Expr expr = wanted == null ? expressions.value(value, null) : expressions.check(value, wanted);
    return expr == null ? Expr.Constant.of(0) : expr;
  }

  public long duration(Expression value) {
    return resolver.literals.duration(value);
  }

  public List<Effect> effects(Action action) {
    return new ActionChecker(resolver, expressions).effects(action);
  }
}
