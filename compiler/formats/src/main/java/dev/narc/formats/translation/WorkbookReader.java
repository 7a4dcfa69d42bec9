package dev.narc.formats.translation;

import dev.narc.formats.FileNotices;
import dev.narc.formats.sheet.UnreadableSheetException;
import dev.narc.formats.xlsx.EditableSheet;
import dev.narc.formats.xlsx.EditableWorkbook;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the sheet of a workbook that holds the translations, and reads it. */
final class WorkbookReader {
  /** A sheet that has the header of a translation. */
  private record Candidate(EditableSheet sheet, List<WorkbookRow> rows, WorkbookRow header) {
    static Optional<Candidate> of(EditableSheet sheet) {
      List<WorkbookRow> rows = WorkbookRow.allOf(sheet);
      return rows.stream()
          .filter(row -> !row.isBlank())
          .limit(SheetColumns.TOP)
          .filter(SheetColumns::isHeader)
          .findFirst()
          .map(header -> new Candidate(sheet, rows, header));
    }

    SheetTable table(FileNotices notices) {
      // A column that has notes and no title counts too, so that no new column is put over it.
      int width = rows.stream().mapToInt(SheetRow::width).max().orElse(0);
      SheetColumns columns =
          new SheetColumns(IntStream.range(0, width).mapToObj(header::cell).toList());
      return new SheetReader(columns, notices).read(rows, header);
    }
  }

  private WorkbookReader() {}

  static Optional<TranslationFile> read(byte[] bytes, FileNotices notices) {
    try {
      // No sheet is found in the "Strict" form of a workbook, which has other namespaces.
      Optional<EditableWorkbook> opened =
          EditableWorkbook.open(bytes).filter(book -> !book.sheets().isEmpty());
      if (opened.isEmpty()) {
        notices.error(
            1,
            "this is not a workbook, or it is damaged or has a password; save it as \"Excel Workbook (.xlsx)\"");
      }
      return opened.flatMap(
          book ->
              chosen(book, notices).map(it -> new WorkbookFile(book, it.sheet, it.table(notices))));
    } catch (UnreadableSheetException e) {
      notices.error(1, "cannot read this workbook: " + e.getMessage());
      return Optional.empty();
    }
  }

  /** Returns the only sheet that has a header or, of several, the one with narc's name for it. */
  private static Optional<Candidate> chosen(EditableWorkbook book, FileNotices notices) {
    List<Candidate> all =
        book.sheets().stream().flatMap(sheet -> Candidate.of(sheet).stream()).toList();
    if (all.isEmpty()) {
      notices.error(1, SheetColumns.NO_HEADER);
    }
    if (all.size() < 2) {
      return all.stream().findFirst();
    }
    String names =
        all.stream().map(it -> "`" + it.sheet.name() + "`").collect(Collectors.joining(", "));
    Optional<Candidate> named =
        all.stream()
            .filter(it -> it.sheet.name().equalsIgnoreCase(WorkbookTemplate.LINES))
            .findFirst();
    if (named.isEmpty()) {
      notices.error(
          1,
          "the sheets %s all hold translations; call the right one `%s`"
              .formatted(names, WorkbookTemplate.LINES));
    } else {
      notices.warn(
          1,
          "the sheets %s all hold translations, and only `%s` is read; move any work to that one"
              .formatted(names, WorkbookTemplate.LINES));
    }
    return named;
  }
}
