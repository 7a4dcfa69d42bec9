package dev.narc.compiler.check;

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
import dev.narc.driver.Roster;
import dev.narc.runtime.table.Declarations.Query;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Points;
import dev.narc.runtime.table.Ties;
import dev.narc.runtime.table.Type;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that REPL commands may use: those in the tables, and the cast made since. */
public final class CommandScope {
  private final Symbols symbols;

  /** The kind of each point that has been placed, and nothing for each route. */
  private final Table<String> placed = new Table<>();

  public CommandScope(Layout layout, Roster roster) {
    this.symbols = Symbols.of(layout, roster.actors(), roster.places());
    roster.points().forEach(this::addPoint);
    roster.routes().forEach(this::addRoute);
  }

  /** Returns the names of the points and the routes. */
  public Set<String> placed() {
    return Set.copyOf(placed.names());
  }

  public void addPoint(String name, String kind) {
    placed.put(name, kind, null);
  }

  public void addRoute(String name) {
    placed.put(name, "", null);
  }

  public Set<String> actors() {
    return Set.copyOf(symbols.actors.names());
  }

  public Set<String> places() {
    return Set.copyOf(symbols.places.names());
  }

  public void addActor(Name name) {
    Symbols.add(symbols.actors, name.key());
  }

  public void addPlace(Name name) {
    Symbols.add(symbols.places, name.key());
  }

  /** Returns the means to check the parts of one command. */
  public Parts parts(Diagnostics diagnostics) {
    return new Parts(new Resolver(symbols, diagnostics, Set.of(), true, false), placed);
  }

  /** Checks the parts of one command. After an error, what they return means nothing. */
  public static final class Parts {
    private static final int MOST_LISTED = 20;

    private final Resolver resolver;
    private final Symbols symbols;
    private final Expressions expressions;

    private final Table<String> placed;

    private Parts(Resolver resolver, Table<String> placed) {
      this.placed = placed;
      this.resolver = resolver;
      this.symbols = resolver.symbols;
      this.expressions = new Expressions(resolver);
    }

    /** Returns the key of a name that must be an actor's, a place's, or either. */
    public String resident(Name name, boolean actor, boolean place) {
      if (!(actor && symbols.actors.has(name.key()))
          && !(place && symbols.places.has(name.key()))) {
        resolver.unknownResident(name, actor, place);
      }
      return name.key();
    }

    /** Returns, as typed, a name for an actor or a place that may be new. */
    public String newResident(Name name, boolean actor) {
      resolver.isTermName(name, actor ? "an actor" : "a place");
      if ((actor ? symbols.places : symbols.actors).has(name.key()) || placed.has(name.key())) {
        resolver.diagnostics.report(
            name.span(), Fault.DECLARED_TWICE, Hint.OTHER_NAME.with(), name.key());
      }
      return name.text();
    }

    /** Returns the key of a name for a point or a route that may be new. */
    public String newPlaced(Name name, boolean point) {
      String kind = placed.get(name.key());
      resolver.isFreeName(name, point ? "a point" : "a route");
      if (symbols.isResident(name.key()) || (kind != null && kind.isEmpty() == point)) {
        resolver.diagnostics.report(
            name.span(), Fault.DECLARED_TWICE, Hint.OTHER_NAME.with(), name.key());
      }
      return name.key();
    }

    /** Returns the key of a name that must be that of an actor, a place, a point or a route. */
    public String anything(Name name) {
      if (!placed.has(name.key()) && !symbols.isResident(name.key())) {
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
        resolver.unknownName(name, "placed point", advice, kind == null ? placed : new Table<>());
      }
      return name.key();
    }

    public String kind(Name name) {
      if (!symbols.points.has(name.key())) {
        resolver.unknownName(
            name, "kind of point", Hint.DECLARE.with("@point " + name.key()), symbols.points);
      }
      return name.key();
    }

