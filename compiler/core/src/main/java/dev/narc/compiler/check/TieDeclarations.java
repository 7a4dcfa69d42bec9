package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.table.Ties;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Declares networks and relations, and reads what actors like. */
record TieDeclarations(Resolver resolver) {
  static final List<String> TASTES = List.of("likes", "dislikes");

  void declare(Declaration.Networks declaration) {
    Literals.Bounds bounds = literals().bounds(declaration.range());
    Declaration.Range range = declaration.range();
    if (range != null && (bounds.min() > 0 || bounds.max() < 0)) {
      resolver.diagnostics.report(
          range.span(),
          Fault.OUT_OF_RANGE,
          Hint.FIX_RANGE.with(),
          "0, where a network starts,",
          range.span().text());
    }
    for (Name name : declaration.names()) {
      if (resolver.isFreeName(name, "a network") && isNew(name)) {
        resolver.symbols.networks.put(
            name.key(), new Ties.Network(name.key(), bounds.min(), bounds.max()), name.span());
      }
    }
  }

  void declare(Declaration.Relations declaration) {
    Symbols symbols = resolver.symbols;
    boolean mutual = false;
    long lasts = -1;
    for (Option option : literals().distinct(declaration.options(), "")) {
      switch (option.name().key()) {
        case "mutual" -> mutual = literals().flag(option, "[mutual, lasts 10min]");
        case "lasts" -> lasts = literals().duration(option, "[lasts 10min]");
        default ->
            resolver.unknownWord(option.name(), "option of a relation", List.of("mutual", "lasts"));
      }
    }
    for (Name name : declaration.names()) {
      resolver.isTermName(name, "a relation");
      // It can stand alone in a header, like these.
      if (isNew(name)
          && resolver.isNew(
              name.key(),
              name.span(),
              symbols.tags,
              symbols.definitions,
              symbols.actors,
              symbols.places)) {
        symbols.relations.put(
            name.key(), new Ties.Relation(name.key(), mutual, lasts), name.span());
      }
    }
  }

  private boolean isNew(Name name) {
    if (TASTES.contains(name.key())) {
      resolver.diagnostics.report(
          name.span(), Fault.DECLARED_TWICE, Hint.BUILT_IN.with(), name.key());
      return false;
    }
    return resolver.isNew(
        name.key(), name.span(), resolver.symbols.networks, resolver.symbols.relations);
  }

  /** Returns the tastes in some options of an actor. */
  List<Ties.Taste> tastes(Declaration.Actor actor, List<Option> options) {
    Map<String, Ties.Taste> tastes = new LinkedHashMap<>();
    for (Option option :
        literals()
            .distinct(
                literals().lists(literals().separate(options, TASTES, List.of()), TASTES, TASTES),
                "")) {
      String key = option.name().key();
      if (!TASTES.contains(key)) {
        resolver.unknownWord(option.name(), "option of an actor", TASTES);
        continue;
      }
      for (Name tag : literals().names(option, "[likes sailor baker, dislikes noble]")) {
        Ties.Taste taste =
            new Ties.Taste(actor.name().key(), resolver.tag(tag), key.equals("likes"));
        if (tastes.put(tag.key(), taste) != null) {
          resolver.diagnostics.report(
              tag.span(), Fault.GIVEN_TWICE, Hint.REMOVE_ONE.with(), tag.key());
        }
      }
    }
    return List.copyOf(tastes.values());
  }

  private Literals literals() {
    return new Literals(resolver.diagnostics);
  }
}
