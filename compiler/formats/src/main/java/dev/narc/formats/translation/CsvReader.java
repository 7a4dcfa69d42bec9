package dev.narc.formats.translation;

import dev.narc.formats.Notices;
import dev.narc.formats.translation.Rows.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a sheet as a spreadsheet saves it. The right separator is the one that gives a header. */
final class CsvReader {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

  /** Among how many rows the header is looked for. */
  private static final int TOP = 50;

  /** Excel's hint of the separator. With it there, Excel would ignore the byte-order mark. */
  private static final Pattern HINT = Pattern.compile("(?i)\\A\"?sep=.\"?[,;\\t]*");

  /** What a spreadsheet leaves of a text that it took for a formula, in any of its languages. */
  private static final Pattern FAILED_FORMULA = Pattern.compile("#¿?\\p{Lu}{3,}[?!]|Err:5\\d\\d");

  private final Row header;
  private final Columns columns;
  private final List<Integer> positions;
  private final Notices notices;

  private CsvReader(Row header, Notices notices) {
    this.header = header;
    this.columns = new Columns(header.cells());
    this.positions = columns.positions();
    this.notices = notices;
  }

  static Optional<TranslationFile> read(byte[] bytes, Notices notices) {
    return Utf8.decode(bytes, "save the sheet as \"CSV UTF-8\"", notices)
        .flatMap(text -> read(HINT.matcher(text).replaceFirst(""), notices));
  }

  private static Optional<TranslationFile> read(String text, Notices notices) {
    for (char separator : SEPARATORS) {
      for (Row row : Rows.of(text, Rows.format(separator, false), TOP, new Notices())) {
        Columns columns = new Columns(row.cells());
        if (!columns.allOf(Columns.ID).isEmpty() && !columns.allOf(Columns.TRANSLATION).isEmpty()) {
          return Optional.of(new CsvReader(row, notices).file(text, separator));
        }
      }
    }
    notices.error(
        1, "found no header: a row near the top must name the columns `id` and `translation`");
    return Optional.empty();
  }

  private TranslationFile file(String text, char separator) {
    for (String title : List.of(Columns.ID, Columns.SOURCE, Columns.TRANSLATION, Columns.STATUS)) {
      if (columns.allOf(title).size() > 1) {
        notices.error(
            header.line(), "more than one column is called `" + title + "`; rename all but one");
      }
    }
    List<List<String>> above = new ArrayList<>();
    List<Unit> units = new ArrayList<>();
    boolean padded = header.cells().stream().skip(1).allMatch(title -> title.startsWith(" "));
    for (Row row : Rows.of(text, Rows.format(separator, padded), Integer.MAX_VALUE, notices)) {
      if (row.line() < header.line()) {
        above.add(row.cells());
      } else if (row.line() > header.line() && !row.cells().equals(header.cells())) {
        units.add(unit(row));
      }
    }
    return new CsvFile(separator, above, columns, units);
  }

  private Unit unit(Row row) {
    int width = header.cells().size();
    // A stray separator in a translation pushes a last cell out, which may well be an empty one.
    int after = position(Columns.TRANSLATION) + 1;
    if (row.cells().size() > width && !row.cells().stream().skip(after).allMatch(String::isBlank)) {
      notices.error(
          row.line(),
          "this row has more cells than the header; give each column a title, and put a text that"
              + " holds the separator in quotation marks");
    }
    String id = cell(row, Columns.ID).strip();
    List<String> remarks = new ArrayList<>();
    for (int i = 0; i < width; i++) {
      // A row without an id is all the translator's own.
      remarks.add(positions.contains(i) && !id.isEmpty() ? "" : row.cell(i));
    }
    String text = cell(row, Columns.TRANSLATION);
    Unit.Standing standing = standing(row, id, text);
    if (position(Columns.STATUS) >= 0) {
      remarks.set(position(Columns.STATUS), standing.label());
    }
    return new Unit(id, cell(row, Columns.SOURCE), text, row.line(), standing, remarks);
  }

  private Unit.Standing standing(Row row, String id, String text) {
    List<String> words = new ArrayList<>();
    Stream.of(cell(row, Columns.STATUS).split(",")).map(String::strip).forEach(words::add);
    boolean marked = words.removeIf(CsvFile.NEEDS_REVIEW::equalsIgnoreCase);
    boolean obsolete = words.removeIf(CsvFile.OBSOLETE::equalsIgnoreCase);
    words.removeIf(String::isEmpty);
    if (id.isEmpty() && !obsolete && !text.isBlank()) {
      notices.warn(row.line(), "this row has no id, so its translation belongs to no line");
    }
    if (!obsolete && FAILED_FORMULA.matcher(text).matches()) {
      marked = true;
      notices.warn(
          row.line(),
          "the spreadsheet took this translation for a formula, and left `%s`; type it again after a '"
              .formatted(text));
    }
    return new Unit.Standing(
        marked, obsolete || id.isEmpty(), cell(row, Columns.PREVIOUS), String.join(", ", words));
  }

  private String cell(Row row, String title) {
    return row.cell(position(title));
  }

  private int position(String title) {
    return positions.get(Columns.OWN.indexOf(title));
  }
}
