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
import dev.narc.runtime.core.table.Declarations.Event;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Warns of {@code #mayor_dead}, which is two tags, where a tag, variable or parameter of that name
 * is one.
 */
public final class UnderscoreLint {
  private static final int MOST_PARTS = 4;

  private record Whole(String name, String typed) {}

  private final Resolver resolver;

  /** The names that a header would split, each with what to type to get it whole. */
  private final Map<String, Whole> wholes = new HashMap<>();

  /** The first word of each name that could be split, by which most headers are passed quickly. */
  private final Set<String> firstWords = new HashSet<>();

  public UnderscoreLint(Resolver resolver) {
    this.resolver = resolver;
    Symbols symbols = resolver.symbols;
    Set<String> terms = resolver.knownTags();
    symbols.terms().forEach(table -> terms.addAll(table.names()));
    terms.removeIf(term -> !term.contains("-") || term.contains("_"));
    terms.forEach(term -> wholes.put(term, new Whole(term, term)));
    for (Event signal : symbols.signals.values()) {
      signal.parameters().forEach(each -> addValue(each.name(), each.name(), each.name()));
    }
    symbols
        .members
        .values()
        .forEach(each -> addValue(each.member(), each.name(), Symbols.asRead(each)));
    for (String id : symbols.closed ? List.<String>of() : symbols.branchIds().names()) {
      wholes.put("seen_" + id, new Whole("seen." + id, "seen." + id));
    }
    wholes.keySet().forEach(key -> firstWords.add(firstWord(key)));
  }

  private void addValue(String key, String name, String expression) {
    if (key.contains("_")) {
      wholes.put(key, new Whole(name, "if " + expression));
    }
  }

  public void checkAll(List<Document.Block> blocks) {
    for (Document.Block block : wholes.isEmpty() ? List.<Document.Block>of() : blocks) {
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
      Whole whole = wholes.getOrDefault(underscored, wholes.get(joined));
      if (whole != null) {
        Span span = start.tag().span().through(next.span());
        resolver.report(
            span, Fault.SPLIT_TAG, Hint.TYPE_INSTEAD.with(whole.typed), span.text(), whole.name);
        return;
      }
    }
  }
}
