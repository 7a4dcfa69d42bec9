package dev.narc.compiler.check.block;

import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.syntax.Header.Atom;
import dev.narc.compiler.syntax.Header.Sign;
import dev.narc.compiler.syntax.Header.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds terms that rule each other out. In a scene, bare tags may be on different occupants. */
record ContradictionFinder(Symbols symbols, boolean inScene) {
  /** Whatever these carry is also around the speaker. */
  private static final Set<String> AROUND_SPEAKER = Set.of("me", "here", "world");

  /** Returns why the terms can never all fit, if that is so. */
  Optional<Hint.Advice> find(List<Term> terms) {
    return terms.size() < 2 ? Optional.empty() : forbidden(terms).or(() -> sameTrait(terms));
  }

  private static Optional<Hint.Advice> forbidden(List<Term> terms) {
    Map<String, Term> forbidden = new HashMap<>();
    terms.forEach(term -> term.forbidden().forEach(atom -> forbidden.put(atom.key(), term)));
    for (Term term : forbidden.isEmpty() ? List.<Term>of() : terms) {
      Term blocker = blocker(term.alternatives().get(0), forbidden);
      if (term.sign() == Sign.PLAIN
          && blocker != null
          && term.alternatives().stream().allMatch(atom -> blocker(atom, forbidden) != null)) {
        return Optional.of(Hint.CONTRADICTS.with(blocker.span().text(), term.span().text()));
      }
    }
    return Optional.empty();
  }

  private static @Nullable Term blocker(Atom atom, Map<String, Term> forbidden) {
    Term blocker = forbidden.get(atom.key());
    return blocker == null && AROUND_SPEAKER.contains(atom.holderKey())
        ? forbidden.get(atom.tag().key())
        : blocker;
  }

  private Optional<Hint.Advice> sameTrait(List<Term> terms) {
    Map<String, Atom> taken = new HashMap<>();
    List<Atom> required = new ArrayList<>();
    terms.forEach(term -> required.addAll(term.required()));
    for (Atom atom : required) {
      String trait = symbols.traitOf(atom.tag().key());
      if (!trait.isEmpty() && (!inScene || atom.holder() != null)) {
        Atom rival = taken.putIfAbsent(atom.holderKey() + " " + trait, atom);
        if (rival != null && !rival.tag().key().equals(atom.tag().key())) {
          return Optional.of(Hint.ONE_OF_TRAIT.with(rival.key(), atom.key(), trait));
        }
      }
    }
    return Optional.empty();
  }
}
