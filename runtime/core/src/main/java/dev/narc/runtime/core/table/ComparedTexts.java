package dev.narc.runtime.core.table;

import dev.narc.runtime.core.text.Caseless;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers the texts that conditions compare with, from 1 and without case. Any other text is 0. So
 * a text is looked up once, when it is written, and each test of it compares numbers.
 */
public final class ComparedTexts {
  /** The texts as the source spells them, which is how a game mostly will. */
  private final Map<String, Integer> spelt = new HashMap<>();

  private final List<String> texts = new ArrayList<>();

  /** Open addressing over the texts' numbers, by their caseless hashes. */
  private final int[] table;

  ComparedTexts(int most) {
    this.table = new int[4 * Integer.highestOneBit(most + 1)];
  }

  public int find(String text) {
    Integer number = spelt.get(text);
    return number != null ? number : texts.isEmpty() ? 0 : table[probe(text)];
  }

  int add(String text) {
    int at = probe(text);
    if (table[at] == 0) {
      texts.add(text);
      table[at] = texts.size();
    }
    spelt.put(text, table[at]);
    return table[at];
  }

  private int probe(String text) {
    int mask = table.length - 1;
    int at = (Caseless.hash(text) * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(mask);
    while (table[at] != 0 && !Caseless.same(texts.get(table[at] - 1), text)) {
      at = (at + 1) & mask;
    }
    return at;
  }
}
