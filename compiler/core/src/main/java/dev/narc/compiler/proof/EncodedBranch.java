package dev.narc.compiler.proof;

import static java.util.stream.Collectors.toSet;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.Rank;
import dev.narc.runtime.core.table.Roles;
import dev.narc.runtime.core.table.Script.MenuRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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

  /** Whether it {@link #fits}, supposing that nobody is muted and every named actor is there. */
  final Formula fitsUnmuted;

  final MenuRole menuRole;

  /** Whether it is written with a more important priority than it would have had. */
  final boolean isPromoted;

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
        MenuRole.NONE,
        false,
        unused -> Formula.TRUE,
        availability.isUnstoppable(branch),
        body(branch),
        encoder);
  }

  EncodedBranch(
      Response script,
      boolean isPromoted,
      FormulaEncoder encoder,
      BranchAvailability availability) {
    this(
        script.head(),
        script.roles(),
        script.menuRole(),
        isPromoted,
        mayBeMuted -> canSpeak(script, mayBeMuted),
        availability.isUnstoppable(script),
        body(script),
        encoder);
  }

  private EncodedBranch(
      Branch branch,
      int roles,
      MenuRole menuRole,
      boolean isPromoted,
      Function<Boolean, Formula> canSpeak,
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
    Formula hasRoles =
        Formula.all(
            List.of(
                (roles & Roles.YOU) == 0 ? Formula.TRUE : FormulaEncoder.HAS_LISTENER,
                (roles & Roles.THEM) == 0
                    ? Formula.TRUE
                    : FormulaEncoder.opaque("there", Expr.Role.THEM)));
    this.fits = Formula.all(List.of(header, canSpeak.apply(true), hasRoles));
    this.fitsUnmuted = Formula.all(List.of(header, canSpeak.apply(false), hasRoles));
    this.menuRole = menuRole;
    this.isPromoted = isPromoted;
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

  /** Lists where some branches are written, in the order of the source. */
  static String positions(List<EncodedBranch> branches) {
    return ExampleWriter.someListed(
        branches.stream()
            .distinct()
            .map(each -> each.branch.span())
            .sorted(Span.ORDER)
            .map(Span::position)
            .toList());
  }

  private List<Formula> termsThatAre(boolean isOptional) {
    return IntStream.range(0, terms.size())
        .filter(i -> branch.terms().get(i).optional() == isOptional)
        .mapToObj(terms::get)
        .toList();
  }

  /**
   * Returns its best rank, with every optional term holding. A reply is above every score of its
   * priority.
   */
  int ceiling() {
    return menuRole.reply()
        ? Rank.ofUnfinished(branch.options(), true)
        : Rank.of(branch.options(), required + optional, Rank.FRESH);
  }

  /** Returns its worst rank while it is fresh. */
  int floor() {
    return Rank.of(branch.options(), required, Rank.FRESH);
  }

  int priority() {
    return branch.options().priority();
  }

  /** Whether a menu can lead to it: by the player's choice, or by silence. */
  boolean isInMenu() {
    return menuRole.reply() || menuRole.after() >= 0;
  }

  /** Returns whether, if both fit, it beats another however lately it was used. */
  Formula beats(EncodedBranch other) {
    Options own = branch.options();
    int lead = other.branch.options().priority() - own.priority();
    if (menuRole.reply()) {
      return Formula.of(lead > 0 || (lead == 0 && !other.isInMenu()));
    } else if (lead != 0 || own.recency() > 0 || other.menuRole.reply()) {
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
  private static Formula canSpeak(Response script, boolean mayBeMuted) {
    List<Formula> canSpeak = new ArrayList<>();
    for (Response.Step step : script.steps()) {
      canSpeak.add(
          switch (step.kind()) {
            case AS -> FormulaEncoder.opaque("goes on", script.head().span());
            case SPEAK -> canSpeak((Response.Speak) step, mayBeMuted);
            case RECITE, ACT, WAIT, GO -> Formula.TRUE;
          });
      if (step instanceof Response.As) {
        break;
      }
    }
    return Formula.all(canSpeak);
  }

  private static Formula canSpeak(Response.Speak line, boolean mayBeMuted) {
    if (!mayBeMuted && FormulaEncoder.isFixed(line.speaker())) {
      return Formula.TRUE;
    }
    Formula canSpeak = FormulaEncoder.opaque("can speak", line.speaker());
    return line.isConditional()
        ? canSpeak.or(FormulaEncoder.opaque("is skipped", line.takes().span()))
        : canSpeak;
  }

  private static Object body(Branch.Line line) {
    return List.of(
        line.typed(),
        line.marks(),
        line.thenMarks(),
        Optional.ofNullable(line.condition()),
        Optional.ofNullable(line.label()).map(label -> label.lines().get(0).typed()));
  }

  private static Object body(Branch branch) {
    return List.of(
        branch.options(),
        branch.effects(),
        branch.lines().stream().map(EncodedBranch::body).toList());
  }

  private static Object body(Response script) {
    return List.of(
        script.head().options(),
        script.manner(),
        script.also(),
        script.menuRole(),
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
