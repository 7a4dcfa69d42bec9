package dev.narc.formats.translation;

import dev.narc.compiler.translation.Translation;
import dev.narc.compiler.translation.Translation.Status;
import java.util.Comparator;

/**
 * A PO entry, an XLIFF unit or a row: the part of it that is the same in every format.
 *
 * @param line where its text stands, counted from 1
 */
record Unit(String id, String source, String text, int line, Standing standing, Origin origin) {
  /** Orders the units of one id. */
  static final Comparator<Unit> BEST_FIRST =
      Comparator.comparing((Unit unit) -> unit.standing.obsolete)
          .thenComparing(unit -> !unit.isTranslated());

  /**
   * How far a translation can be trusted.
   *
   * @param marked whether it needs review. The mark outlasts a spell of being obsolete.
   * @param previous the source that a marked text was translated from, or empty
   */
  record Standing(boolean marked, boolean obsolete, String previous) {
    static final Standing PLAIN = new Standing(false, false, "");
  }

  /**
   * Where it was read.
   *
   * @param position among its file's units, by which the file finds all else that it held
   * @param annotated whether a person or a tool added something to it
   */
  record Origin(int position, Setting setting, boolean annotated) {
    static final Origin NEW = new Origin(-1, Setting.UNKNOWN, false);
  }

  static Unit untranslated(String id, String source) {
    return new Unit(id, source, "", 0, Standing.PLAIN, Origin.NEW);
  }

  boolean isNew() {
    return origin.position < 0;
  }

  boolean isTranslated() {
    return !text.isBlank();
  }

  /** Whether dropping it would lose something that narc did not write. */
  boolean holdsWork() {
    return isTranslated() || origin.annotated;
  }

  /** Whether it says that it was made of other words than these. */
  boolean differsFrom(String words) {
    return !source.isBlank() && !source.strip().equals(words.strip());
  }

  /**
   * Returns it as the translation of a line, marked if it is doubted or was made of other words.
   */
  Unit movedTo(String newId, String newSource, boolean doubted) {
    boolean changed = differsFrom(newSource);
    boolean marked = standing.marked || (isTranslated() && (changed || doubted));
    String previous = standing.marked ? standing.previous : "";
    if (marked && changed && previous.isEmpty()) {
      previous = source;
    }
    return new Unit(newId, newSource, text, line, new Standing(marked, false, previous), origin);
  }

  Unit marked() {
    Standing now =
        new Standing(standing.marked || isTranslated(), standing.obsolete, standing.previous);
    return new Unit(id, source, text, line, now, origin);
  }

  Unit retired() {
    Standing now = new Standing(standing.marked, true, standing.previous);
    return new Unit(id, source, text, line, now, origin);
  }

  Translation translation() {
    Status live = standing.marked ? Status.NEEDS_REVIEW : Status.CURRENT;
    return new Translation(
        id, source, isTranslated() ? text : "", standing.obsolete ? Status.OBSOLETE : live, line);
  }
}
