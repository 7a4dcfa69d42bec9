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

  static byte[] write(RecordingScript script, @Nullable RecordingAudit audit) {
    ScriptCsv table = new ScriptCsv();
    List<ScriptColumn<VoiceClip>> columns = ScriptColumn.ofClips(script, audit);
    columns.forEach(column -> table.header.add(column.title()));
    table.header.add("Why not");
    table.rows.add(table.header);
    for (RecordingScript.VoicePart part : script.parts()) {
      table.add(part.clips(), columns, Map.of("Voice", part.voice().name()));
    }
    table.add(script.omissions(), ScriptColumn.ofOmissions(), Map.of());
    if (audit != null) {
      table.add(audit.orphans(), ScriptColumn.ofOrphans(), Map.of("Status", ORPHANED));
    }
    return Csv.write(table.rows);
  }

  private <T> void add(List<T> items, List<ScriptColumn<T>> columns, Map<String, String> shared) {
    for (T item : items) {
      Map<String, String> cells = new HashMap<>(shared);
      columns.forEach(column -> cells.put(column.title(), column.text(item)));
      rows.add(header.stream().map(title -> cells.getOrDefault(title, "")).toList());
    }
  }
}
