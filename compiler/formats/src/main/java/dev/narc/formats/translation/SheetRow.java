package dev.narc.formats.translation;

import java.util.Optional;
import java.util.stream.IntStream;

/** A row of a translator's sheet, in a CSV file or a workbook. Columns count from 0. */
interface SheetRow {
  /** Returns the number by which a message names the row. */
  int line();

  /** Returns the row's place in the sheet, counted from 0. */
  int index();

  /** Returns a cell's text or its formula, or empty if the row has none there. */
  String cell(int column);

  /** Returns the columns whose cells are not blank, in order. */
  IntStream filledColumns();

  /** Whether a cell is a formula, and no translation of a source that itself looks like one. */
  boolean holdsFormula(int column, String source);

  /**
   * Returns why a cell may not hold what its translator meant, as a warning, if there is a reason.
   */
  default Optional<String> doubtAbout(int column, String source) {
    return Optional.empty();
  }

  /** Whether something besides its cells belongs to the row, such as a comment. */
  default boolean isAnnotated() {
    return false;
  }

  default boolean isBlank() {
    return filledColumns().findAny().isEmpty();
  }

  /** Returns the number of cells up to the last that is not blank. */
  default int width() {
    return filledColumns().max().orElse(-1) + 1;
  }
}
