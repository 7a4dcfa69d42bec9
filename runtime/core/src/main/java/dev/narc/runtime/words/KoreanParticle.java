package dev.narc.runtime.words;

import dev.narc.runtime.core.text.Caseless;

/** Chooses between the two forms of a Korean particle, by the sound that a word ends in. */
final class KoreanParticle {
  private static final char FIRST_SYLLABLE = '가';
  private static final char LAST_SYLLABLE = '힣';

  /** Syllables come in runs of this many: one with no final consonant, and one for each final. */
  private static final int FINALS = 28;

  private static final int RIEUL = 8;

  /** The first final consonant, as text that is not composed has it, less one. */
  private static final char BEFORE_FINALS = '\u11A7';

  private enum Ending {
    VOWEL,
    RIEUL,
    OTHER_CONSONANT,
    UNKNOWN
  }

  private KoreanParticle() {}

  /**
   * Returns the form to follow some words. If their sound is unknown it gives both, as Korean
   * software does.
   */
  static String after(String words, String afterConsonant, String afterVowel) {
    return switch (ending(Caseless.fold(words.substring(0, Punctuation.trim(words))))) {
      case VOWEL -> afterVowel;
      case RIEUL -> afterConsonant.startsWith("으") ? afterVowel : afterConsonant;
      case OTHER_CONSONANT -> afterConsonant;
      case UNKNOWN -> both(afterConsonant, afterVowel);
    };
  }

  private static String both(String afterConsonant, String afterVowel) {
    return !afterConsonant.isEmpty() && afterConsonant.substring(1).equals(afterVowel)
        ? "(" + afterConsonant.substring(0, 1) + ")" + afterVowel
        : afterConsonant + "(" + afterVowel + ")";
  }

  private static Ending ending(String word) {
    char last = word.isEmpty() ? ' ' : word.charAt(word.length() - 1);
    if (last >= FIRST_SYLLABLE && last <= LAST_SYLLABLE) {
      return ofFinal((last - FIRST_SYLLABLE) % FINALS);
    } else if (last >= '\u1161' && last < BEFORE_FINALS + FINALS) {
      return ofFinal(Math.max(0, last - BEFORE_FINALS));
    }
    // Digits go by their Sino-Korean names, and Latin letters only where spelling settles the
    // sound.
    if ("2459aiouy".indexOf(last) >= 0) {
      return Ending.VOWEL;
    } else if ("178l".indexOf(last) >= 0) {
      return Ending.RIEUL;
    }
    return "036mn".indexOf(last) >= 0 ? Ending.OTHER_CONSONANT : Ending.UNKNOWN;
  }

  private static Ending ofFinal(int position) {
    return position == 0 ? Ending.VOWEL : position == RIEUL ? Ending.RIEUL : Ending.OTHER_CONSONANT;
  }
}
