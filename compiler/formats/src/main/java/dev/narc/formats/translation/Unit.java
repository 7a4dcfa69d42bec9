package dev.narc.formats.translation;

import dev.narc.compiler.translation.Translation;
import dev.narc.compiler.translation.Translation.Status;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A PO entry, an XLIFF unit or a row: all of it that cannot be made again from the source.
 *
 * @param line where its text stands, counted from 1
 * @param remarks the translator's comments, notes or cells, as their format writes them
 */
record Unit(
    String id, String source, String text, int line, Standing standing, List<String> remarks) {
  /** Orders the units of one id. */
  static final Comparator<Unit> BEST_FIRST =
      Comparator.comparing((Unit unit) -> unit.standing.obsolete)
          .thenComparing(unit -> !unit.isTranslated());

  /**
   * How far a translation can be trusted.
   *
   * @param marked whether it needs review. The mark outlasts a spell of being obsolete.
   * @param previous the source that a marked text was translated from, or empty
   * @param label the translator's own flags, state or status
   */
  record Standing(boolean marked, boolean obsolete, String previous, String label) {
    static final Standing PLAIN = new Standing(false, false, "", "");

    /** Returns narc's own words for it and then the translator's, with commas between. */
    String labelAfter(List<String> words) {
      return Stream.concat(words.stream(), Stream.of(label))
          .filter(word -> !word.isEmpty())
          .collect(Collectors.joining(", "));
    }
  }

  static Unit untranslated(String id, String source) {
    return new Unit(id, source, "", 0, Standing.PLAIN, List.of());
  }

  boolean isTranslated() {
    return !text.isBlank();
  }

  /** Whether dropping it would lose something that a translator typed. */
  boolean holdsWork() {
    return isTranslated() || remarks.stream().anyMatch(remark -> !remark.isBlank());
  }

  /**
   * Returns it as the translation of a line, marked if it is doubted or was made of other words.
   */
  Unit movedTo(String newId, String newSource, boolean doubted) {
    boolean changed = !source.isBlank() && !source.strip().equals(newSource.strip());
    boolean marked = standing.marked || (isTranslated() && (changed || doubted));
    String previous = standing.marked ? standing.previous : "";
    if (marked && changed && previous.isEmpty()) {
      previous = source;
    }
    Standing now = new Standing(marked, false, previous, standing.label);
    return new Unit(newId, newSource, text, line, now, remarks);
  }

  Unit retired() {
    Standing now = new Standing(standing.marked, true, standing.previous, standing.label);
    return new Unit(id, source, text, line, now, remarks);
  }

  Translation translation() {
    Status live = standing.marked ? Status.NEEDS_REVIEW : Status.CURRENT;
    return new Translation(
        id, source, isTranslated() ? text : "", standing.obsolete ? Status.OBSOLETE : live, line);
  }
}
