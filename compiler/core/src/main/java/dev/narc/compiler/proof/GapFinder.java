package dev.narc.compiler.proof;

import static java.util.stream.Collectors.toMap;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Roles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a speaker, with a listener, for whom no branch of a concept could fit. */
record GapFinder(
    FormulaEncoder encoder,
    PlaythroughFinder playthroughs,
    Declarations names,
    Diagnostics diagnostics) {
  private static final int MOST_BRANCHES = 1_000;

  /** How many gaps are tried that rest on branches which cannot be seen just so. */
  private static final int MOST_TRIES = 16;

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
    Function<EncodedBranch, Formula> blocks = each -> mayFit.computeIfAbsent(each, this::mayFit);
    EncodedBranchIndex index = new EncodedBranchIndex(branches, blocks);
    Situation gap = find(index, blocks, Formula.idsIn(branches.stream().map(blocks).toList()));
    if (gap == null) {
      return;
    }
    ExampleWriter example = new ExampleWriter(gap, encoder, names);
    boolean addressed = branches.stream().anyMatch(each -> (each.branch.roles() & Roles.YOU) != 0);
    String commands = example.commands(concept, addressed);
    List<String> played = gap.seen().stream().map(id -> "`" + id + "`").toList();
    diagnostics.report(
        headers.get(0),
        Fault.GAP,
        played.isEmpty()
            ? Hint.FILL_GAP.with(commands)
            : Hint.FILL_LATER_GAP.with(ExampleWriter.listed(played), commands),
        concept,
        example.words());
  }

  /** A gap must still be one once all that leads to the branches seen in it has been seen too. */
  private @Nullable Situation find(
      EncodedBranchIndex index, Function<EncodedBranch, Formula> blocks, Set<String> asked) {
    Predicate<Situation> isGap = each -> UnblockedSearch.blocker(each, index, -1, blocks).isEmpty();
    Prover prover = new Prover();
    prover.require(FormulaEncoder.HAS_LISTENER);
    Situation start = new Situation(Map.of());
    for (int tries = 0; start != null && tries < MOST_TRIES; tries++) {
      Situation found =
          UnblockedSearch.search(prover, start, index, -1, MOST_BRANCHES, blocks).found();
      if (found == null) {
        return null;
      }
      Situation gap = simplified(found, isGap);
      List<String> played = playthroughs.playthroughTo(gap.seen(), asked);
      if (played != null
          && isGap.test(gap.with(played.stream().collect(toMap(Unknown::seen, id -> 1.0))))) {
        return gap;
      }
      prover.require(
          allSeen(gap.seen()).not().or(played == null ? Formula.FALSE : allSeen(played)));
      start = prover.solve();
    }
    return null;
  }

  private static Formula allSeen(List<String> ids) {
    return Formula.all(ids.stream().map(id -> Formula.is(Unknown.seen(id), 1)).toList());
  }

  /** Puts back what a gap does not need, and prefers a kind's values to none of them. */
  private Situation simplified(Situation found, Predicate<Situation> isGap) {
    Situation gap = found;
    for (Unknown unknown : found.values().keySet()) {
      boolean hasKind =
          unknown.meaning() instanceof Unknown.Value value
              && encoder.kindOf(value.variable()) != null;
      Situation before = gap;
      gap =
          DoubleStream.concat(
                  DoubleStream.of(unknown.initial()),
                  IntStream.range(0, hasKind ? (int) unknown.most() : 0).asDoubleStream())
              .mapToObj(value -> before.with(Map.of(unknown, value)))
              .filter(isGap)
              .findFirst()
              .orElse(before);
    }
    return gap;
  }

  /** A term or a line's condition that rests on something opaque counts as holding. */
  private Formula mayFit(EncodedBranch encoded) {
    List<Branch.Term> terms = encoded.branch.terms();
    List<Branch.Line> lines = encoded.branch.lines();
    Formula hasLine =
        lines.isEmpty() ? Formula.TRUE : Formula.any(lines.stream().map(this::holds).toList());
    return Formula.all(
        Stream.concat(
                IntStream.range(0, terms.size())
                    .filter(i -> !terms.get(i).optional())
                    .mapToObj(encoded.terms::get),
                Stream.of(hasLine))
            .filter(term -> !term.opaque)
            .toList());
  }

  private Formula holds(Branch.Line line) {
    Expr condition = line.condition();
    return condition == null ? Formula.TRUE : encoder.test(condition);
  }
}
