package dev.narc.compiler.check.lint;

import dev.narc.compiler.diagnostic.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the names that are one typo from a word. Two such become the same when each loses at most a
 * letter, so there is no need to compare every pair.
 */
final class TypoIndex {
  /** Words shorter than this are too often one letter apart by accident. */
  private static final int SHORTEST = 4;

  private static final int LONGEST = 40;

  private final Map<String, List<String>> byStem = new HashMap<>();

  TypoIndex(Collection<String> names) {
    for (String name : names) {
      for (String stem : stems(name)) {
        byStem.computeIfAbsent(stem, unused -> new ArrayList<>()).add(name);
      }
    }
  }

  Stream<String> near(String word) {
    return stems(word).stream()
        .flatMap(stem -> byStem.getOrDefault(stem, List.of()).stream())
        .filter(name -> isTypo(word, name));
  }

  /**
   * Names that differ only in their digits, such as {@code act1} and {@code act2}, are a series.
   */
  private static boolean isTypo(String word, String name) {
    return name.length() >= SHORTEST
        && Spelling.distance(word, name) == 1
        && !withoutDigits(word).equals(withoutDigits(name));
  }

  private static String withoutDigits(String name) {
    return name.replaceAll("\\p{Nd}", "");
  }

  private static Set<String> stems(String name) {
    Set<String> stems = new LinkedHashSet<>(List.of(name));
    for (int i = 0; i < name.length() && name.length() <= LONGEST; i++) {
      stems.add(name.substring(0, i) + name.substring(i + 1));
    }
    return stems;
  }
}
