package dev.narc.formats.translation;

import dev.narc.formats.FileNotices;
import dev.narc.formats.xlsx.EditableSheet;
import dev.narc.formats.xlsx.EditableWorkbook;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A translator's workbook. A new one is filled in just as an old one is brought up to date, and
 * writing changes {@code book} in place.
 *
 * @param sheet the one that holds the translations
 */
record WorkbookFile(EditableWorkbook book, EditableSheet sheet, SheetTable table)
    implements SheetFile {
  static TranslationFile empty() {
    return WorkbookReader.read(WorkbookTemplate.blank(), new FileNotices()).orElseThrow();
  }

  @Override
  public byte[] write(RevisedUnits revision, LanguagePair languages) {
    EditableWorkbook specimen =
        EditableWorkbook.open(WorkbookTemplate.specimen(languages)).orElseThrow();
    writeLines(
        revision,
        table.columns().completed(languages),
        specimen.sheet(WorkbookTemplate.LINES).orElseThrow());
    writeRules(specimen.sheet(WorkbookTemplate.RULES).orElseThrow());
    return book.bytes();
  }

  private void writeLines(RevisedUnits revision, SheetColumns columns, EditableSheet specimen) {
    List<SheetTable.RevisedRow> rows = table.revised(revision, columns);
    sheet.move(table.moves(rows));
    for (int model = 0; model < SheetColumns.NEW.size(); model++) {
      for (int column : columns.allOf(SheetColumns.NEW.get(model))) {
        writeColumn(rows, column, specimen, model);
      }
    }
  }

  /**
   * Writes narc's cells in a column. Any that are missing take the look of the specimen's column
   * {@code model}.
   */
  private void writeColumn(
      List<SheetTable.RevisedRow> rows, int column, EditableSheet specimen, int model) {
    String title = SheetColumns.NEW.get(model);
    if (column >= table.columns().titles().size()) {
      sheet.setWidth(column, WorkbookTemplate.width(title));
    }
    for (int row = 0; row < rows.size(); row++) {
      Map<Integer, String> cells = rows.get(row).cells();
      if (!cells.isEmpty()) {
        sheet.addCell(specimen, row == table.header().index() ? 0 : 1, model, row, column);
      }
      String text = cells.get(column);
      if (text != null) {
        sheet.set(row, column, text);
        sheet.suggestHeight(row, WorkbookTemplate.height(title, text));
      }
    }
  }

  /** Rewrites each rule in the row that has its topic, and leaves all else on that sheet alone. */
  private void writeRules(EditableSheet fresh) {
    Optional<EditableSheet> old = book.sheet(fresh.name());
    if (old.isEmpty()) {
      book.add(fresh);
    } else if (!old.get().equals(sheet)) {
      for (int from = 0; from < fresh.height(); from++) {
        int row = rowFor(fresh.text(from, 0), old.get());
        for (int column = 0; column < fresh.width(from); column++) {
          old.get().copy(fresh, from, column, row, column, false);
        }
      }
    }
  }

  /** Returns the row of a topic, which is added at the end if it is missing. */
  private static int rowFor(String topic, EditableSheet rules) {
    return IntStream.range(0, rules.height())
        .filter(row -> rules.text(row, 0).equals(topic))
        .findFirst()
        .orElseGet(rules::addRow);
  }
}
