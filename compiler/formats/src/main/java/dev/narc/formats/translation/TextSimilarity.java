package dev.narc.formats.translation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Tells which new texts are old ones reworded, by Dice's coefficient: the share of their pairs of
 * neighbouring letters that they have in common. It takes linear time, and needs no spaces.
 */
final class TextSimilarity {
  private static final double CLOSE = 0.7;

  /**
   * A new text and an old one, by their positions in their lists, and how alike they are from 0 to
   * 1.
   */
  record Pair(int fresh, int stale, double similarity) {}

  private TextSimilarity() {}

  /**
   * Pairs each text at most once, the closest first. Edits mostly keep the order of lines, so a
   * text is compared only with those within {@code reach} of the same place in the other list.
   */
  static List<Pair> pairs(List<String> fresh, List<String> stale, int reach) {
    List<int[]> old = stale.stream().map(TextSimilarity::bigrams).toList();
    List<Pair> close = new ArrayList<>();
    for (int i = 0; i < fresh.size(); i++) {
      int[] text = bigrams(fresh.get(i));
      int middle = (int) ((long) i * old.size() / fresh.size());
      for (int j = Math.max(0, middle - reach); j < Math.min(old.size(), middle + reach); j++) {
        double similarity = dice(text, old.get(j));
        if (similarity >= CLOSE) {
          close.add(new Pair(i, j, similarity));
        }
      }
    }
    close.sort(Comparator.comparingDouble(Pair::similarity).reversed());
    return withoutConflicts(close);
  }

  private static List<Pair> withoutConflicts(List<Pair> bestFirst) {
    BitSet fresh = new BitSet();
    BitSet stale = new BitSet();
    List<Pair> chosen = new ArrayList<>();
    for (Pair pair : bestFirst) {
      if (!fresh.get(pair.fresh) && !stale.get(pair.stale)) {
        fresh.set(pair.fresh);
        stale.set(pair.stale);
        chosen.add(pair);
      }
    }
    return chosen;
  }

  private static int[] bigrams(String text) {
    String padded = " " + text.toLowerCase(Locale.ROOT) + " ";
    return IntStream.range(1, padded.length())
        .map(i -> (padded.charAt(i - 1) << Character.SIZE) | padded.charAt(i))
        .sorted()
        .toArray();
  }

  private static double dice(int[] left, int[] right) {
    int shared = 0;
    int i = 0;
    int j = 0;
    while (i < left.length && j < right.length) {
      int order = Integer.compare(left[i], right[j]);
      shared += order == 0 ? 1 : 0;
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return 2.0 * shared / (left.length + right.length);
  }
}
