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
final class DeadBranches {
  private static final int MOST_NAMED = 4;

  /**
   * Each branch is weighed against at most so many others, or a block would take time by its
   * square.
   */
  private static final int MOST_RIVALS = 32;

  private final Diagnostics diagnostics;

  /** For each contest that is open, its sure contenders. */
  private final Map<String, Field> rivals = new HashMap<>();

  /** For each body that several have, those. */
  private final Map<Object, Field> namesakes = new HashMap<>();

  /**
   * Takes branches that stand side by side, and for each of their events those that compete for it.
   */
  DeadBranches(
      List<Contender> all, Map<String, List<Contender>> contests, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    contests.forEach(
        (event, entrants) ->
            rivals.put(event, new Field(entrants.stream().filter(each -> each.sure).toList())));
    all.stream()
        .collect(groupingBy(each -> each.body))
        .forEach(
            (body, alike) -> {
              if (alike.size() > 1) {
                namesakes.put(body, new Field(alike));
              }
            });
  }

  /** Reports the worst that is so of a branch. One that does not compete cannot lose. */
  void examine(Contender contender, boolean competes) {
    Prover prover = new Prover();
    prover.require(contender.fits);
    Situation fitting = prover.solve();
    if (contender.branch.options().chance() == 0) {
      report(contender, Fault.CANNOT_FIT, Hint.NEVER_HOLDS.with("`chance 0%`"));
    } else if (prover.isImpossible()) {
      reportContradiction(contender);
    } else if (fitting != null && !(competes && reportBeaten(contender, prover, fitting))) {
      reportCopy(contender, fitting);
    }
  }

  private void reportContradiction(Contender contender) {
    List<Branch.Term> terms = contender.branch.terms();
    List<Integer> required =
        IntStream.range(0, terms.size()).filter(i -> !terms.get(i).optional()).boxed().toList();
    List<String> culprits =
        Prover.culprits(Formula.TRUE, required, contender.terms::get).stream()
            .map(i -> "`" + terms.get(i).span().text() + "`")
            .toList();
    report(
        contender,
        Fault.CANNOT_FIT,
        (culprits.size() == 1 ? Hint.NEVER_HOLDS : Hint.NEVER_TOGETHER).with(listed(culprits)));
  }

  /** A branch that several events share must be beaten in each. */
  private boolean reportBeaten(Contender contender, Prover first, Situation fitting) {
    Function<Contender, Formula> blocks = rival -> rival.fits.and(rival.beats(contender));
    Set<Contender> blamed =
        new TreeSet<>(Comparator.comparing(each -> each.branch.span(), Span.ORDER));
    for (String event : contender.branch.events()) {
      Prover prover = blamed.isEmpty() ? first : new Prover();
      prover.require(contender.fits);
      List<Contender> blockers =
          Escape.search(
                  prover,
                  fitting,
                  requireNonNull(rivals.get(event)),
                  contender.floor(),
                  MOST_RIVALS,
                  blocks)
              .blockers();
      if (blockers.isEmpty()) {
        return false;
      }
      blamed.addAll(Prover.culprits(contender.fits, blockers, rival -> blocks.apply(rival).not()));
    }
    List<String> positions = blamed.stream().map(each -> each.branch.span().position()).toList();
    report(
        contender,
        Fault.CANNOT_WIN,
        (positions.size() == 1 ? Hint.BEATEN : Hint.BEATEN_BY_SOME).with(listed(positions)));
    return true;
  }

  private void reportCopy(Contender contender, Situation fitting) {
    Field alike = namesakes.get(contender.body);
    if (alike != null) {
      alike
          .candidates(fitting, -1)
          .filter(other -> fitting.holds(other.header))
          .limit(MOST_RIVALS)
          .filter(
              other ->
                  Span.ORDER.compare(other.branch.span(), contender.branch.span()) < 0
                      && Prover.isImpossible(
                          List.of(contender.header.choose(other.header.not(), other.header))))
          .findFirst()
          .ifPresent(
              other ->
                  report(
                      contender,
                      Fault.DUPLICATE,
                      Hint.COPY_OF.with(other.branch.span().position())));
    }
  }

  private void report(Contender contender, Fault fault, Hint.Advice advice) {
    diagnostics.report(contender.branch.span(), fault, advice);
  }

  private static String listed(List<String> words) {
    return Example.listed(
        words.size() <= MOST_NAMED
            ? words
            : Stream.concat(
                    words.stream().limit(MOST_NAMED - 1),
                    Stream.of(words.size() - MOST_NAMED + 1 + " more"))
                .toList());
  }
}
