package dev.narc.formats.voice;

import static java.util.stream.Collectors.toSet;

import dev.narc.compiler.catalogue.OmissionReason;
import dev.narc.formats.WordCounter;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what people have typed into narc's own columns, which an export would otherwise wipe. */
final class EditedCellFinder {
  /**
   * Every text that narc would write, or may once have written, in the columns where people tend to
   * type notes.
   */
  private final Set<String> known;

  /**
   * Knows the directions of the whole project, so that one that has only moved to another row is
   * not taken for a person's.
   */
  EditedCellFinder(RecordingScript script) {
    known =
        Stream.of(
                script.directions().stream(),
                Stream.of(OmissionReason.values()).map(OmissionReason::explanation),
                Stream.of(RecordingStatus.values()).map(RecordingStatus::word),
                Stream.of(
                    "",
                    ScriptColumn.LEADS_ON,
                    ScriptColumn.PART,
                    ScriptCsv.ORPHANED,
                    TableMerge.MARK))
            .flatMap(texts -> texts)
            .collect(toSet());
  }

  /** Returns the titles of those of narc's columns in which a person may have edited this row. */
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

  /**
   * Whether a row's line disagrees with its count of words, which shows that a person has edited
   * the line.
   */
  private static boolean isMiscounted(ScriptTable<?> table, int row) {
    String count = table.cell(row, "Words");
    return count.matches("\\d+")
        && !count.equals(
            String.valueOf(
                WordCounter.count(PerformanceMarks.removedFrom(table.cell(row, "Line")))));
  }
}
