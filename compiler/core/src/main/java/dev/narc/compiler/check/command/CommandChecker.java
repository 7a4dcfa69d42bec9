package dev.narc.compiler.check.command;

import dev.narc.compiler.check.declare.TieDeclarer;
import dev.narc.compiler.check.expr.ActionChecker;
import dev.narc.compiler.check.expr.ExpressionChecker;
import dev.narc.compiler.check.expr.KindChecker;
import dev.narc.compiler.check.expr.Scope;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.ParsedCommand;
import dev.narc.runtime.core.table.Declarations.Query;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.scenes.PointTable.Slot;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the parts of one command. After an error, what its methods return means nothing. */
public final class CommandChecker {
  private static final int MOST_LISTED = 20;

  public final Resolver resolver;
  private final Symbols symbols;
  private final ExpressionChecker expressions;

  private final NameTable<String> placed;

  public CommandChecker(CommandScope scope, Diagnostics diagnostics) {
    this.placed = scope.placed;
    this.symbols = scope.symbols;
    this.resolver = new Resolver(symbols, diagnostics, Set.of(), Resolver.Mode.COMMAND);
    this.expressions = new ExpressionChecker(resolver, Scope.plain(false));
  }

  /** Returns the key of a name that must be an actor's. */
  public String actor(Name name) {
    return holder(name, true, false);
  }

  /** Returns the key of an actor who is named outright, or nothing after reporting. */
  public String actor(Expression named) {
    if (named instanceof Expression.Word word) {
      return symbols.actors.has(actor(word.name())) ? word.name().key() : "";
    }
    badValue(named.span(), "peek", "an actor's name", "finn talk_to to player");
    return "";
  }

  /** Returns a position in a menu, counted from 1. */
  public int position(Expression.Quantity number) {
    if (!number.unit().isEmpty() || number.value() != (int) number.value()) {
      badValue(number.span(), "choose", "a small whole number, or a label in quotes", "2");
    }
    return (int) number.value();
  }

