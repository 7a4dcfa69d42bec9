package dev.narc.compiler.check.declare;

import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.check.resolve.Symbols.Holder;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Name;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Declares the actors and places that exist from the start. */
record HolderDeclarer(Resolver resolver, Symbols symbols) {

  void declare(List<Declaration.Actor> actors, List<Declaration.Place> places) {
    actors.forEach(this::declareActor);
    NameTable<Declaration.Place> written = new NameTable<>();
    for (Declaration.Place place : places) {
      mention(Symbol.Kind.PLACE, place.name(), place.outer());
      resolver.declare(place.name(), place, written);
    }
    written.values().forEach(place -> declareOutermostFirst(place, written));
    for (Declaration.Actor actor : actors) {
      if (actor.place() != null) {
        declareOutermostFirst(Declaration.Place.bare(actor.place()), written);
      }
    }
  }

  private void mention(Symbol.Kind kind, Name declared, @Nullable Name around) {
    resolver.declares(kind, "", declared);
    if (around != null) {
      resolver.mention(Symbol.Kind.PLACE, around);
    }
  }

  private void declareActor(Declaration.Actor actor) {
    Name name = actor.name();
    mention(Symbol.Kind.ACTOR, name, actor.place());
    resolver.isTermName(name, "an actor");
    boolean firstForPlayer =
        name.key().equals(Symbols.PLAYER) && symbols.actors.span(Symbols.PLAYER) == null;
    if (firstForPlayer || resolver.isNew(name, symbols.actors)) {
      String shown = Objects.requireNonNullElse(actor.displayName(), name.text());
      symbols.actors.put(name, holder(name, shown, actor.place(), actor.tags()));
    }
  }

  /** A place that is named only as the one around something is declared by that. */
  private void declareOutermostFirst(
      Declaration.Place start, NameTable<Declaration.Place> written) {
    Map<String, Declaration.Place> chain = new LinkedHashMap<>();
    Declaration.Place place = start;
    while (!symbols.places.has(place.name().key())) {
      chain.put(place.name().key(), place);
      Name outer = place.outer();
      if (outer == null || resolver.closesCircle(chain.keySet(), outer, "places")) {
        break;
      }
      place = Objects.requireNonNullElse(written.get(outer.key()), Declaration.Place.bare(outer));
    }
    List<Declaration.Place> outermostFirst = new ArrayList<>(chain.values());
    Collections.reverse(outermostFirst);
    outermostFirst.forEach(this::declarePlace);
  }

  private void declarePlace(Declaration.Place place) {
    Name name = place.name();
    resolver.isTermName(name, "a place");
    resolver.isNew(name, symbols.actors);
    symbols.places.put(name, holder(name, name.text(), place.outer(), place.tags()));
  }

  private static Holder holder(Name name, String shown, @Nullable Name around, List<Name> tags) {
    String place = around == null ? null : around.key();
    return new Holder(name.key(), shown, place, tags.stream().map(Name::key).toList());
  }
}
