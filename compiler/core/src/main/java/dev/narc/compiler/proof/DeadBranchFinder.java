package dev.narc.compiler.proof;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.source.Span;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the branches that can never fit, those that can never win, and copies. */
final class DeadBranchFinder {
  private static final int MOST_NAMED = 4;

  /** Each branch is compared with at most this many others, or the time would be quadratic. */
  private static final int MOST_RIVALS = 32;

  private final Diagnostics diagnostics;

  /** For each contest that is open, the branches that nothing but their terms can stop. */
  private final Map<String, EncodedBranchIndex> rivals = new HashMap<>();

  /** For each body that several branches have, those branches. */
  private final Map<Object, EncodedBranchIndex> sameBody = new HashMap<>();

  /**
   * Takes branches that stand side by side, and for each of their events those that compete for it.
   */
  DeadBranchFinder(
      List<EncodedBranch> all, Map<String, List<EncodedBranch>> contests, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    contests.forEach(
        (event, candidates) ->
            rivals.put(
                event,
                new EncodedBranchIndex(
                    candidates.stream().filter(each -> each.unstoppable).toList())));
    all.stream()
        .collect(groupingBy(each -> each.body))
        .forEach(
            (body, alike) -> {
              if (alike.size() > 1) {
                sameBody.put(body, new EncodedBranchIndex(alike));
              }
            });
  }

  /** Reports a branch's worst finding. A branch that does not compete cannot be beaten. */
  void examine(EncodedBranch encoded, boolean competes) {
    Prover prover = new Prover();
    prover.require(encoded.fits);
    Situation fitting = prover.solve();
    if (encoded.branch.options().chance() == 0) {
      report(encoded, Fault.CANNOT_FIT, Hint.NEVER_HOLDS.with("`chance 0%`"));
    } else if (prover.isImpossible()) {
      reportContradiction(encoded);
    } else if (fitting != null && !(competes && reportBeaten(encoded, prover, fitting))) {
      reportCopy(encoded, fitting);
    }
  }

  private void reportContradiction(EncodedBranch encoded) {
    List<Branch.Term> terms = encoded.branch.terms();
    List<Integer> required =
        IntStream.range(0, terms.size()).filter(i -> !terms.get(i).optional()).boxed().toList();
    List<String> smallestConflict =
        Prover.smallestConflict(Formula.TRUE, required, encoded.terms::get).stream()
            .map(i -> "`" + terms.get(i).span().text() + "`")
            .toList();
    report(
        encoded,
        Fault.CANNOT_FIT,
        (smallestConflict.size() == 1 ? Hint.NEVER_HOLDS : Hint.NEVER_TOGETHER)
            .with(listed(smallestConflict)));
  }

  /** A branch that several events share must be beaten in each. */
  private boolean reportBeaten(EncodedBranch encoded, Prover first, Situation fitting) {
    Function<EncodedBranch, Formula> blocks = rival -> rival.fits.and(rival.beats(encoded));
    Set<EncodedBranch> winners =
        new TreeSet<>(Comparator.comparing(each -> each.branch.span(), Span.ORDER));
    for (String event : encoded.branch.events()) {
      Prover prover = winners.isEmpty() ? first : new Prover();
      prover.require(encoded.fits);
      List<EncodedBranch> blockers =
          UnblockedSearch.search(
                  prover,
                  fitting,
                  requireNonNull(rivals.get(event)),
                  encoded.floor(),
                  MOST_RIVALS,
                  blocks)
              .blockers();
      if (blockers.isEmpty()) {
        return false;
      }
      winners.addAll(
          Prover.smallestConflict(encoded.fits, blockers, rival -> blocks.apply(rival).not()));
    }
    List<String> positions = winners.stream().map(each -> each.branch.span().position()).toList();
    report(
        encoded,
        Fault.CANNOT_WIN,
        (positions.size() == 1 ? Hint.BEATEN : Hint.BEATEN_BY_SOME).with(listed(positions)));
    return true;
  }

  private void reportCopy(EncodedBranch encoded, Situation fitting) {
    EncodedBranchIndex alike = sameBody.get(encoded.body);
    if (alike != null) {
      alike
          .candidates(fitting, -1)
          .filter(other -> fitting.holds(other.header))
          .limit(MOST_RIVALS)
          .filter(
              other ->
                  Span.ORDER.compare(other.branch.span(), encoded.branch.span()) < 0
                      && Prover.isImpossible(
                          List.of(encoded.header.choose(other.header.not(), other.header))))
          .findFirst()
          .ifPresent(
              other ->
                  report(
                      encoded, Fault.DUPLICATE, Hint.COPY_OF.with(other.branch.span().position())));
    }
  }

  private void report(EncodedBranch encoded, Fault fault, Hint.Advice advice) {
    diagnostics.report(encoded.branch.span(), fault, advice);
  }

  private static String listed(List<String> words) {
    return ExampleWriter.listed(
        words.size() <= MOST_NAMED
            ? words
            : Stream.concat(
                    words.stream().limit(MOST_NAMED - 1),
                    Stream.of(words.size() - MOST_NAMED + 1 + " more"))
                .toList());
  }
}
