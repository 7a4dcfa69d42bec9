package dev.narc.runtime.words;

import dev.narc.runtime.core.text.Caseless;
import java.util.List;

/**
 * Chooses between "a" and "an" by the sound that a word starts with. Where accents differ, it is
 * American.
 */
final class EnglishArticle {
  private static final String VOWELS = "aeiouàáâãäåæèéêëìíîïòóôõöøœùúûüāēīōū";

  /** The letters whose names start with a vowel. */
  private static final String NAMED_WITH_VOWEL = "aefhilmnorsx";

  /**
   * The pairs of consonants that can start a word, among those whose first is named with a vowel.
   */
  private static final String CLUSTERS = "fj fl fr rh sc sh sk sl sm sn sp sq st sv sw";

  /** Only so much of a word can bear on its first sound. */
  private static final int LONGEST_START = 16;

  /**
   * Starts of words that go against their first letter, or against a shorter start in the other
   * list. The longest that fits decides. A space stands for the end of the word.
   */
  private static final List<String> TAKE_AN =
      List.of(
          "heir", "honest", "honor", "honour", "hour", "hors ", "herb ", "herbs ", "herbal",
          "homage", "nth ", "sos ", "oner", "onei", "onega", "euler", "ewok", "unid", "unim",
          "unin", "unir", "uniss", "unill", "unitem", "unanno", "uber", "udon", "umami", "yt", "yv",
          "yg", "yp", "yc", "yl", "ys", "xm", "xb", "xr");

  private static final List<String> TAKE_A =
      List.of(
          "eu", "ew", "one", "once", "oui", "oua", "oaxaca", "ua", "ue", "ui", "uk", "uni", "unani",
          "unary", "unesco", "unidi", "unimod");

  private EnglishArticle() {}

  static String before(String words) {
    int start = Punctuation.skip(words);
    return startsWithVowel(words.substring(start)) ? "an" : "a";
  }

  private static boolean startsWithVowel(String words) {
    if (words.isEmpty()) {
      return false;
    }
    if (Digits.is(words.charAt(0))) {
      return isSaidWithVowel(words);
    }
    String typed = firstWord(words);
    String word = Caseless.fold(typed) + " ";
    if (isSpeltOut(typed, word)) {
      return NAMED_WITH_VOWEL.indexOf(word.charAt(0)) >= 0;
    }
    int forAn = longestStart(word, TAKE_AN);
    int forA = longestStart(word, TAKE_A);
    return forAn != forA ? forAn > forA : isVowel(word, 0) && !startsWithLongU(word);
  }

  /** Of numbers, only those that start with eight, eleven or eighteen start with a vowel. */
  private static boolean isSaidWithVowel(String number) {
    int digits = 0;
    while (digits < number.length() && Digits.is(number.charAt(digits))) {
      digits++;
    }
    return number.startsWith("8")
        || (digits % 3 == 2 && (number.startsWith("11") || number.startsWith("18")));
  }

  /** Returns the letters up to the first digit, space or sign. */
  private static String firstWord(String words) {
    int end = 1;
    while (end < Math.min(words.length(), LONGEST_START)
        && !Digits.is(words.charAt(end))
        && Punctuation.skip(words.substring(end, end + 1)) == 0) {
      end++;
    }
    return words.substring(0, end);
  }

  /**
   * Whether it is one letter, or capitals that could not be said as a word, as in "FBI" and "USB".
   */
  private static boolean isSpeltOut(String typed, String word) {
    if (typed.length() == 1) {
      return typed.charAt(0) < 0x80;
    }
    if (!isCapital(typed.charAt(0)) || !isCapital(typed.charAt(1))) {
      return false;
    }
    boolean laterVowel = false;
    for (int i = 1; i < typed.length(); i++) {
      laterVowel |= isVowel(word, i) || word.charAt(i) == 'y';
    }
    if (word.charAt(0) == 'u') {
      return !laterVowel && !word.equals("urn ") && !word.equals("up ");
    }
    boolean canStart =
        isVowel(word, 0)
            || isVowel(word, 1)
            || word.charAt(1) == 'y'
            || CLUSTERS.contains(word.substring(0, 2));
    return !canStart || !laterVowel;
  }

  private static boolean isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
  }

  /**
   * A "u" before one consonant and a vowel is said "you", as in "usual", unless it is "un-" or
   * "up-".
   */
  private static boolean startsWithLongU(String word) {
    return word.charAt(0) == 'u'
        && word.length() > 2
        && "np".indexOf(word.charAt(1)) < 0
        && isVowel(word, 2);
  }

  private static boolean isVowel(String word, int at) {
    return VOWELS.indexOf(word.charAt(at)) >= 0;
  }

  private static int longestStart(String word, List<String> starts) {
    int longest = 0;
    for (String start : starts) {
      longest = word.startsWith(start) ? Math.max(longest, start.length()) : longest;
    }
    return longest;
  }
}
