package dev.narc.formats.translation;

import dev.narc.compiler.translation.Message;
import dev.narc.formats.sheet.Csv;
import dev.narc.formats.sheet.References;
import dev.narc.formats.sheet.RowMoves;
import dev.narc.formats.translation.Rows.Row;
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
 * @param rows all of them, from the first
 * @param unitRows the row of each unit
 */
record CsvFile(char separator, List<Row> rows, Row header, List<Unit> units, List<Row> unitRows)
    implements TranslationFile {
  static CsvFile empty(char separator) {
    Row header = new Row(1, 0, Stream.concat(Columns.OWN.stream(), Stream.of("comment")).toList());
    return new CsvFile(separator, List.of(header), header, List.of(), List.of());
  }

  @Override
  public String language() {
    return new Columns(header.cells()).language();
  }

  @Override
  public int languageLine() {
    return header.line();
  }

  @Override
  public byte[] write(Revision revision, Languages languages) {
    Columns columns = new Columns(header.cells()).completed(languages);
    Arrangement<Row> order = new Arrangement<>();
    Set<Row> replaced = new HashSet<>(unitRows);
    for (Revision.Live live : revision.live()) {
      Row old = rowOf(live.unit());
      order.add(old, revised(old, live.unit(), facts(live.message()), columns));
    }
    for (Unit unit : revision.obsolete()) {
      Row old = rowOf(unit);
      if (unit.id().isEmpty() || (unit.source().isBlank() && !unit.isTranslated())) {
        // It never was a line's, but a heading or a remark.
        replaced.remove(old);
      } else {
        boolean stays = units.get(unit.origin().position()).standing().obsolete();
        order.add(stays ? old : null, revised(old, unit, Map.of(), columns));
      }
    }
    List<Row> all = new ArrayList<>(order.among(rows, replaced::contains));
    all.set(header.index(), header.with(columns.titles()));
    return Csv.writeAsIs(withFormulasMoved(all), separator);
  }

  private Row rowOf(Unit unit) {
    return unit.isNew()
        ? new Row(0, RowMoves.NONE, List.of())
        : unitRows.get(unit.origin().position());
  }

  private static Row revised(Row old, Unit unit, Map<String, String> facts, Columns columns) {
    Map<String, String> own = new HashMap<>(facts);
    own.put(Columns.ID, unit.id());
    own.put(Columns.SOURCE, unit.source());
    own.put(Columns.PREVIOUS, unit.standing().previous());
    if (!old.holdsFormula(columns.position(Columns.TRANSLATION), unit.source())) {
      own.put(Columns.TRANSLATION, unit.text());
    }
    RowStatus status = RowStatus.of(old.cell(columns.position(Columns.STATUS)));
    if (!status.says(unit.standing())) {
      own.put(Columns.STATUS, status.saying(unit.standing()));
    }
    List<String> cells = new ArrayList<>(old.cells());
    while (cells.size() < columns.titles().size()) {
      cells.add("");
    }
    own.forEach((title, text) -> cells.set(columns.position(title), Csv.guarded(text)));
    return old.with(cells);
  }

  private static Map<String, String> facts(Message message) {
    Map<String, String> facts = new HashMap<>();
    Stream.of(Fact.values()).forEach(fact -> facts.put(fact.title, fact.of(message)));
    facts.put(Columns.LOCATION, message.span().position());
    return facts;
  }

  /** Keeps formulas pointing at the same rows, as a spreadsheet does when rows move. */
  private List<List<String>> withFormulasMoved(List<Row> arranged) {
    List<Integer> origins = arranged.stream().map(Row::index).toList();
    int first = header.index() + 1;
    int last =
        units.stream()
            .filter(unit -> !unit.id().isEmpty())
            .mapToInt(unit -> rowOf(unit).index())
            .max()
            .orElse(header.index());
    int growth = arranged.size() - rows.size();
    RowMoves moves =
        new RowMoves(
            origins,
            rows.size(),
            new RowMoves.Rows(first, last),
            new RowMoves.Rows(first, last + growth));
    return arranged.stream()
        .map(row -> row.cells().stream().map(cell -> moved(cell, row, moves)).toList())
        .toList();
  }

  private static String moved(String cell, Row row, RowMoves moves) {
    return cell.startsWith("=")
        ? References.follow(cell, String::isEmpty, moves, row.index())
        : cell;
  }
}
