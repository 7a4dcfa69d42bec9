package dev.narc.compiler.check.lint;

import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Header.Atom;
import dev.narc.compiler.syntax.Header.Sign;
import dev.narc.compiler.syntax.Header.Term;
import dev.narc.runtime.core.table.Declarations.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Warns of {@code #mayor_dead}, which is two tags, where a tag, variable or parameter of that name
 * is one.
 */
public final class SplitTags {
  private static final int MOST_PARTS = 4;

  private final Resolver resolver;
  private final Set<String> parameters = new HashSet<>();

  /** The first word of each name that could be split, by which most headers are passed quickly. */
  private final Set<String> firstWords = new HashSet<>();

  public SplitTags(Resolver resolver) {
    this.resolver = resolver;
    Symbols symbols = resolver.symbols;
    List<String> terms = new ArrayList<>(resolver.knownTags());
    Stream.of(symbols.actors, symbols.places, symbols.definitions, symbols.relations)
        .forEach(table -> terms.addAll(table.names()));
    terms.stream()
        .filter(name -> name.contains("-"))
        .forEach(name -> firstWords.add(firstWord(name)));
    symbols.members.names().forEach(name -> firstWords.add(firstWord(name)));
    symbols
        .signals
        .values()
        .forEach(signal -> signal.parameters().forEach(each -> parameters.add(each.name())));
    parameters.forEach(name -> firstWords.add(firstWord(name)));
  }

  public void checkAll(List<Document.Block> blocks) {
    if (firstWords.isEmpty()) {
      return;
    }
    for (Document.Block block : blocks) {
      block.forEachBranch(
          branch -> {
            check(branch.filter().list());
            check(branch.header().terms().list());
          });
    }
  }

  private static String firstWord(String name) {
    int hyphen = name.replace('_', '-').indexOf('-');
    return hyphen < 0 ? name : name.substring(0, hyphen);
  }

  private void check(List<Term> terms) {
    for (int first = 0; first + 1 < terms.size(); first++) {
      List<Atom> alternatives = terms.get(first).alternatives();
      Atom start = alternatives.get(alternatives.size() - 1);
      if (firstWords.contains(firstWord(start.tag().key()))) {
        checkRun(start, terms.subList(first + 1, Math.min(terms.size(), first + MOST_PARTS)));
      }
    }
  }

  private void checkRun(Atom start, List<Term> following) {
    String joined = start.tag().key();
    String underscored = joined;
    for (Term term : following) {
      Atom next = term.alternatives().get(0);
      if (term.sign() != Sign.PLAIN || next.holder() != null) {
        return;
      }
      joined += "-" + next.tag().key();
      underscored += "_" + next.tag().key();
      Span span = start.tag().span().through(next.span());
      Variable variable = resolver.symbols.members.get(underscored);
      if (variable != null) {
        Hint.Advice advice = Hint.TYPE_INSTEAD.with("if " + Symbols.asRead(variable));
        resolver.report(span, Fault.SPLIT_TAG, advice, span.text(), variable.name());
        return;
      }
      if (parameters.contains(underscored)) {
        Hint.Advice advice = Hint.TYPE_INSTEAD.with("if " + underscored);
        resolver.report(span, Fault.SPLIT_TAG, advice, span.text(), underscored);
        return;
      }
      if (resolver.isKnownTag(joined)
          || resolver.symbols.definitions.has(joined)
          || resolver.symbols.relations.has(joined)) {
        Hint.Advice advice = Hint.TYPE_INSTEAD.with(joined);
        resolver.report(span, Fault.SPLIT_TAG, advice, span.text(), joined);
        return;
      }
    }
  }
}
