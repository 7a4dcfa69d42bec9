package dev.narc.formats.translation;

import dev.narc.compiler.translation.TranslatableText;
import dev.narc.formats.sheet.Csv;
import dev.narc.formats.sheet.FormulaReferences;
import dev.narc.formats.sheet.RowMoves;
import dev.narc.formats.translation.CsvRows.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A translator's sheet. An export rewrites narc's own cells, and leaves all others as they are.
 *
 * @param rows every row of the file, with the header and any above it
 * @param unitRows the row of each unit
 */
record CsvFile(
    char separator, List<Row> rows, Row header, List<TranslationUnit> units, List<Row> unitRows)
    implements TranslationFile {
  static CsvFile empty(char separator) {
    Row header =
        new Row(1, 0, Stream.concat(CsvColumns.OWN.stream(), Stream.of("comment")).toList());
    return new CsvFile(separator, List.of(header), header, List.of(), List.of());
  }

  @Override
  public String language() {
    return new CsvColumns(header.cells()).language();
  }

  @Override
  public int languageLine() {
    return header.line();
  }

  @Override
  public byte[] write(RevisedUnits revision, LanguagePair languages) {
    CsvColumns columns = new CsvColumns(header.cells()).completed(languages);
    UnitOrder<Row> order = new UnitOrder<>();
    Set<Row> replaced = new HashSet<>(unitRows);
    for (RevisedUnits.Live live : revision.live()) {
      Row old = rowOf(live.unit());
      order.add(old, revised(old, live.unit(), contextFields(live.message()), columns));
    }
    for (TranslationUnit unit : revision.obsolete()) {
      Row old = rowOf(unit);
      if (unit.id().isEmpty() || (unit.source().isBlank() && !unit.isTranslated())) {
        // This row never belonged to a line: it is a person's heading or note.
        replaced.remove(old);
      } else {
        boolean stays = units.get(unit.origin().position()).review().obsolete();
        order.add(stays ? old : null, revised(old, unit, Map.of(), columns));
      }
    }
    List<Row> all = new ArrayList<>(order.among(rows, replaced::contains));
    all.set(header.index(), header.with(columns.titles()));
    return Csv.writeAsIs(withFormulasMoved(all), separator);
  }

  private Row rowOf(TranslationUnit unit) {
    return unit.isNew()
        ? new Row(0, RowMoves.NONE, List.of())
        : unitRows.get(unit.origin().position());
  }

  private static Row revised(
      Row old, TranslationUnit unit, Map<String, String> contextFields, CsvColumns columns) {
    Map<String, String> own = new HashMap<>(contextFields);
    own.put(CsvColumns.ID, unit.id());
    own.put(CsvColumns.SOURCE, unit.source());
    own.put(CsvColumns.PREVIOUS, unit.review().previous());
    if (!old.holdsFormula(columns.position(CsvColumns.TRANSLATION), unit.source())) {
      own.put(CsvColumns.TRANSLATION, unit.text());
    }
    CsvStatus status = CsvStatus.of(old.cell(columns.position(CsvColumns.STATUS)));
    if (!status.says(unit.review())) {
      own.put(CsvColumns.STATUS, status.saying(unit.review()));
    }
    List<String> cells = new ArrayList<>(old.cells());
    while (cells.size() < columns.titles().size()) {
      cells.add("");
    }
    own.forEach((title, text) -> cells.set(columns.position(title), Csv.guarded(text)));
    return old.with(cells);
  }

  private static Map<String, String> contextFields(TranslatableText message) {
    Map<String, String> contextFields = new HashMap<>();
    Stream.of(ContextField.values())
        .forEach(field -> contextFields.put(field.title, field.of(message)));
    contextFields.put(CsvColumns.LOCATION, message.span().position());
    return contextFields;
  }

  /** Keeps formulas pointing at the same rows, as a spreadsheet does when rows move. */
  private List<List<String>> withFormulasMoved(List<Row> ordered) {
    List<Integer> origins = ordered.stream().map(Row::index).toList();
    int first = header.index() + 1;
    int last =
        units.stream()
            .filter(unit -> !unit.id().isEmpty())
            .mapToInt(unit -> rowOf(unit).index())
            .max()
            .orElse(header.index());
    int growth = ordered.size() - rows.size();
    RowMoves moves =
        new RowMoves(
            origins,
            rows.size(),
            new RowMoves.Rows(first, last),
            new RowMoves.Rows(first, last + growth));
    return ordered.stream()
        .map(row -> row.cells().stream().map(cell -> moved(cell, row, moves)).toList())
        .toList();
  }

  private static String moved(String cell, Row row, RowMoves moves) {
    return cell.startsWith("=")
        ? FormulaReferences.follow(cell, String::isEmpty, moves, row.index())
        : cell;
  }
}
