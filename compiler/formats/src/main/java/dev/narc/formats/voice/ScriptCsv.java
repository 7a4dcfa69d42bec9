package dev.narc.formats.voice;

import dev.narc.formats.sheet.Csv;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a script as one table, for a studio's own tools to sort and sum. */
final class ScriptCsv {
  static final String ORPHANED = "orphaned";

  private final List<String> header = new ArrayList<>(List.of("Voice"));
  private final List<List<String>> rows = new ArrayList<>();

  private ScriptCsv() {}

  static byte[] write(RecordingScript script, @Nullable Audit audit) {
    ScriptCsv table = new ScriptCsv();
    List<Column<Reading>> columns = Column.ofReadings(audit);
    columns.forEach(column -> table.header.add(column.title()));
    table.header.add("Why not");
    table.rows.add(table.header);
    for (RecordingScript.Side side : script.sides()) {
      table.add(side.readings(), columns, Map.of("Voice", side.voice().name()));
    }
    table.add(script.omissions(), Column.ofOmissions(), Map.of());
    if (audit != null) {
      table.add(audit.orphans(), Column.ofOrphans(), Map.of("Status", ORPHANED));
    }
    return Csv.write(table.rows);
  }

  private <T> void add(List<T> items, List<Column<T>> columns, Map<String, String> shared) {
    for (T item : items) {
      Map<String, String> cells = new HashMap<>(shared);
      columns.forEach(column -> cells.put(column.title(), column.value().apply(item).toString()));
      rows.add(header.stream().map(title -> cells.getOrDefault(title, "")).toList());
    }
  }
}
