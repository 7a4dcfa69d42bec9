package dev.narc.compiler.proof;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.TimeoutException;

/**
 * Asks Sat4j whether some formulas can hold together. An unknown has a literal for each bound that
 * it is compared with, which says that it is at most that, and each implies the next.
 */
final class Prover {
  /** When to give up, in conflicts and not in time, so that every machine finds the same. */
  private static final int MOST_CONFLICTS = 20_000;

  /**
   * Dropping a part of a conflict takes a search of its own, so a larger conflict is kept whole.
   */
  private static final int MOST_MINIMISED = 32;

  private final ISolver solver = SolverFactory.newMiniLearningHeap();
  private final Map<Unknown, NavigableMap<Double, Integer>> bounds = new LinkedHashMap<>();
  private final IdentityHashMap<List<Formula>, Integer> conjunctions = new IdentityHashMap<>();
  private boolean impossible;

  Prover() {
    solver.setTimeoutOnConflicts(MOST_CONFLICTS);
  }

  static boolean isImpossible(List<Formula> formulas) {
    Prover prover = new Prover();
    formulas.forEach(prover::require);
    return prover.solve() == null && prover.isImpossible();
  }

  /** Returns as few of some things as are still impossible together with a given formula. */
  static <T> List<T> smallestConflict(Formula given, List<T> parts, Function<T, Formula> formula) {
    List<T> kept = new ArrayList<>(parts);
    for (int i = kept.size() - 1; i >= 0 && parts.size() <= MOST_MINIMISED; i--) {
      T part = kept.remove(i);
      if (!isImpossible(Stream.concat(Stream.of(given), kept.stream().map(formula)).toList())) {
        kept.add(i, part);
      }
    }
    return kept;
  }

  void require(Formula formula) {
    if (formula.unknown == null && !formula.negated) {
      formula.parts.forEach(part -> clause(literal(part)));
    } else {
      clause(literal(formula));
    }
  }

  /** Returns a situation in which all that is required holds, or null if it finds none. */
  @Nullable Situation solve() {
    try {
      impossible = impossible || !solver.isSatisfiable();
    } catch (TimeoutException e) {
      return null;
    }
    return impossible
        ? null
        : situation(
            IntStream.of(solver.model()).filter(literal -> literal > 0).boxed().collect(toSet()));
  }

  /** Whether the last search proved that there is no situation, as against giving up. */
  boolean isImpossible() {
    return impossible;
  }

  private Situation situation(Set<Integer> trueVariables) {
    Map<Unknown, Double> values = new LinkedHashMap<>();
    bounds.forEach(
        (unknown, literals) -> {
          double above = Double.NEGATIVE_INFINITY;
          double upTo = Double.POSITIVE_INFINITY;
          for (Map.Entry<Double, Integer> bound : literals.entrySet()) {
            if (trueVariables.contains(Math.abs(bound.getValue())) == (bound.getValue() > 0)) {
              upTo = Math.min(upTo, bound.getKey());
            } else {
              above = bound.getKey();
            }
          }
          double value = unknown.pick(above, upTo) + 0.0;
          if (value != unknown.initial()) {
            values.put(unknown, value);
          }
        });
    return new Situation(values);
  }

  private int literal(Formula formula) {
    Integer literal =
        formula.unknown == null
            ? conjunctions.get(formula.parts)
            : Integer.valueOf(range(formula.unknown, formula));
    if (literal == null) {
      literal = conjunction(formula.parts.stream().mapToInt(this::literal).toArray());
      conjunctions.put(formula.parts, literal);
    }
    return formula.negated ? -literal : literal;
  }

  private int range(Unknown unknown, Formula range) {
    double below = unknown.whole() ? range.least - 1 : Math.nextDown(range.least);
    if (range.least == unknown.least()) {
      return atMost(unknown, range.most);
    }
    return range.most == unknown.most()
        ? -atMost(unknown, below)
        : conjunction(-atMost(unknown, below), atMost(unknown, range.most));
  }

  /** The solver tries false first, so that is made to mean "as in a new world". */
  private int atMost(Unknown unknown, double bound) {
    NavigableMap<Double, Integer> literals =
        bounds.computeIfAbsent(unknown, unused -> new TreeMap<>());
    Integer known = literals.get(bound + 0.0);
    if (known != null) {
      return known;
    }
    int literal =
        unknown.initial() <= bound ? -solver.nextFreeVarId(true) : solver.nextFreeVarId(true);
    literals.put(bound + 0.0, literal);
    Optional.ofNullable(literals.lowerEntry(bound + 0.0))
        .ifPresent(lower -> clause(-lower.getValue(), literal));
    Optional.ofNullable(literals.higherEntry(bound + 0.0))
        .ifPresent(higher -> clause(-literal, higher.getValue()));
    return literal;
  }

  private int conjunction(int... parts) {
    int all = solver.nextFreeVarId(true);
    IntStream.of(parts).forEach(part -> clause(-all, part));
    clause(IntStream.concat(IntStream.of(all), IntStream.of(parts).map(part -> -part)).toArray());
    return all;
  }

  private void clause(int... literals) {
    try {
      if (!impossible) {
        solver.addClause(new VecInt(literals));
      }
    } catch (ContradictionException e) {
      impossible = true;
    }
  }
}