  public void checkAnswer(Query query, Expression written, Expr value) {
    new KindChecker(resolver, expressions.scope)
        .check(StoryNames.answer(query.name()), written, value);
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
      Hint.Advice advice = howToPlace(name, "actor " + name.key());
      resolver.unknownName(
          name, "actor, place, point or route", advice, symbols.actors, symbols.places, placed);
    }
    return name.key();
  }

  /** Returns the key of a name that must be that of a point that has been placed. */
  public String point(Name name) {
    String kind = placed.get(name.key());
    if (kind == null || kind.isEmpty()) {
      Hint.Advice advice = howToPlace(name, "point " + name.key() + ": fish-stall at 0 0");
      resolver.unknownName(name, "placed point", advice, kind == null ? placed : new NameTable<>());
    }
    return name.key();
  }

  private Hint.Advice howToPlace(Name name, String command) {
    return symbols.points.has(name.key())
        ? Hint.IS_KIND.with(name.key())
        : Hint.CREATE.with(command);
  }

  public String pointKind(Name name) {
    resolver.lookUp(
        "kind of point", symbols.points, name, Hint.DECLARE.with("@point " + name.key()));
    return name.key();
  }

  /** Returns the key of a name that must be that of one of a placed point's permanent slots. */
  public String permanentSlot(Name point, Name slot) {
    PointTable.Kind kind = kindOf(point);
    List<Slot> slots = kind == null ? List.of() : kind.slots();
    List<String> names = slots.stream().filter(Slot::permanent).map(Slot::name).toList();
    if (kind != null && !names.contains(slot.key())) {
      Hint.Advice advice =
          names.isEmpty()
              ? Hint.DECLARE.with("@slot " + slot.key() + ": … [permanent]")
              : Spelling.amongWords(slot.key(), names);
      boolean exists = slots.stream().anyMatch(each -> each.name().equals(slot.key()));
      resolver.unknownName(slot, "permanent slot", exists ? Hint.NOT_PERMANENT.with() : advice);
    }
    return slot.key();
  }

  /** Returns which seat of a placed point's slot is meant, counted from 0. */
  public int seat(Name point, Name slot, Expression.@Nullable Quantity number) {
    PointTable.Kind kind = kindOf(point);
    if (kind == null) {
      return 0;
    }
    List<String> names = kind.slots().stream().map(Slot::name).toList();
    if (!names.contains(slot.key())) {
      resolver.unknownName(slot, "slot", Spelling.amongWords(slot.key(), names));
      return 0;
    }
    if (number == null) {
      return 0;
    }
    int count = kind.slots().get(names.indexOf(slot.key())).count();
    int seat = (int) number.value();
    if (!number.unit().isEmpty() || number.value() != seat || seat < 1 || seat > count) {
      badValue(
          number.span(),
          "slot",
          "a seat from 1 to " + count,
          point.key() + "." + slot.key() + " 1 at 0 0");
    }
    return seat - 1;
  }

  private PointTable.@Nullable Kind kindOf(Name point) {
    return symbols.points.get(Objects.requireNonNullElse(placed.get(point.key()), ""));
  }

  /** Reports the first waypoint that differs from the route's first in having a height. */
  public void checkHeights(List<ParsedCommand.Position> waypoints) {
    waypoints.stream()
        .filter(each -> (each.height() == null) != (waypoints.get(0).height() == null))
        .findFirst()
        .ifPresent(
            odd ->
                badValue(
                    odd.x().span(),
                    "route",
                    "a height at every waypoint or at none",
                    "stairs: 0 0 0, 4 0 3"));
  }

  public double metres(Expression.Quantity quantity) {
    if (!quantity.unit().isEmpty()) {
      resolver.report(
          quantity.span(), Fault.UNEXPECTED, Hint.BARE_METRES, "`" + quantity.span().text() + "`");
      return 0;
    }
    return resolver.literals.number(quantity);
  }

  public List<SocialTies.Taste> tastes(Declaration.Actor actor) {
    return new TieDeclarer(resolver, symbols).tastes(actor, actor.options());
  }

  /** Returns the key of a name that must be an exchange's, with a third role if that is needed. */
  public String exchange(Name name, @Nullable Name third) {
    Boolean about = findListed(Symbol.Kind.EXCHANGE, symbols.exchanges, name);
    if (about != null && third != null && !about) {
      resolver.report(
          third.span(), Fault.UNEXPECTED, Hint.NOT_ABOUT.with(name.key()), "a third actor");
    }
    return name.key();
  }

  public String talk(Name name) {
    findListed(Symbol.Kind.TALK, symbols.talks, name);
    return name.key();
  }

  /** Looks a name up. If it is unknown, the hint lists those that are known, if they are few. */
  private @Nullable Boolean findListed(Symbol.Kind kind, NameTable<Boolean> table, Name name) {
    int size = table.names().size();
    Hint.Advice advice =
        size == 0 || size > MOST_LISTED
            ? Hint.DECLARE.with("@" + kind.word() + " " + name.key())
            : Hint.ONE_OF.with(Spelling.list(table.names()));
    return resolver.find(kind, table, name, advice);
  }

  /**
   * Returns the number of a fragment. Whether there is one of that number is for the talk to say.
   */
  public int fragment(Expression.Quantity number) {
    if (!number.unit().isEmpty() || number.value() != (int) number.value()) {
      badValue(number.span(), "pick", "small whole numbers", "1 2 1");
    }
    return (int) number.value();
  }

  public long seed(ParsedCommand.Seed seed) {
    try {
      return Long.parseLong(seed.digits());
    } catch (NumberFormatException e) {
      badValue(seed.span(), "seed", "a whole number of up to 18 digits", "7");
      return 0;
    }
  }

  private void badValue(Span span, String command, String needed, String example) {
    resolver.report(
        span, Fault.BAD_VALUE, Hint.EXAMPLE.with(command + " " + example), command, needed);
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
    Hint.Advice advice = Hint.DECLARE.with("@query " + name.key() + "(): bool");
    return Optional.ofNullable(resolver.find(Symbol.Kind.QUERY, symbols.queries, name, advice));
  }

  public Expr value(Expression value, @Nullable Type wanted) {
    Expr expr = wanted == null ? expressions.value(value, null) : expressions.check(value, wanted);
    return expr == null ? Expr.Constant.of(0) : expr;
  }

  public List<Effect> effects(Action action) {
    return new ActionChecker(resolver, expressions).effects(action);
  }
}
