package dev.narc.formats.translation;

import dev.narc.compiler.syntax.StyleRemover;
import dev.narc.compiler.translation.Translation;
import dev.narc.compiler.translation.Translation.Status;
import java.util.Comparator;

/**
 * One line's translation: the part of a PO entry, an XLIFF unit or a row that is the same in every
 * format.
 *
 * @param line the line of the file on which the translated text stands, counted from 1
 */
record TranslationUnit(
    String id, String source, String text, int line, ReviewState review, Origin origin) {
  /** Orders the units that share an id: live before obsolete, and then translated before blank. */
  static final Comparator<TranslationUnit> BEST_FIRST =
      Comparator.comparing((TranslationUnit unit) -> unit.review.obsolete)
          .thenComparing(unit -> !unit.isTranslated());

  /**
   * How far a translation can be trusted.
   *
   * @param marked whether the translation needs review. The mark is kept while the unit is
   *     obsolete.
   * @param previous the source that a marked text was translated from, or empty
   */
  record ReviewState(boolean marked, boolean obsolete, String previous) {
    static final ReviewState PLAIN = new ReviewState(false, false, "");
  }

  /**
   * Where in its file a unit was read.
   *
   * @param position the unit's index in its file, by which the file finds the rest of the entry or
   *     row
   * @param annotated whether a person or a tool added something to the unit
   */
  record Origin(int position, LineSurroundings surroundings, boolean annotated) {
    static final Origin NEW = new Origin(-1, LineSurroundings.UNKNOWN, false);
  }

  static TranslationUnit untranslated(String id, String source) {
    return new TranslationUnit(id, source, "", 0, ReviewState.PLAIN, Origin.NEW);
  }

  boolean isNew() {
    return origin.position < 0;
  }

  boolean isTranslated() {
    return !text.isBlank();
  }

  /** Whether dropping this unit would lose something that narc did not write. */
  boolean holdsWork() {
    return isTranslated() || origin.annotated;
  }

  /**
   * Returns what the source is compared by. A translation stays good when only the source's styles
   * change.
   */
  String words() {
    return wordsOf(source);
  }

  static String wordsOf(String source) {
    return StyleRemover.remove(source.strip());
  }

  /** Whether this unit records a source text, and that text has other words than {@code typed}. */
  boolean differsFrom(String typed) {
    return !source.isBlank() && !words().equals(wordsOf(typed));
  }

  /**
   * Returns this unit as the translation of a line. It is marked for review if the pairing is
   * doubted or the source text has changed.
   */
  TranslationUnit movedTo(String newId, String newSource, boolean doubted) {
    boolean changed = differsFrom(newSource);
    boolean marked = review.marked || (isTranslated() && (changed || doubted));
    String previous = review.marked ? review.previous : "";
    if (marked && changed && previous.isEmpty()) {
      previous = source;
    }
    return new TranslationUnit(
        newId, newSource, text, line, new ReviewState(marked, false, previous), origin);
  }

  TranslationUnit marked() {
    ReviewState now =
        new ReviewState(review.marked || isTranslated(), review.obsolete, review.previous);
    return new TranslationUnit(id, source, text, line, now, origin);
  }

  TranslationUnit madeObsolete() {
    ReviewState now = new ReviewState(review.marked, true, review.previous);
    return new TranslationUnit(id, source, text, line, now, origin);
  }

  Translation translation() {
    Status live = review.marked ? Status.NEEDS_REVIEW : Status.CURRENT;
    return new Translation(
        id, source, isTranslated() ? text : "", review.obsolete ? Status.OBSOLETE : live, line);
  }
}
