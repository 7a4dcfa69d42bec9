package dev.narc.compiler.check.declare;

import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.check.option.OptionSet;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.core.table.SocialTies;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Declares networks and relations, and reads what actors like. */
public record TieDeclarer(Resolver resolver, Symbols symbols) {

  void declare(Declaration.Networks declaration) {
    LiteralReader.Bounds bounds = resolver.literals.bounds(declaration.range());
    Declaration.Range range = declaration.range();
    if (range != null && (bounds.min() > 0 || bounds.max() < 0)) {
      resolver.literals.outOfRange(range.span(), "0, where a network starts,", range);
    }
    for (Name name : declaration.names()) {
      resolver.declares(Symbol.Kind.NETWORK, "", name);
      if (resolver.isFreeName(name, "a network") && isNew(name)) {
        symbols.networks.put(name, new SocialTies.Network(name.key(), bounds.min(), bounds.max()));
      }
    }
  }

  void declare(Declaration.Relations declaration) {

    OptionSet.Values options =
        KnownOptions.OF_RELATION.read(resolver.literals, declaration.options());
    boolean mutual = options.get(KnownOptions.MUTUAL, false);
    long lasts = options.get(KnownOptions.RELATION_LASTS, -1L);
    for (Name name : declaration.names()) {
      resolver.declares(Symbol.Kind.RELATION, "", name);
      resolver.isTermName(name, "a relation");
      // A relation can stand alone in a header, as tags, conditions, actors and places can.
      if (isNew(name)
          && resolver.isNew(
              name, symbols.tags, symbols.definitions, symbols.actors, symbols.places)) {
        symbols.relations.put(name, new SocialTies.Relation(name.key(), mutual, lasts));
      }
    }
  }

  private boolean isNew(Name name) {
    return resolver.isNew(
        name, NameTable.of(KnownOptions.TASTES), symbols.networks, symbols.relations);
  }

  /** Returns the tastes in some options of an actor. */
  public List<SocialTies.Taste> tastes(Declaration.Actor actor, List<Option> written) {
    LiteralReader literals = resolver.literals;

    Map<String, SocialTies.Taste> tastes = new LinkedHashMap<>();
    List<Option> options = KnownOptions.OF_ACTOR.readMended(literals, written).options();
    for (Option option : KnownOptions.UNVOICED.removedFrom(options)) {
      boolean likes = KnownOptions.LIKES.describes(option);
      for (Name tag : (likes ? KnownOptions.LIKES : KnownOptions.DISLIKES).read(literals, option)) {
        SocialTies.Taste taste = new SocialTies.Taste(actor.name().key(), resolver.tag(tag), likes);
        if (tastes.put(tag.key(), taste) != null) {
          literals.givenTwice(tag.span(), tag.key());
        }
      }
    }
    return List.copyOf(tastes.values());
  }
}
