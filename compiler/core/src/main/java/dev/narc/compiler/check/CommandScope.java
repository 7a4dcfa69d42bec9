package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.syntax.Action;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.table.Declarations.Query;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Type;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that REPL commands may use: those in the tables, and the cast made since. */
public final class CommandScope {
  private final Symbols symbols;

  public CommandScope(Layout layout, Set<String> actors, Set<String> places) {
    this.symbols = Symbols.of(layout, actors, places);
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
    return new Parts(new Resolver(symbols, diagnostics, Set.of(), true));
  }

  /** Checks the parts of one command. After an error, what they return means nothing. */
  public static final class Parts {
    private final Resolver resolver;
    private final Symbols symbols;
    private final Expressions expressions;

    private Parts(Resolver resolver) {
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
      if ((actor ? symbols.places : symbols.actors).has(name.key())) {
        resolver.diagnostics.report(
            name.span(), Fault.DECLARED_TWICE, Hint.OTHER_NAME.with(), name.key());
      }
      return name.text();
    }

    public List<String> tags(List<Name> names) {
      return new Residents(resolver).tags(names);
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

    public double number(Expression.Quantity quantity) {
      return new Literals(resolver.diagnostics).number(quantity);
    }

    public long duration(Expression value) {
      return new Literals(resolver.diagnostics).duration(value);
    }

    public List<Effect> effects(Action action) {
      return new Effects(resolver, expressions).check(action);
    }
  }
}
