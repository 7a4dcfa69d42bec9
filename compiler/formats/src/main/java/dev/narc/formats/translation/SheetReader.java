package dev.narc.formats.translation;

import dev.narc.formats.FileNotices;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the units from the rows of a translator's sheet. */
final class SheetReader {
  /** What a spreadsheet leaves of a text that it took for a formula, in any of its languages. */
  private static final Pattern FAILED_FORMULA =
      Pattern.compile(
          "#[¿¡]?[\\p{Lu}\\p{Lo}][\\p{Lu}\\p{Lo}\\p{Lm}\\p{M}./_0 ]*+[?!;؟]?|#{3,}|\\p{L}+: ?5\\d\\d");

  /** The columns that would be ambiguous if there were two. */
  private static final List<String> SINGLE =
      List.of(SheetColumns.ID, SheetColumns.SOURCE, SheetColumns.TRANSLATION, SheetColumns.STATUS);

  private final SheetColumns columns;
  private final FileNotices notices;

  SheetReader(SheetColumns columns, FileNotices notices) {
    this.columns = columns;
    this.notices = notices;
  }

  /** Reads the rows below the header. {@code rows} is every row of the sheet. */
  SheetTable read(List<? extends SheetRow> rows, SheetRow header) {
    for (String title : SINGLE) {
      if (columns.allOf(title).size() > 1) {
        notices.error(
            header.line(), "more than one column is called `" + title + "`; rename all but one");
      }
    }
    List<SheetRow> unitRows = new ArrayList<>();
    List<TranslationUnit> units = new ArrayList<>();
    for (SheetRow row : rows) {
      if (row.index() > header.index() && !row.isBlank() && !repeats(header, row)) {
        units.add(unit(row, units.size()));
        unitRows.add(row);
      }
    }
    return new SheetTable(columns, header, rows.size(), units, unitRows);
  }

  private boolean repeats(SheetRow header, SheetRow row) {
    return cell(row, SheetColumns.ID).equals(cell(header, SheetColumns.ID))
        && SheetColumns.isHeader(row);
  }

  private TranslationUnit unit(SheetRow row, int position) {
    String id = cell(row, SheetColumns.ID).strip();
    String source = cell(row, SheetColumns.SOURCE);
    String text = cell(row, SheetColumns.TRANSLATION);
    SheetStatus status = SheetStatus.of(cell(row, SheetColumns.STATUS));
    if (id.isEmpty() && !status.isObsolete() && !text.isBlank()) {
      notices.warn(row.line(), "this row has no id, so its translation belongs to no line");
    }
    boolean obsolete = status.isObsolete() || id.isEmpty();
    Optional<String> doubt =
        obsolete || text.isBlank() ? Optional.empty() : doubtAbout(row, source, text);
    doubt.ifPresent(warning -> notices.warn(row.line(), warning));
    // narc gives each of its rows an id and a source, so any other is someone's own.
    boolean annotated =
        id.isEmpty()
            || source.isBlank()
            || status.isAnnotated()
            || row.isAnnotated()
            || !row.filledColumns().allMatch(columns::isOwn);
    return new TranslationUnit(
        id,
        source,
        text,
        row.line(),
        new TranslationUnit.ReviewState(
            status.isMarked() || doubt.isPresent(), obsolete, cell(row, SheetColumns.PREVIOUS)),
        new TranslationUnit.Origin(
            position, LineSurroundings.of(field -> cell(row, field.title)), annotated));
  }

  /**
   * Returns a warning if a translation must be held for review because of what the spreadsheet did
   * to it.
   */
  private Optional<String> doubtAbout(SheetRow row, String source, String text) {
    int column = columns.position(SheetColumns.TRANSLATION);
    if (FAILED_FORMULA.matcher(text.strip()).matches()
        && !FAILED_FORMULA.matcher(source).matches()) {
      return Optional.of(
          "the spreadsheet took this translation for a formula, and left `%s`; type it again after a '"
              .formatted(text));
    } else if (row.holdsFormula(column, source)) {
      return Optional.of(
          "this translation is a formula, so it is left out; paste its value in its place");
    } else if (row.holdsFormula(columns.position(SheetColumns.STATUS), "")) {
      return Optional.of(
          "this row's status is a formula, so its translation is left out; paste the value in its place");
    }
    return row.doubtAbout(column, source);
  }

  private String cell(SheetRow row, String title) {
    return row.cell(columns.position(title));
  }
}
