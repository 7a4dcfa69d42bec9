package dev.narc.runtime.words;

import org.jspecify.annotations.Nullable;

/**
 * The directives that change a line's words, and leave no span. The compiler gives each, as its
 * arguments, all that it needs to know of the language.
 */
public enum TextChange {
  /** Its argument is the language's code, without a script or a region. */
  CAPITAL("cap"),
  ARTICLE("a"),
  BREAK("break"),
  /**
   * Its arguments are the separator, the sizes of the last group and of the others, and the fewest
   * digits that are grouped.
   */
  GROUPED("grouped"),
  /** Its argument is the fewest digits. */
  PAD("pad"),
  /** Its arguments are the form that follows a consonant, and the one that follows a vowel. */
  PARTICLE("particle");

  /** The most digits that {@link #PAD} fills up to. */
  public static final int WIDEST = 20;

  private final String word;

  TextChange(String word) {
    this.word = word;
  }

  /** Returns what a writer calls it, which is also its name in marked text. */
  public String word() {
    return word;
  }

  /** Returns null if no change has the name. */
  public static @Nullable TextChange named(String name) {
    for (TextChange change : values()) {
      if (change.word.equals(name)) {
        return change;
      }
    }
    return null;
  }

  /** Returns what it does to some words. Where there are none, it adds none. */
  Replacement of(String words, Directive asked) {
    if (words.isEmpty()) {
      return Replacement.NOTHING;
    }
    return switch (this) {
      case CAPITAL -> Capitals.first(words, asked.argument(0));
      case ARTICLE -> new Replacement(0, 0, EnglishArticle.before(words) + " ");
      case GROUPED ->
          Digits.grouped(words, asked.argument(0), size(asked, 1), size(asked, 2), size(asked, 3));
      case PAD -> Digits.padded(words, size(asked, 0));
      case PARTICLE ->
          new Replacement(
              words.length(),
              words.length(),
              KoreanParticle.after(words, asked.argument(0), asked.argument(1)));
      case BREAK -> Replacement.NOTHING;
    };
  }

  private static int size(Directive asked, int position) {
    return Math.max(1, (int) asked.number(position, WIDEST));
  }
}
