package dev.narc.formats.voice;

import dev.narc.formats.sheet.Csv;
import dev.narc.formats.sheet.CsvGrid;
import dev.narc.formats.sheet.UnreadableSheetException;
import dev.narc.formats.sheet.WorkbookChecksum;
import dev.narc.formats.xlsx.EditableSheet;
import dev.narc.formats.xlsx.EditableWorkbook;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The file of a recording script, written over an earlier one so that what people added to that is
 * kept.
 *
 * @param leftOver how many rows have left the script, and stay for what was added to them
 * @param setAside how many rows had a person's text in one of narc's columns
 */
@SuppressWarnings("ArrayRecordComponent") // It is only ever taken apart.
public record MergedScript(byte[] bytes, int leftOver, int setAside) {
  /**
   * Merges a script into an old CSV file, which may be empty. Returns nothing if the old file is
   * not a recording script, and throws {@link UnreadableSheetException} if it is a damaged one.
   */
  public static Optional<MergedScript> csv(
      RecordingScript script, @Nullable RecordingAudit audit, byte[] old) {
    byte[] fresh = ScriptCsv.write(script, audit);
    if (old.length == 0) {
      return Optional.of(of(fresh, List.of()));
    }
    for (char separator : Csv.SEPARATORS) {
      CsvGrid grid = new CsvGrid(old, separator);
      Optional<ScriptTable<CsvGrid>> table = ScriptTable.find(grid, TableKind.CSV);
      if (table.isPresent()) {
        grid.requireWhole(old);
        Optional<ScriptTable<CsvGrid>> wanted =
            ScriptTable.find(new CsvGrid(fresh, ','), TableKind.CSV);
        TableMerge.Kept kept =
            new TableMerge<>(table.get(), wanted, new EditedCellFinder(script)).run();
        return Optional.of(of(kept.anything() ? grid.bytes() : fresh, List.of(kept)));
      }
    }
    return Optional.empty();
  }

  /** Merges a script into an old workbook, with the same results as {@link #csv}. */
  public static Optional<MergedScript> workbook(
      RecordingScript script, @Nullable RecordingAudit audit, byte[] old) {
    byte[] fresh = ScriptWorkbook.write(script, audit);
    if (old.length == 0 || WorkbookChecksum.isIntact(old)) {
      return Optional.of(of(fresh, List.of()));
    }
    return EditableWorkbook.open(old)
        .filter(book -> book.sheets().stream().anyMatch(sheet -> table(sheet).isPresent()))
        .map(
            book ->
                merged(
                    book,
                    EditableWorkbook.open(fresh).orElseThrow(),
                    new EditedCellFinder(script)));
  }

  private static MergedScript merged(
      EditableWorkbook book, EditableWorkbook fresh, EditedCellFinder editedCells) {
    List<String> own = exportedSheets(book);
    List<TableMerge.Kept> kept = new ArrayList<>();
    for (EditableSheet sheet : book.sheets()) {
      Optional<ScriptTable<EditableSheet>> table = table(sheet);
      Optional<ScriptTable<EditableSheet>> wanted =
          fresh.sheet(sheet.name()).flatMap(MergedScript::table);
      if (table.isEmpty() && wanted.isPresent()) {
        throw new UnreadableSheetException(
            "the script needs a sheet called `%s`, and the one there lacks the columns %s; restore them, or rename that sheet"
                .formatted(sheet.name(), String.join(", ", wanted.get().kind().titles())));
      } else if (table.isPresent() && (wanted.isPresent() || own.contains(sheet.name()))) {
        kept.add(new TableMerge<>(table.get(), wanted, editedCells).run());
      }
    }
    fresh.sheets().stream().filter(sheet -> book.sheet(sheet.name()).isEmpty()).forEach(book::add);
    return of(book.bytes(), kept);
  }

  /**
   * Returns the names of the sheets that the last export wrote. A person's copy of a sheet is not
   * among them.
   */
  private static List<String> exportedSheets(EditableWorkbook book) {
    List<String> names = new ArrayList<>(List.of(ScriptWorkbook.OMITTED, ScriptWorkbook.ORPHANED));
    book.sheet(ScriptWorkbook.CAST)
        .flatMap(MergedScript::table)
        .ifPresent(cast -> cast.rows().mapToObj(cast::key).forEach(names::add));
    return names;
  }

  private static Optional<ScriptTable<EditableSheet>> table(EditableSheet sheet) {
    return ScriptTable.find(
        sheet,
        switch (sheet.name()) {
          case ScriptWorkbook.CAST -> TableKind.CAST;
          case ScriptWorkbook.OMITTED -> TableKind.OMISSIONS;
          case ScriptWorkbook.ORPHANED -> TableKind.ORPHANS;
          default -> TableKind.CLIPS;
        });
  }

  private static MergedScript of(byte[] bytes, List<TableMerge.Kept> kept) {
    return new MergedScript(
        bytes,
        kept.stream().mapToInt(TableMerge.Kept::leftOver).sum(),
        kept.stream().mapToInt(TableMerge.Kept::setAside).sum());
  }
}
