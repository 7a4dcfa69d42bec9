package dev.narc.compiler.check.declare;

import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.check.option.OptionSpec;
import dev.narc.compiler.check.option.OptionValues;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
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
      resolver.report(
          range.span(),
          Fault.OUT_OF_RANGE,
          Hint.FIX_RANGE,
          "0, where a network starts,",
          range.span().text());
    }
    for (Name name : declaration.names()) {
      if (resolver.isFreeName(name, "a network") && isNew(name)) {
        symbols.networks.put(name, new SocialTies.Network(name.key(), bounds.min(), bounds.max()));
      }
    }
  }

  void declare(Declaration.Relations declaration) {

    OptionValues options =
        OptionValues.of(
            resolver.literals,
            declaration.options(),
            KnownOptions.OF_RELATION,
            "option of a relation");
    boolean mutual = options.get(KnownOptions.MUTUAL, false);
    long lasts = options.get(KnownOptions.RELATION_LASTS, -1L);
    for (Name name : declaration.names()) {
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
    if (KnownOptions.TASTES.contains(name.key())) {
      resolver.report(name.span(), Fault.DECLARED_TWICE, Hint.BUILT_IN, name.key());
      return false;
    }
    return resolver.isNew(name, symbols.networks, symbols.relations);
  }

  /** Returns the tastes in some options of an actor. */
  public List<SocialTies.Taste> tastes(Declaration.Actor actor, List<Option> written) {
    LiteralReader literals = resolver.literals;
    List<OptionSpec<?>> specs = KnownOptions.OF_ACTOR;
    List<Option> mended = OptionValues.mendCommas(literals, written, specs, KnownOptions.TASTES);
    Map<String, SocialTies.Taste> tastes = new LinkedHashMap<>();
    for (Option option : OptionValues.of(literals, mended, specs, "option of an actor").options()) {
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
