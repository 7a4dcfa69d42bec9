package dev.narc.compiler.proof;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A range of one unknown, a negation, or a conjunction. Parts are shared, and so are compared by
 * identity.
 */
final class Formula {
  static final Formula TRUE = new Formula(null, 0, 0, false, List.of());
  static final Formula FALSE = new Formula(null, 0, 0, true, List.of());

  /** The unknown that it confines, or null if it is its parts' conjunction. */
  final @Nullable Unknown unknown;

  final double least;
  final double most;
  final boolean negated;
  final List<Formula> parts;

  /** Whether any unknown in it is opaque. */
  final boolean opaque;

  private Formula(
      @Nullable Unknown unknown, double least, double most, boolean negated, List<Formula> parts) {
    this.unknown = unknown;
    this.least = least;
    this.most = most;
    this.negated = negated;
    this.parts = parts;
    this.opaque =
        unknown == null
            ? parts.stream().anyMatch(part -> part.opaque)
            : unknown.meaning() instanceof Unknown.Opaque;
  }

  /** Returns the formula that an unknown is in a range, with both ends included. */
  static Formula within(Unknown unknown, double least, double most) {
    double from = Math.max(unknown.least(), unknown.whole() ? Math.ceil(least) : least) + 0.0;
    double to = Math.min(unknown.most(), unknown.whole() ? Math.floor(most) : most) + 0.0;
    if (from > to || (from == unknown.least() && to == unknown.most())) {
      return of(from <= to);
    }
    return new Formula(unknown, from, to, false, List.of());
  }

  static Formula is(Unknown unknown, double value) {
    return within(unknown, value, value);
  }

  static Formula of(boolean truth) {
    return truth ? TRUE : FALSE;
  }

  static Formula all(List<Formula> parts) {
    List<Formula> open = parts.stream().filter(part -> part != TRUE).toList();
    if (open.size() <= 1 || open.contains(FALSE)) {
      return open.size() == 1 ? open.get(0) : of(open.isEmpty());
    }
    return new Formula(null, 0, 0, false, open);
  }

  static Formula any(List<Formula> parts) {
    return all(parts.stream().map(Formula::not).toList()).not();
  }

  /** Returns the ids of which some formulas ask whether they have been seen. */
  static Set<String> idsIn(List<Formula> formulas) {
    Set<String> ids = new HashSet<>();
    Set<List<Formula>> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Deque<Formula> left = new ArrayDeque<>(formulas); !left.isEmpty(); ) {
      Formula formula = left.pop();
      if (formula.unknown != null && formula.unknown.meaning() instanceof Unknown.Seen seen) {
        ids.add(seen.id());
      } else if (visited.add(formula.parts)) {
        left.addAll(formula.parts);
      }
    }
    return ids;
  }

  Formula not() {
    return this == TRUE || this == FALSE
        ? of(this == FALSE)
        : new Formula(unknown, least, most, !negated, parts);
  }

  Formula and(Formula other) {
    return all(List.of(this, other));
  }

  Formula or(Formula other) {
    return any(List.of(this, other));
  }

  /** Returns a formula that is one of two others, as this holds or not. */
  Formula choose(Formula then, Formula otherwise) {
    return and(then).or(not().and(otherwise));
  }

  /** Returns for each count from 0 whether at least so many of some formulas hold. */
  static List<Formula> counts(List<Formula> formulas) {
    List<Formula> atLeast = new ArrayList<>(List.of(TRUE));
    for (Formula formula : formulas) {
      atLeast.add(FALSE);
      for (int count = atLeast.size() - 1; count > 0; count--) {
        atLeast.set(count, atLeast.get(count).or(atLeast.get(count - 1).and(formula)));
      }
    }
    return atLeast;
  }
}
