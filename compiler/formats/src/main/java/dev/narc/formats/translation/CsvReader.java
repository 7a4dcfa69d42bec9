package dev.narc.formats.translation;

import dev.narc.formats.FileNotices;
import dev.narc.formats.sheet.Csv;
import dev.narc.formats.translation.CsvRows.Row;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a sheet as a spreadsheet saves it. The right separator is the one that gives a header. */
final class CsvReader {
  /**
   * Matches a first line such as {@code sep=;}. It is not kept, since it makes Excel ignore the
   * byte-order mark.
   */
  private static final Pattern HINT = Pattern.compile("(?i)\\A\"?sep=.\"?[,;\\t]*\\R?");

  private CsvReader() {}

  static Optional<TranslationFile> read(byte[] bytes, FileNotices notices) {
    return StrictUtf8.decode(bytes, "save the sheet as \"CSV UTF-8\"", notices)
        .flatMap(text -> read(text, notices));
  }

  private static Optional<TranslationFile> read(String whole, FileNotices notices) {
    String text = HINT.matcher(whole).replaceFirst("");
    int line = text.length() < whole.length() ? 2 : 1;
    for (char separator : Csv.SEPARATORS) {
      for (Row row :
          CsvRows.of(
              text, line, CsvRows.format(separator, false), SheetColumns.TOP, new FileNotices())) {
        if (SheetColumns.isHeader(row)) {
          boolean padded = row.cells().stream().skip(1).allMatch(title -> title.startsWith(" "));
          List<Row> rows =
              CsvRows.of(text, line, CsvRows.format(separator, padded), Integer.MAX_VALUE, notices);
          Row header = padded ? row.with(row.cells().stream().map(String::strip).toList()) : row;
          return Optional.of(new CsvFile(separator, rows, table(rows, header, notices)));
        }
      }
    }
    notices.error(1, SheetColumns.NO_HEADER);
    return Optional.empty();
  }

  private static SheetTable table(List<Row> rows, Row header, FileNotices notices) {
    SheetColumns columns = new SheetColumns(header.cells());
    SheetTable table = new SheetReader(columns, notices).read(rows, header);
    int translation = columns.position(SheetColumns.TRANSLATION);
    for (SheetRow row : table.unitRows()) {
      // A stray separator in a translation pushes a last cell out, which may well be an empty one.
      if (rows.get(row.index()).cells().size() > header.cells().size()
          && row.width() > translation + 1) {
        notices.error(
            row.line(),
            "this row has more cells than the header; give each column a title, and put a text that"
                + " holds the separator in quotation marks");
      }
    }
    return table;
  }
}
