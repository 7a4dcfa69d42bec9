package dev.narc.formats.translation;

import static java.util.stream.Collectors.toCollection;

import dev.narc.compiler.translation.TranslatableText;
import dev.narc.formats.sheet.RowMoves;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The table of a translator's sheet as it was read, and what an export changes in it.
 *
 * @param height the number of rows in the whole sheet
 * @param unitRows the row of each unit
 */
record SheetTable(
    SheetColumns columns,
    SheetRow header,
    int height,
    List<TranslationUnit> units,
    List<SheetRow> unitRows) {
  /**
   * A row of the sheet after an export.
   *
   * @param origin the index that it had, or {@link RowMoves#NONE} if it is new
   * @param cells the texts to put in it, by their columns. Its other cells stay as they are.
   */
  record RevisedRow(int origin, Map<Integer, String> cells) {}

  /** Returns every row of the sheet in its new order. */
  List<RevisedRow> revised(RevisedUnits revision, SheetColumns completed) {
    List<RevisedRow> old = new ArrayList<>();
    IntStream.range(0, height).forEach(index -> old.add(new RevisedRow(index, Map.of())));
    old.set(header.index(), revisedHeader(completed));
    Set<Integer> replaced =
        unitRows.stream().map(SheetRow::index).collect(toCollection(HashSet::new));
    UnitOrder<RevisedRow> order = new UnitOrder<>();
    for (RevisedUnits.Live live : revision.live()) {
      RevisedRow row = revisedRow(live.unit(), contextFields(live.message()), completed);
      order.add(live.unit().isNew() ? null : old.get(row.origin), row);
    }
    for (TranslationUnit unit : revision.obsolete()) {
      int index = rowOf(unit).index();
      if (unit.id().isEmpty() || (unit.source().isBlank() && !unit.isTranslated())) {
        // This row never belonged to a line: it is a person's heading or note.
        replaced.remove(index);
      } else {
        boolean stays = units.get(unit.origin().position()).review().obsolete();
        order.add(stays ? old.get(index) : null, revisedRow(unit, Map.of(), completed));
      }
    }
    return order.among(old, row -> replaced.contains(row.origin));
  }

  /** Returns where each row goes, for the formulas that must follow it. */
  RowMoves moves(List<RevisedRow> revised) {
    int first = header.index() + 1;
    int last =
        units.stream()
            .filter(unit -> !unit.id().isEmpty())
            .mapToInt(unit -> rowOf(unit).index())
            .max()
            .orElse(header.index());
    return new RowMoves(
        revised.stream().map(RevisedRow::origin).toList(),
        height,
        new RowMoves.Rows(first, last),
        new RowMoves.Rows(first, last + revised.size() - height));
  }

  private RevisedRow revisedHeader(SheetColumns completed) {
    Map<Integer, String> cells = new HashMap<>();
    for (String title : SheetColumns.OWN) {
      int column = completed.position(title);
      cells.put(column, completed.titles().get(column));
    }
    return new RevisedRow(header.index(), cells);
  }

  private RevisedRow revisedRow(
      TranslationUnit unit, Map<String, String> contextFields, SheetColumns completed) {
    SheetRow old = rowOf(unit);
    Map<String, String> own = new HashMap<>(contextFields);
    own.put(SheetColumns.ID, unit.id());
    own.put(SheetColumns.SOURCE, unit.source());
    own.put(SheetColumns.PREVIOUS, unit.review().previous());
    if (!old.holdsFormula(completed.position(SheetColumns.TRANSLATION), unit.source())) {
      own.put(SheetColumns.TRANSLATION, unit.text());
    }
    int statusColumn = completed.position(SheetColumns.STATUS);
    SheetStatus status = SheetStatus.of(old.cell(statusColumn));
    if (!status.says(unit.review()) && !old.holdsFormula(statusColumn, "")) {
      own.put(SheetColumns.STATUS, status.saying(unit.review()));
    }
    Map<Integer, String> cells = new HashMap<>();
    own.forEach((title, text) -> cells.put(completed.position(title), text));
    return new RevisedRow(old.index(), cells);
  }

  private SheetRow rowOf(TranslationUnit unit) {
    return unit.isNew() ? CsvRows.Row.NEW : unitRows.get(unit.origin().position());
  }

  private static Map<String, String> contextFields(TranslatableText message) {
    Map<String, String> contextFields = new HashMap<>();
    Stream.of(ContextField.values())
        .forEach(field -> contextFields.put(field.title, field.of(message)));
    contextFields.put(SheetColumns.LOCATION, message.span().position());
    return contextFields;
  }
}
