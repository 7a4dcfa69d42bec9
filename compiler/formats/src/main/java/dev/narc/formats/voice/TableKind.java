package dev.narc.formats.voice;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * The tables that a script is made of, as they are recognised in a file that people have edited.
 */
enum TableKind {
  CAST("Sheet", "First line"),
  OMISSIONS("File", "Why not"),
  ORPHANS("File", ""),
  CLIPS("File", "When"),
  CSV("File", "Why not");

  private static final Pattern PLACE = Pattern.compile("(?s).+:\\d+");
  private static final Pattern FILE_NAME = Pattern.compile("(?s).+\\.\\w{3,4}");

  /** The column that tells rows apart. */
  final String key;

  /** The column that takes the mark on a row that has left the script, or empty. */
  final String marker;

  TableKind(String key, String marker) {
    this.key = key;
    this.marker = marker;
  }

  /** Returns the titles of the columns that every export has. */
  List<String> titles() {
    return switch (this) {
      case CAST -> List.of("Sheet", "Who", "First line", "Files", "Words");
      case OMISSIONS -> List.of("When", "Line", "Why not", "File", "Source");
      case ORPHANS -> List.of("File");
      case CLIPS -> List.of("No.", "When", "Cue", "Line", "Direction", "Words", "File", "Source");
      case CSV ->
          List.of(
              "Voice", "When", "Cue", "Line", "Direction", "Words", "File", "Source", "Why not");
    };
  }

  /**
   * Returns the titles of the columns that an export has only when it is given a folder of
   * recordings.
   */
  List<String> auditTitles() {
    return switch (this) {
      case CAST -> List.of("Recorded", "Missing", "Stale", "Unsure");
      case CLIPS, CSV -> List.of("Status", "Recorded as");
      case OMISSIONS, ORPHANS -> List.of();
    };
  }

  /** Whether a row, given as its cells by their titles, has what only narc would fill in. */
  boolean isExported(UnaryOperator<String> row) {
    return switch (this) {
      case CAST -> !row.apply("First line").isEmpty() && !row.apply("Who").isEmpty();
      case ORPHANS -> FILE_NAME.matcher(row.apply(key)).matches();
      case OMISSIONS, CLIPS, CSV ->
          PLACE.matcher(row.apply("Source")).matches()
              || row.apply("Status").equals(ScriptCsv.ORPHANED);
    };
  }
}
