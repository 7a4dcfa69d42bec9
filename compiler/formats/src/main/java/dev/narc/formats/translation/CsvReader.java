package dev.narc.formats.translation;

import dev.narc.formats.FileNotices;
import dev.narc.formats.sheet.Csv;
import dev.narc.formats.translation.CsvRows.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a sheet as a spreadsheet saves it. The right separator is the one that gives a header. */
final class CsvReader {

  /** How many rows from the top are searched for the header. */
  private static final int TOP = 50;

  /**
   * Matches a first line such as {@code sep=;}. It is not kept, since it makes Excel ignore the
   * byte-order mark.
   */
  private static final Pattern HINT = Pattern.compile("(?i)\\A\"?sep=.\"?[,;\\t]*\\R?");

  /** What a spreadsheet leaves of a text that it took for a formula, in any of its languages. */
  private static final Pattern FAILED_FORMULA =
      Pattern.compile(
          "#[¿¡]?[\\p{Lu}\\p{Lo}][\\p{Lu}\\p{Lo}\\p{Lm}\\p{M}./_0 ]*+[?!;؟]?|#{3,}|\\p{L}+: ?5\\d\\d");

  private final Row header;
  private final CsvColumns columns;
  private final FileNotices notices;

  private CsvReader(Row header, FileNotices notices) {
    this.header = header;
    this.columns = new CsvColumns(header.cells());
    this.notices = notices;
  }

  static Optional<TranslationFile> read(byte[] bytes, FileNotices notices) {
    return StrictUtf8.decode(bytes, "save the sheet as \"CSV UTF-8\"", notices)
        .flatMap(text -> read(text, notices));
  }

  private static Optional<TranslationFile> read(String whole, FileNotices notices) {
    String text = HINT.matcher(whole).replaceFirst("");
    int line = text.length() < whole.length() ? 2 : 1;
    for (char separator : Csv.SEPARATORS) {
      for (Row row :
          CsvRows.of(text, line, CsvRows.format(separator, false), TOP, new FileNotices())) {
        CsvColumns columns = new CsvColumns(row.cells());
        if (!columns.allOf(CsvColumns.ID).isEmpty()
            && !columns.allOf(CsvColumns.TRANSLATION).isEmpty()) {
          return Optional.of(new CsvReader(row, notices).file(text, line, separator));
        }
      }
    }
    notices.error(
        1, "found no header: a row near the top must name the columns `id` and `translation`");
    return Optional.empty();
  }

  private TranslationFile file(String text, int line, char separator) {
    for (String title :
        List.of(CsvColumns.ID, CsvColumns.SOURCE, CsvColumns.TRANSLATION, CsvColumns.STATUS)) {
      if (columns.allOf(title).size() > 1) {
        notices.error(
            header.line(), "more than one column is called `" + title + "`; rename all but one");
      }
    }
    List<Row> unitRows = new ArrayList<>();
    List<TranslationUnit> units = new ArrayList<>();
    boolean padded = header.cells().stream().skip(1).allMatch(title -> title.startsWith(" "));
    List<Row> rows =
        CsvRows.of(text, line, CsvRows.format(separator, padded), Integer.MAX_VALUE, notices);
    for (Row row : rows) {
      if (row.line() > header.line() && !row.isBlank() && !repeatsHeader(row)) {
        units.add(unit(row, units.size()));
        unitRows.add(row);
      }
    }
    Row titles = padded ? header.with(header.cells().stream().map(String::strip).toList()) : header;
    return new CsvFile(separator, rows, titles, units, unitRows);
  }

  private boolean repeatsHeader(Row row) {
    return cell(row, CsvColumns.ID).equals(cell(header, CsvColumns.ID))
        && new CsvColumns(row.cells()).position(CsvColumns.TRANSLATION) >= 0;
  }

  private TranslationUnit unit(Row row, int position) {
    int width = header.cells().size();
    // A stray separator in a translation pushes a last cell out, which may well be an empty one.
    int after = columns.position(CsvColumns.TRANSLATION) + 1;
    if (row.cells().size() > width && !row.cells().stream().skip(after).allMatch(String::isBlank)) {
      notices.error(
          row.line(),
          "this row has more cells than the header; give each column a title, and put a text that"
              + " holds the separator in quotation marks");
    }
    String id = cell(row, CsvColumns.ID).strip();
    String source = cell(row, CsvColumns.SOURCE);
    String text = cell(row, CsvColumns.TRANSLATION);
    CsvStatus status = CsvStatus.of(cell(row, CsvColumns.STATUS));
    if (id.isEmpty() && !status.isObsolete() && !text.isBlank()) {
      notices.warn(row.line(), "this row has no id, so its translation belongs to no line");
    }
    boolean obsolete = status.isObsolete() || id.isEmpty();
    boolean damaged = !obsolete && isFormulaDamage(row, source, text);
    // narc gives each of its rows an id and a source, so any other is someone's own.
    boolean annotated =
        id.isEmpty()
            || source.isBlank()
            || status.isAnnotated()
            || IntStream.range(0, width).anyMatch(i -> !columns.isOwn(i) && !row.cell(i).isBlank());
    return new TranslationUnit(
        id,
        source,
        text,
        row.line(),
        new TranslationUnit.ReviewState(
            status.isMarked() || damaged, obsolete, cell(row, CsvColumns.PREVIOUS)),
        new TranslationUnit.Origin(
            position, LineSurroundings.of(field -> cell(row, field.title)), annotated));
  }

  /**
   * Whether a translation is a formula, or the error that a spreadsheet left in place of one. It
   * warns of either.
   */
  private boolean isFormulaDamage(Row row, String source, String text) {
    boolean failed =
        FAILED_FORMULA.matcher(text.strip()).matches() && !FAILED_FORMULA.matcher(source).matches();
    boolean formula = row.holdsFormula(columns.position(CsvColumns.TRANSLATION), source);
    if (failed) {
      notices.warn(
          row.line(),
          "the spreadsheet took this translation for a formula, and left `%s`; type it again after a '"
              .formatted(text));
    } else if (formula) {
      notices.warn(
          row.line(),
          "this translation is a formula, so it is left out; paste its value in its place");
    }
    return failed || formula;
  }

  private String cell(Row row, String title) {
    return row.cell(columns.position(title));
  }
}
