package dev.narc.compiler.index;

import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Every mention in a project. It is made after each edit and asked far less often, so it is a plain
 * list that each question reads through.
 *
 * @param builtIn the symbols that narc itself gives a meaning
 */
public record SymbolIndex(List<Mention> mentions, Set<Symbol> builtIn) {
  /** Returns the name that holds a column, or else the one that ends there. */
  public Optional<Mention> at(SourceLine line, int column) {
    return mentions.stream()
        .filter(each -> each.span().line().equals(line) && each.form() != Mention.Form.FILE_NAME)
        .filter(each -> each.span().start() <= column && column <= each.span().end())
        .max(Comparator.comparingInt(each -> each.span().start()));
  }

  /**
   * Returns a symbol and those that must keep the same name, because one word stands for both. That
   * is so of the parameters of signals that share a block, and the slots of points that do.
   */
  public Set<Symbol> sharingAName(Symbol symbol) {
    Map<Span, Set<Symbol>> meanings = new HashMap<>();
    for (Mention each : mentions) {
      if (each.symbol().key().equals(symbol.key())) {
        meanings.computeIfAbsent(each.span(), unused -> new HashSet<>()).add(each.symbol());
      }
    }
    Set<Symbol> found = new HashSet<>(Set.of(symbol));
    boolean grew = true;
    while (grew) {
      grew = false;
      for (Set<Symbol> together : meanings.values()) {
        grew |= !Collections.disjoint(together, found) && found.addAll(together);
      }
    }
    return found;
  }

  /** Returns the mentions of a symbol in the order of the source, one for each place. */
  public List<Mention> of(Symbol symbol) {
    return of(Set.of(symbol));
  }

  public List<Mention> of(Set<Symbol> symbols) {
    Map<Span, Mention> places = new TreeMap<>(Span.ORDER);
    for (Mention each : mentions) {
      if (symbols.contains(each.symbol())) {
        places.merge(each.span(), each, (first, next) -> first.declares() ? first : next);
      }
    }
    return List.copyOf(places.values());
  }

  /** Returns where a symbol is declared, or where it is first used if it needs no declaration. */
  public List<Mention> origins(Symbol symbol) {
    List<Mention> all = of(symbol);
    List<Mention> declarations = all.stream().filter(Mention::declares).toList();
    return declarations.isEmpty() && !builtIn.contains(symbol)
        ? all.stream().limit(1).toList()
        : declarations;
  }
}
