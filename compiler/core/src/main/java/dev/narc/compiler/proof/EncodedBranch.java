package dev.narc.compiler.proof;

import static java.util.stream.Collectors.toSet;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Response;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.Rank;
import dev.narc.runtime.core.table.Roles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A branch, with formulas for when it fits. Instances are compared by identity. */
final class EncodedBranch {
  /** With more optional terms, only the least and the most that they can add is reasoned about. */
  private static final int MOST_COUNTED = 8;

  final Branch branch;

  /** A formula for each term. */
  final List<Formula> terms;

  /** Whether its required terms hold. */
  final Formula header;

  /** Whether its required terms hold and it has all the actors that it needs. */
  final Formula fits;

  /** Whether nothing else can keep it from winning: no gate, and no lack of lines. */
  final boolean unstoppable;

  /** All that it says and does, and its options. */
  final Object body;

  private final int required;
  private final int optional;
  private final List<Formula> counts;

  EncodedBranch(Branch branch, FormulaEncoder encoder, BranchAvailability availability) {
    this(
        branch,
        branch.roles(),
        Formula.TRUE,
        availability.isUnstoppable(branch),
        body(branch),
        encoder);
  }

  EncodedBranch(Response script, FormulaEncoder encoder, BranchAvailability availability) {
    this(
        script.head(),
        script.roles(),
        canSpeak(script),
        availability.isUnstoppable(script),
        body(script),
        encoder);
  }

  private EncodedBranch(
      Branch branch,
      int roles,
      Formula canSpeak,
      boolean unstoppable,
      Object body,
      FormulaEncoder encoder) {
    this.branch = branch;
    this.terms = branch.terms().stream().map(encoder::term).toList();
    List<Formula> optionals = termsThatAre(true);
    this.optional = optionals.size();
    this.required = terms.size() - optional;
    this.counts = Formula.counts(optional > MOST_COUNTED ? List.of() : optionals);
    this.header = Formula.all(termsThatAre(false));
    this.fits =
        Formula.all(
            List.of(
                header,
                canSpeak,
                (roles & Roles.YOU) == 0 ? Formula.TRUE : FormulaEncoder.HAS_LISTENER,
                (roles & Roles.THEM) == 0
                    ? Formula.TRUE
                    : FormulaEncoder.opaque("there", Expr.Role.THEM)));
    this.unstoppable = unstoppable;
    this.body =
        List.of(
            body,
            branch.events(),
            branch.terms().stream()
                .filter(Branch.Term::optional)
                .map(Branch.Term::test)
                .collect(toSet()));
  }

  private List<Formula> termsThatAre(boolean isOptional) {
    return IntStream.range(0, terms.size())
        .filter(i -> branch.terms().get(i).optional() == isOptional)
        .mapToObj(terms::get)
        .toList();
  }

  /** Returns its best rank, with every optional term holding. */
  int ceiling() {
    return Rank.of(branch.options(), required + optional, Rank.FRESH);
  }

  /** Returns its worst rank while it is fresh. */
  int floor() {
    return Rank.of(branch.options(), required, Rank.FRESH);
  }

  /** Returns whether, if both fit, it beats another however lately it was used. */
  Formula beats(EncodedBranch other) {
    Options own = branch.options();
    int lead = other.branch.options().priority() - own.priority();
    if (lead != 0 || own.recency() > 0) {
      return Formula.of(lead > 0);
    }
    List<Formula> ways = new ArrayList<>();
    for (int mine = 0; mine < counts.size(); mine++) {
      int theirs = other.optional;
      while (theirs >= 0
          && Rank.specificity(other.branch.options(), other.required + theirs)
              >= Rank.specificity(own, required + mine)) {
        theirs--;
      }
      ways.add(counts.get(mine).and(theirs < 0 ? Formula.FALSE : other.hasAtMost(theirs)));
    }
    return Formula.any(ways);
  }

  private Formula hasAtMost(int count) {
    return count == optional || optional > MOST_COUNTED
        ? Formula.of(count == optional)
        : counts.get(count + 1).not();
  }

  /** Any speaker may be muted. After an {@code as}, there is no telling who speaks. */
  private static Formula canSpeak(Response script) {
    List<Formula> canSpeak = new ArrayList<>();
    for (Response.Step step : script.steps()) {
      canSpeak.add(
          switch (step.kind()) {
            case AS -> FormulaEncoder.opaque("goes on", script.head().span());
            case SPEAK -> FormulaEncoder.opaque("can speak", ((Response.Speak) step).speaker());
            case RECITE, ACT, WAIT, GO -> Formula.TRUE;
          });
      if (step instanceof Response.As) {
        break;
      }
    }
    return Formula.all(canSpeak);
  }

  private static Object body(Branch branch) {
    return List.of(
        branch.options(),
        branch.effects(),
        branch.lines().stream()
            .map(line -> List.of(line.typed(), line.marks(), line.thenMarks()))
            .toList());
  }

  private static Object body(Response script) {
    return List.of(
        script.head().options(),
        script.manner(),
        script.also(),
        script.steps().stream()
            .map(
                step ->
                    step instanceof Response.Speak speak
                        ? List.of(speak.speaker(), body(speak.takes()))
                        : step)
            .toList(),
        script.followUps().stream()
            .map(each -> List.of(each.head().header(), body(each)))
            .toList());
  }
}
