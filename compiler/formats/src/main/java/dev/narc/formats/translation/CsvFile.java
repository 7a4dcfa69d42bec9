package dev.narc.formats.translation;

import dev.narc.compiler.translation.Message;
import dev.narc.formats.sheet.Csv;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A translator's sheet. A unit's remarks are its whole row, less what narc wrote in it.
 *
 * @param above the rows above the header, such as a title
 */
record CsvFile(char separator, List<List<String>> above, Columns columns, List<Unit> units)
    implements TranslationFile {
  static final String NEEDS_REVIEW = "needs review";
  static final String OBSOLETE = "obsolete";

  static CsvFile empty(char separator) {
    List<String> titles = Stream.concat(Columns.OWN.stream(), Stream.of("comment")).toList();
    return new CsvFile(separator, List.of(), new Columns(titles), List.of());
  }

  @Override
  public String language() {
    return columns.language();
  }

  @Override
  public byte[] write(Revision revision, Languages languages) {
    Columns header = columns.completed(languages.target());
    List<Integer> positions = header.positions();
    int width = header.titles().size();
    List<List<String>> rows = new ArrayList<>(above);
    rows.add(header.titles());
    for (Revision.Live live : revision.live()) {
      rows.add(row(live.unit(), facts(live.message()), positions, width));
    }
    revision.obsolete().forEach(unit -> rows.add(row(unit, Map.of(), positions, width)));
    return Csv.write(rows, separator);
  }

  private static List<String> row(
      Unit unit, Map<String, String> facts, List<Integer> positions, int width) {
    Map<String, String> cells = new HashMap<>(facts);
    cells.put(Columns.ID, unit.id());
    cells.put(Columns.SOURCE, unit.source());
    cells.put(Columns.TRANSLATION, unit.text());
    cells.put(Columns.STATUS, status(unit.standing()));
    cells.put(Columns.PREVIOUS, unit.standing().previous());
    List<String> row = new ArrayList<>(unit.remarks());
    while (row.size() < width) {
      row.add("");
    }
    cells.forEach((title, text) -> row.set(positions.get(Columns.OWN.indexOf(title)), text));
    return row;
  }

  private static Map<String, String> facts(Message message) {
    Map<String, String> facts = new HashMap<>();
    Stream.of(Fact.values()).forEach(fact -> facts.put(fact.title, fact.of(message)));
    facts.put(Columns.LOCATION, message.span().position());
    return facts;
  }

  private static String status(Unit.Standing standing) {
    List<String> words = new ArrayList<>();
    if (standing.obsolete()) {
      words.add(OBSOLETE);
    }
    if (standing.marked()) {
      words.add(NEEDS_REVIEW);
    }
    return standing.labelAfter(words);
  }
}
