package dev.narc.formats;

import java.util.regex.Pattern;

/** Counts words as studios and translation agencies do, since both charge by the word. */
public final class WordCounter {
  /** The scripts of Chinese and Japanese, which have no spaces and are counted by the character. */
  private static final String UNSPACED = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}";

  private static final Pattern WORD =
      Pattern.compile("(?U)[" + UNSPACED + "]|[\\p{L}\\p{N}][^\\s—…" + UNSPACED + "]*");

  private WordCounter() {}

  /** Returns the number of words in a text that holds no markup. */
  public static long count(String words) {
    return WORD.matcher(words).results().count();
  }
}