    /** Returns the key of a name that must be that of one of a placed point's permanent slots. */
    public String permanentSlot(Name point, Name slot) {
      Points.Kind kind =
          symbols.points.get(Objects.requireNonNullElse(placed.get(point.key()), ""));
      List<String> names =
          kind == null
              ? List.of(slot.key())
              : kind.slots().stream()
                  .filter(Points.Slot::permanent)
                  .map(Points.Slot::name)
                  .toList();
      if (!names.contains(slot.key())) {
        Hint.Advice advice =
            names.isEmpty()
                ? Hint.DECLARE.with("@slot " + slot.key() + ": … [permanent]")
                : Spelling.amongWords(slot.key(), names);
        if (kind != null
            && kind.slots().stream().anyMatch(each -> each.name().equals(slot.key()))) {
          advice = Hint.NOT_PERMANENT.with();
        }
        resolver.unknownName(slot, "permanent slot", advice, new Table<>());
      }
      return slot.key();
    }

    public double metres(Expression.Quantity quantity) {
      if (!quantity.unit().isEmpty()) {
        resolver.diagnostics.report(
            quantity.span(),
            Fault.UNEXPECTED,
            Hint.BARE_METRES.with(),
            "`" + quantity.span().text() + "`");
        return 0;
      }
      return new Literals(resolver.diagnostics).number(quantity);
    }

    public List<String> tags(List<Name> names) {
      return new Residents(resolver).tags(names);
    }

    public List<Ties.Taste> tastes(Declaration.Actor actor) {
      return new TieDeclarations(resolver).tastes(actor, actor.options());
    }

    /**
     * Returns the key of a name that must be an exchange's, with a third role if that is needed.
     */
    public String exchange(Name name, @Nullable Name third) {
      Boolean about = symbols.exchanges.get(name.key());
      if (about == null) {
        resolver.unknownName(
            name,
            "exchange",
            among(symbols.exchanges, "@exchange " + name.key()),
            symbols.exchanges);
      } else if (third != null && !about) {
        resolver.diagnostics.report(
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

    private static Hint.Advice among(Table<?> table, String declaration) {
      int size = table.names().size();
      return size == 0 || size > MOST_LISTED
          ? Hint.DECLARE.with(declaration)
          : Hint.ONE_OF.with(Spelling.list(table.names()));
    }

    /** Returns the position of a word among a fixed few. */
    public int oneOf(Name word, String kind, List<String> words) {
      if (!words.contains(word.key())) {
        resolver.unknownWord(word, kind, words);
      }
      return words.indexOf(word.key());
    }

    /**
     * Returns the number of a fragment. Whether there is one of that number is for the talk to say.
     */
    public int fragment(Expression.Quantity number) {
      if (!number.unit().isEmpty() || number.value() != (int) number.value()) {
        resolver.diagnostics.report(
            number.span(),
            Fault.BAD_VALUE,
            Hint.EXAMPLE.with("pick 1 2 1"),
            "pick",
            "small whole numbers");
      }
      return (int) number.value();
    }

    /** Warns of tags that are allowed, but that no rule reads. */
    public void warnIfUnread(List<Name> tags) {
      for (Name tag : symbols.closed ? List.<Name>of() : tags) {
        if (!resolver.isKnownTag(tag.key())) {
          Hint.Advice advice =
              resolver.suggest(tag.key(), symbols.tags).orElse(Hint.NO_EFFECT.with());
          resolver.diagnostics.report(tag.span(), Fault.UNREAD_TAG, advice, tag.text());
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
      Expr expr =
          wanted == null ? expressions.value(value, null) : expressions.check(value, wanted);
      return expr == null ? Expr.Constant.of(0) : expr;
    }

    public long duration(Expression value) {
      return new Literals(resolver.diagnostics).duration(value);
    }

    public List<Effect> effects(Action action) {
      return new Effects(resolver, expressions).check(action);
    }
  }
}
