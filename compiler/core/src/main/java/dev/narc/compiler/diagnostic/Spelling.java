package dev.narc.compiler.diagnostic;

import java.util.Collection;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the word that a writer most likely meant. */
public final class Spelling {
  private static final int LONGEST_WORD = 100;

  private Spelling() {}

  /** Returns the first of the nearest candidates, if it is near enough to be a typo. */
  public static Optional<String> nearest(String word, Collection<String> candidates) {
    String best = null;
    int limit = word.length() > LONGEST_WORD ? -1 : Math.min(3, (word.length() + 1) / 3);
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - word.length()) <= limit) {
        int distance = distance(word, candidate);
        if (distance <= limit) {
          best = candidate;
          limit = distance - 1;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** Returns {@code ; did you mean `x`?} to end a message with, or else the empty string. */
  public static String suggestion(String word, Collection<String> candidates) {
    return nearest(word, candidates)
        .map(near -> "; " + Hint.DID_YOU_MEAN.with(near).text())
        .orElse("");
  }

  /** Suggests the nearest of a few fixed words, or else lists them. */
  public static Hint.Advice amongWords(String word, Collection<String> words) {
    return nearestOr(word, words, Hint.ONE_OF.with(list(words)));
  }

  /** Suggests the nearest of some words, or else gives other advice. */
  public static Hint.Advice nearestOr(String word, Collection<String> words, Hint.Advice other) {
    return nearest(word, words).map(Hint.DID_YOU_MEAN::with).orElse(other);
  }

  public static String list(Collection<String> words) {
    return words.stream().map(each -> "`" + each + "`").collect(Collectors.joining(", "));
  }

  /** Counts typos: a letter added, dropped or changed, or two neighbours swapped. */
  public static int distance(String from, String to) {
    int[][] cost = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[from.length()][to.length()];
  }
}
