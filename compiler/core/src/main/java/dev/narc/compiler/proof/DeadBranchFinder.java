package dev.narc.compiler.proof;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the branches that can never fit, those that can never win, and copies. */
final class DeadBranchFinder {
  private final Map<String, Contest> contests;
  private final Set<Branch> dead;
  private final Diagnostics diagnostics;
  private final MenuProblemFinder menus;

  /** For each body that several branches have, those branches. */
  private final Map<Object, EncodedBranchIndex> sameBody = new HashMap<>();

  /**
   * Takes branches that stand side by side, and the contest of each of their events.
   *
   * @param dead gets each branch that is proved never to play
   */
  DeadBranchFinder(
      List<EncodedBranch> all,
      Map<String, Contest> contests,
      Set<Branch> dead,
      Diagnostics diagnostics) {
    this.contests = contests;
    this.dead = dead;
    this.diagnostics = diagnostics;
    this.menus = new MenuProblemFinder(contests, dead, diagnostics);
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
      reportDead(encoded, Fault.CANNOT_FIT, Hint.NEVER_HOLDS.with("`chance 0%`"));
    } else if (prover.isImpossible()) {
      reportContradiction(encoded);
    } else if (fitting != null
        && !(competes && (reportBeaten(encoded, prover, fitting) || menus.report(encoded)))) {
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
    reportDead(
        encoded,
        Fault.CANNOT_FIT,
        (smallestConflict.size() == 1 ? Hint.NEVER_HOLDS : Hint.NEVER_TOGETHER)
            .with(ExampleWriter.someListed(smallestConflict)));
  }

  /** A branch that several events share must be beaten in each. */
  private boolean reportBeaten(EncodedBranch encoded, Prover first, Situation fitting) {
    List<EncodedBranch> winners = new ArrayList<>();
    for (String event : encoded.branch.events()) {
      Prover prover = winners.isEmpty() ? first : new Prover();
      List<EncodedBranch> found =
          requireNonNull(contests.get(event)).winnersOver(encoded, prover, fitting);
      if (found.isEmpty()) {
        return false;
      }
      winners.addAll(found);
    }
    reportDead(
        encoded,
        Fault.CANNOT_WIN,
        (Set.copyOf(winners).size() == 1 ? Hint.BEATEN : Hint.BEATEN_BY_SOME)
            .with(EncodedBranch.positions(winners)));
    return true;
  }

  private void reportCopy(EncodedBranch encoded, Situation fitting) {
    EncodedBranchIndex alike = sameBody.get(encoded.body);
    if (alike != null) {
      alike
          .candidates(fitting, -1)
          .filter(other -> fitting.holds(other.header))
          .limit(Contest.MOST_RIVALS)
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

  private void reportDead(EncodedBranch encoded, Fault fault, Hint.Advice advice) {
    dead.add(encoded.branch);
    report(encoded, fault, advice);
  }
}
