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

/**
 * Some contenders, filed by something that each requires and a new world lacks. A situation differs
 * from a new world in few ways, so this finds those that could fit in it without trying them all.
 */
final class Field {
  /** An unknown, and the one value that is required of it, or NaN for several. */
  private record Key(Unknown unknown, double value) {}

  private final Map<Key, List<Contender>> filed = new HashMap<>();
  private final List<Contender> unfiled = new ArrayList<>();

  Field(List<Contender> contenders) {
    this(contenders, each -> each.header);
  }

  /** Files them by what some formula of each requires. */
  Field(List<Contender> contenders, Function<Contender, Formula> required) {
    List<Contender> ordered =
        contenders.stream().sorted(Comparator.comparingInt(Contender::ceiling).reversed()).toList();
    List<List<Key>> keys =
        ordered.stream().map(each -> keys(required.apply(each), 0).toList()).toList();
    Map<Key, Long> demand =
        keys.stream().flatMap(List::stream).collect(groupingBy(key -> key, Collectors.counting()));
    for (int i = 0; i < ordered.size(); i++) {
      keys.get(i).stream()
          .min(Comparator.comparingLong(key -> demand.getOrDefault(key, 0L)))
          .map(key -> filed.computeIfAbsent(key, unused -> new ArrayList<>()))
          .orElse(unfiled)
          .add(ordered.get(i));
    }
  }

  /** It looks only a few levels down, since definitions can share their parts many times over. */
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
        : Stream.of(new Key(unknown, formula.least == formula.most ? formula.least : Double.NaN));
  }

  /** Returns those that could fit in a situation, and have a ceiling above a rank. */
  Stream<Contender> candidates(Situation situation, int above) {
    List<List<Contender>> piles = new ArrayList<>(List.of(unfiled));
    situation
        .values()
        .forEach(
            (unknown, value) -> {
              piles.add(filed.getOrDefault(new Key(unknown, value), List.of()));
              piles.add(filed.getOrDefault(new Key(unknown, Double.NaN), List.of()));
            });
    return piles.stream().flatMap(pile -> pile.stream().takeWhile(each -> each.ceiling() > above));
  }
}
