package dev.narc.compiler.check.declare;

import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.ir.Voicing;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads {@code @set voice}, and which actors are {@code unvoiced}. */
record VoiceDeclarer(Resolver resolver, Symbols symbols, NameTable<Name> traits) {
  Voicing declare(List<Name> named, List<Declaration.Actor> actors) {
    List<String> keys = named.stream().filter(this::isTraitOrTag).map(Name::key).toList();
    Voicing voicing =
        new Voicing(Voicing.traitsNamed(keys, symbols.tags.values()), unvoiced(actors));
    if (voicing.hasTooManyVoices()) {
      resolver.report(
          named.get(named.size() - 1).span(),
          Fault.TOO_LARGE,
          Hint.FEWER_VOICES,
          Voicing.MOST_VOICES + " voices");
    }
    return voicing;
  }

  /** Whether a name can tell voices apart. If it cannot, that is reported. */
  private boolean isTraitOrTag(Name name) {
    String key = name.key();
    if (traits.has(key)) {
      resolver.mention(Symbol.Kind.TRAIT, name);
      if (symbols.tags.values().stream().anyMatch(tag -> tag.trait().equals(key))) {
        return true;
      }
      resolver.report(
          name.span(),
          Fault.NOT_A_VOICE,
          Hint.ONE_VOICE_EACH,
          key,
          "an actor can have several of its tags");
    } else if (symbols.isHolder(key)) {
      resolver.report(
          name.span(),
          Fault.NOT_A_VOICE,
          Hint.ACTORS_ARE_VOICES,
          key,
          "it is the name of one actor or place");
    } else if (resolver.isSurelyTag(key)) {
      resolver.tag(name);
      return true;
    } else {
      resolver.unknownName(
          name, "trait or tag", Hint.DECLARE.with("@trait " + key + ": …"), traits, symbols.tags);
    }
    return false;
  }

  private Set<String> unvoiced(List<Declaration.Actor> actors) {
    Set<String> names = new HashSet<>();
    for (Declaration.Actor actor : actors) {
      for (Option option : actor.options()) {
        if (KnownOptions.UNVOICED.describes(option)
            && KnownOptions.UNVOICED.read(resolver.literals, option)) {
          names.add(actor.name().key());
        }
      }
    }
    return Set.copyOf(names);
  }
}
