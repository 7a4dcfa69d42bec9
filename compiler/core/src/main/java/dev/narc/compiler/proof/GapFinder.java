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
record GapFinder(FormulaEncoder encoder, Declarations names, Diagnostics diagnostics) {
  private static final int MOST_BRANCHES = 1_000;

  void examine(String concept, List<EncodedBranch> branches) {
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
    Map<EncodedBranch, Formula> mayFit = new HashMap<>();
    Function<EncodedBranch, Formula> blocks =
        each -> mayFit.computeIfAbsent(each, GapFinder::mayFit);
    EncodedBranchIndex index = new EncodedBranchIndex(branches, blocks);
    Prover prover = new Prover();
    prover.require(FormulaEncoder.HAS_LISTENER);
    Situation gap =
        UnblockedSearch.search(prover, new Situation(Map.of()), index, -1, MOST_BRANCHES, blocks)
            .found();
    if (gap == null) {
      return;
    }
    for (Unknown unknown : List.copyOf(gap.values().keySet())) {
      Situation simpler = gap.without(unknown);
      gap = UnblockedSearch.blocker(simpler, index, -1, blocks).isEmpty() ? simpler : gap;
    }
    ExampleWriter example = new ExampleWriter(gap, encoder, names);
    boolean addressed = branches.stream().anyMatch(each -> (each.branch.roles() & Roles.YOU) != 0);
    diagnostics.report(
        headers.get(0),
        Fault.GAP,
        Hint.FILL_GAP.with(example.commands(concept, addressed)),
        concept,
        example.words());
  }

  /** A term that rests on something opaque counts as holding. */
  private static Formula mayFit(EncodedBranch encoded) {
    List<Branch.Term> terms = encoded.branch.terms();
    return Formula.all(
        IntStream.range(0, terms.size())
            .filter(i -> !terms.get(i).optional())
            .mapToObj(encoded.terms::get)
            .filter(term -> !term.opaque)
            .toList());
  }
}
