package dev.narc.compiler.check;

import dev.narc.compiler.check.Symbols.Resident;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Name;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Declares the actors and places that exist from the start. */
final class Residents {
  private final Resolver resolver;
  private final Symbols symbols;

  Residents(Resolver resolver) {
    this.resolver = resolver;
    this.symbols = resolver.symbols;
  }

  void declare(List<Declaration.Actor> actors, List<Declaration.Place> places) {
    actors.forEach(this::declareActor);
    Table<Declaration.Place> written = new Table<>();
    for (Declaration.Place place : places) {
      if (resolver.isNew(place.name().key(), place.name().span(), written)) {
        written.put(place.name().key(), place, place.name().span());
      }
    }
    written.values().forEach(place -> declareOutermostFirst(place, written));
    for (Declaration.Actor actor : actors) {
      if (actor.place() != null) {
        declareOutermostFirst(Declaration.Place.bare(actor.place()), written);
      }
    }
  }

  /** Checks their tags, which must wait until every other name is known. */
  void checkTags(List<Declaration.Actor> actors, List<Declaration.Place> places) {
    actors.forEach(actor -> tags(actor.tags()));
    actors.forEach(
        actor ->
            symbols.tastes.addAll(
                new TieDeclarations(resolver).tastes(actor, FormerNames.without(actor.options()))));
    places.forEach(place -> tags(place.tags()));
  }

  /** Resolves the tags that one holder is given together. */
  List<String> tags(List<Name> names) {
    Map<String, String> ofTrait = new HashMap<>();
    for (Name name : names) {
      String tag = resolver.tag(name);
      String trait = symbols.traitOf(tag);
      String rival = trait.isEmpty() ? null : ofTrait.putIfAbsent(trait, tag);
      if (rival != null && !rival.equals(tag)) {
        resolver.diagnostics.report(
            name.span(), Fault.TRAIT_CLASH, Hint.MANY.with(), rival, tag, trait);
      }
    }
    return keys(names);
  }

  private void declareActor(Declaration.Actor actor) {
    Name name = actor.name();
    resolver.isTermName(name, "an actor");
    boolean firstForPlayer =
        name.key().equals(Symbols.PLAYER) && symbols.actors.span(Symbols.PLAYER) == null;
    if (firstForPlayer || resolver.isNew(name.key(), name.span(), symbols.actors)) {
      String shown = Objects.requireNonNullElse(actor.displayName(), name.text());
      String place = actor.place() == null ? null : actor.place().key();
      Resident resident = new Resident(name.key(), shown, place, keys(actor.tags()));
      symbols.actors.put(name.key(), resident, name.span());
    }
  }

  /** A place that is named only as the one around something is declared by that. */
  private void declareOutermostFirst(Declaration.Place start, Table<Declaration.Place> written) {
    Map<String, Declaration.Place> chain = new LinkedHashMap<>();
    Declaration.Place place = start;
    while (!symbols.places.has(place.name().key())) {
      chain.put(place.name().key(), place);
      Name outer = place.outer();
      if (outer == null) {
        break;
      }
      if (chain.containsKey(outer.key())) {
        String circle = Circles.describe(List.copyOf(chain.keySet()), outer.key());
        resolver.diagnostics.report(
            outer.span(), Fault.CIRCLE, Hint.BREAK_CIRCLE.with(), "places", circle);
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
    resolver.isNew(name.key(), name.span(), symbols.actors);
    String outer = place.outer() == null ? null : place.outer().key();
    symbols.places.put(
        name.key(), new Resident(name.key(), name.text(), outer, keys(place.tags())), name.span());
  }

  private static List<String> keys(List<Name> names) {
    return names.stream().map(Name::key).toList();
  }
}
