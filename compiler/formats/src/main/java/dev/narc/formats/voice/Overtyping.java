package dev.narc.formats.voice;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what people have typed into narc's own columns, which an export would otherwise wipe. */
final class Overtyping {
  /**
   * Every text that narc would write, or may once have written, in the columns that invite notes.
   */
  private final Set<String> known;

  /** Takes the rows of the new script, so that a direction that only moves is known as narc's. */
  Overtyping(RecordingScript script) {
    known =
        Stream.of(
                script.readings().stream().flatMap(it -> it.entry().line().note().lines()),
                Stream.of(Obstacle.values()).map(it -> it.explanation),
                Stream.of(Status.values()).map(Status::word),
                Stream.of("", Column.LEADS_ON, Column.PART, ScriptCsv.ORPHANED, TableMerge.MARK))
            .flatMap(texts -> texts)
            .collect(toSet());
  }

  /** Returns the titles of a row's cells that may be a person's. */
  List<String> in(ScriptTable<?> table, int row) {
    return table.columns().keySet().stream().filter(it -> isTyped(table, row, it)).toList();
  }

  private boolean isTyped(ScriptTable<?> table, int row, String title) {
    String text = table.cell(row, title);
    if (table.isFormula(row, title)) {
      return !table.keepsFormula(row, title);
    }
    return switch (title) {
      case "Direction", "Why not", "Status" -> !text.lines().allMatch(known::contains);
      case "Line" -> !text.isEmpty() && (!table.looksExported(row) || isMiscounted(table, row));
      default -> false;
    };
  }

  /** narc's own words agree with its count of them. */
  private static boolean isMiscounted(ScriptTable<?> table, int row) {
    String count = table.cell(row, "Words");
    return count.matches("\\d+")
        && !count.equals(String.valueOf(Reading.wordCount(table.cell(row, "Line"))));
  }
}
