package dev.narc.formats.translation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The words in a sheet's {@code status} cell: narc's "needs review" and "obsolete", and any of the
 * translator's own.
 */
record SheetStatus(List<String> words) {
  private static final String NEEDS_REVIEW = "needs review";
  private static final String OBSOLETE = "obsolete";

  private static final Pattern UNFINISHED =
      Pattern.compile("(?i)needs[ _-]*(review|editing|translation|work)|fuzzy|draft|rejected");

  static SheetStatus of(String cell) {
    return new SheetStatus(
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

  boolean says(TranslationUnit.ReviewState review) {
    return isMarked() == review.marked() && isObsolete() == review.obsolete();
  }

  /**
   * Returns the cell's text for a new state. It never removes "needs review", which only a
   * translator may do.
   */
  String saying(TranslationUnit.ReviewState review) {
    List<String> all = new ArrayList<>(words);
    all.removeIf(OBSOLETE::equalsIgnoreCase);
    if (review.marked() && !isMarked()) {
      all.add(0, NEEDS_REVIEW);
    }
    if (review.obsolete()) {
      all.add(0, OBSOLETE);
    }
    return String.join(", ", all);
  }
}
