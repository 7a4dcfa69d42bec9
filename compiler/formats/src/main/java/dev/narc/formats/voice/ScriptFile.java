package dev.narc.formats.voice;

import dev.narc.formats.sheet.CsvGrid;
import dev.narc.formats.sheet.Seal;
import dev.narc.formats.sheet.Unreadable;
import dev.narc.formats.xlsx.Book;
import dev.narc.formats.xlsx.BookSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A script, written over an earlier one so that what people added to that is kept.
 *
 * @param leftOver how many rows have left the script, and stay for what was added to them
 * @param setAside how many rows had a person's text in one of narc's columns
 */
@SuppressWarnings("ArrayRecordComponent") // It is only ever taken apart.
public record ScriptFile(byte[] bytes, int leftOver, int setAside) {
  /**
   * Returns nothing if the old file is no script, and throws {@link Unreadable} if it is broken.
   */
  public static Optional<ScriptFile> csv(
      RecordingScript script, @Nullable Audit audit, byte[] old) {
    byte[] fresh = ScriptCsv.write(script, audit);
    if (old.length == 0) {
      return Optional.of(of(fresh, List.of()));
    }
    for (char separator : List.of(',', ';', '\t', '|')) {
      CsvGrid grid = new CsvGrid(old, separator);
      Optional<ScriptTable<CsvGrid>> table = ScriptTable.find(grid, TableKind.CSV);
      if (table.isPresent()) {
        grid.requireWhole(old);
        Optional<ScriptTable<CsvGrid>> wanted =
            ScriptTable.find(new CsvGrid(fresh, ','), TableKind.CSV);
        TableMerge.Kept kept = new TableMerge<>(table.get(), wanted, new Overtyping(script)).run();
        return Optional.of(of(kept.anything() ? grid.bytes() : fresh, List.of(kept)));
      }
    }
    return Optional.empty();
  }

  /** As {@link #csv}, for a workbook. */
  public static Optional<ScriptFile> workbook(
      RecordingScript script, @Nullable Audit audit, byte[] old) {
    byte[] fresh = ScriptWorkbook.write(script, audit);
    if (old.length == 0 || Seal.isIntact(old)) {
      return Optional.of(of(fresh, List.of()));
    }
    return Book.open(old)
        .filter(book -> book.sheets().stream().anyMatch(sheet -> table(sheet).isPresent()))
        .map(book -> merged(book, Book.open(fresh).orElseThrow(), new Overtyping(script)));
  }

  private static ScriptFile merged(Book book, Book fresh, Overtyping overtyping) {
    List<String> own = exportedSheets(book);
    List<TableMerge.Kept> kept = new ArrayList<>();
    for (BookSheet sheet : book.sheets()) {
      Optional<ScriptTable<BookSheet>> table = table(sheet);
      Optional<ScriptTable<BookSheet>> wanted =
          fresh.sheet(sheet.name()).flatMap(ScriptFile::table);
      if (table.isEmpty() && wanted.isPresent()) {
        throw new Unreadable(
            "the script needs a sheet called `%s`, and the one there lacks the columns %s; restore them, or rename that sheet"
                .formatted(sheet.name(), String.join(", ", wanted.get().kind().titles())));
      } else if (table.isPresent() && (wanted.isPresent() || own.contains(sheet.name()))) {
        kept.add(new TableMerge<>(table.get(), wanted, overtyping).run());
      }
    }
    fresh.sheets().stream().filter(sheet -> book.sheet(sheet.name()).isEmpty()).forEach(book::add);
    return of(book.bytes(), kept);
  }

  /**
   * Returns the names that the last export gave. A copy that a person made of a sheet is theirs.
   */
  private static List<String> exportedSheets(Book book) {
    List<String> names = new ArrayList<>(List.of(ScriptWorkbook.OMITTED, ScriptWorkbook.ORPHANED));
    book.sheet(ScriptWorkbook.CAST)
        .flatMap(ScriptFile::table)
        .ifPresent(cast -> cast.rows().mapToObj(cast::key).forEach(names::add));
    return names;
  }

  private static Optional<ScriptTable<BookSheet>> table(BookSheet sheet) {
    return ScriptTable.find(
        sheet,
        switch (sheet.name()) {
          case ScriptWorkbook.CAST -> TableKind.CAST;
          case ScriptWorkbook.OMITTED -> TableKind.OMISSIONS;
          case ScriptWorkbook.ORPHANED -> TableKind.ORPHANS;
          default -> TableKind.READINGS;
        });
  }

  private static ScriptFile of(byte[] bytes, List<TableMerge.Kept> kept) {
    return new ScriptFile(
        bytes,
        kept.stream().mapToInt(TableMerge.Kept::leftOver).sum(),
        kept.stream().mapToInt(TableMerge.Kept::setAside).sum());
  }
}
