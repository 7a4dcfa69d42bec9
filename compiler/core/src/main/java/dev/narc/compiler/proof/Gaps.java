package dev.narc.compiler.proof;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Roles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds a speaker, with a listener, for whom no branch of a concept could fit. */
record Gaps(Encoding encoding, Declarations names, Diagnostics diagnostics) {
  private static final int MOST_BRANCHES = 1_000;

  void examine(String concept, List<Contender> branches) {
    List<Span> headers =
        branches.stream()
            .map(each -> each.branch.span())
            .filter(span -> !span.isInLibrary())
            .sorted(Span.ORDER)
            .toList();
    if (headers.isEmpty()
        || headers.stream().anyMatch(header -> diagnostics.isAllowed(Fault.GAP, header))) {
      return;
    }
    Map<Contender, Formula> mayFit = new HashMap<>();
    Function<Contender, Formula> blocks = each -> mayFit.computeIfAbsent(each, Gaps::mayFit);
    Field field = new Field(branches, blocks);
    Prover prover = new Prover();
    prover.require(Encoding.HAS_LISTENER);
    Situation gap =
        Escape.search(prover, new Situation(Map.of()), field, -1, MOST_BRANCHES, blocks).found();
    if (gap == null) {
      return;
    }
    for (Unknown unknown : List.copyOf(gap.values().keySet())) {
      Situation simpler = gap.without(unknown);
      gap = Escape.blocker(simpler, field, -1, blocks).isEmpty() ? simpler : gap;
    }
    Example example = new Example(gap, encoding, names);
    boolean addressed = branches.stream().anyMatch(each -> (each.branch.roles() & Roles.YOU) != 0);
    diagnostics.report(
        headers.get(0),
        Fault.GAP,
        Hint.FILL_GAP.with(example.commands(concept, addressed)),
        concept,
        example.words());
  }

  /** A term that rests on something opaque counts as holding. */
  private static Formula mayFit(Contender contender) {
    List<Branch.Term> terms = contender.branch.terms();
    return Formula.all(
        IntStream.range(0, terms.size())
            .filter(i -> !terms.get(i).optional())
            .mapToObj(contender.terms::get)
            .filter(term -> !term.opaque)
            .toList());
  }
}
