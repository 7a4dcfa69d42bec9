package dev.narc.compiler.proof;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Some branches, filed by something that each requires and a new world lacks. A situation differs
 * from a new world in few ways, so this finds those that could fit in it without trying them all.
 */
final class EncodedBranchIndex {
  /** An unknown, and the one value that is required of it, or null for several. */
  private record Key(Unknown unknown, @Nullable Double value) {}

  private final Map<Key, List<EncodedBranch>> filed = new HashMap<>();
  private final List<EncodedBranch> unfiled = new ArrayList<>();

  EncodedBranchIndex(List<EncodedBranch> branches) {
    this(branches, each -> each.header);
  }

  /** Files each branch by what a given formula of it requires. */
  EncodedBranchIndex(List<EncodedBranch> branches, Function<EncodedBranch, Formula> required) {
    List<EncodedBranch> ordered =
        branches.stream()
            .sorted(Comparator.comparingInt(EncodedBranch::ceiling).reversed())
            .toList();
    List<List<Key>> keys =
        ordered.stream().map(each -> keys(required.apply(each), 0).toList()).toList();
    Map<Key, Long> keyCounts =
        keys.stream().flatMap(List::stream).collect(groupingBy(key -> key, Collectors.counting()));
    for (int i = 0; i < ordered.size(); i++) {
      keys.get(i).stream()
          .min(Comparator.comparingLong(key -> keyCounts.getOrDefault(key, 0L)))
          .map(key -> filed.computeIfAbsent(key, unused -> new ArrayList<>()))
          .orElse(unfiled)
          .add(ordered.get(i));
    }
  }

  /**
   * Looks only a few levels into a formula, since definitions can share their parts many times
   * over.
   */
  private static Stream<Key> keys(Formula formula, int depth) {
    Unknown unknown = formula.unknown;
    if (formula.negated || depth > 3) {
      return Stream.empty();
    } else if (unknown == null) {
      return formula.parts.stream().flatMap(part -> keys(part, depth + 1));
    }
    boolean holdsAtFirst = formula.least <= unknown.initial() && unknown.initial() <= formula.most;
    return holdsAtFirst
        ? Stream.empty()
        : Stream.of(
            new Key(unknown, formula.least == formula.most ? Double.valueOf(formula.least) : null));
  }

  /** Returns the branches that could fit in a situation, and have a ceiling above a rank. */
  Stream<EncodedBranch> candidates(Situation situation, int above) {
    List<List<EncodedBranch>> groups = new ArrayList<>(List.of(unfiled));
    situation
        .values()
        .forEach(
            (unknown, value) -> {
              groups.add(filed.getOrDefault(new Key(unknown, value), List.of()));
              groups.add(filed.getOrDefault(new Key(unknown, null), List.of()));
            });
    return groups.stream()
        .flatMap(group -> group.stream().takeWhile(each -> each.ceiling() > above));
  }
}
