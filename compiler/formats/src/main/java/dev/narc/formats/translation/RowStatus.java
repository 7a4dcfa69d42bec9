package dev.narc.formats.translation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words in a sheet's {@code status} cell: narc's two, and any of the translator's. */
record RowStatus(List<String> words) {
  private static final String NEEDS_REVIEW = "needs review";
  private static final String OBSOLETE = "obsolete";

  private static final Pattern UNFINISHED =
      Pattern.compile("(?i)needs[ _-]*(review|editing|translation|work)|fuzzy|draft|rejected");

  static RowStatus of(String cell) {
    return new RowStatus(
        Stream.of(cell.split(",")).map(String::strip).filter(word -> !word.isEmpty()).toList());
  }

  boolean isMarked() {
    return words.stream().anyMatch(UNFINISHED.asMatchPredicate());
  }

  boolean isObsolete() {
    return words.stream().anyMatch(OBSOLETE::equalsIgnoreCase);
  }

  boolean isAnnotated() {
    return words.stream()
        .anyMatch(word -> !word.equalsIgnoreCase(OBSOLETE) && !word.equalsIgnoreCase(NEEDS_REVIEW));
  }

  boolean says(Unit.Standing standing) {
    return isMarked() == standing.marked() && isObsolete() == standing.obsolete();
  }

  /** Returns the cell's new text. Only a translator takes a mark away. */
  String saying(Unit.Standing standing) {
    List<String> all = new ArrayList<>(words);
    all.removeIf(OBSOLETE::equalsIgnoreCase);
    if (standing.marked() && !isMarked()) {
      all.add(0, NEEDS_REVIEW);
    }
    if (standing.obsolete()) {
      all.add(0, OBSOLETE);
    }
    return String.join(", ", all);
  }
}
