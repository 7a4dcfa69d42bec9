package dev.narc.formats.voice;

import dev.narc.formats.sheet.Seal;
import dev.narc.formats.sheet.SheetNames;
import dev.narc.formats.sheet.Undated;
import dev.narc.formats.voice.Column.Look;
import dev.narc.formats.voice.RecordingScript.Side;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dhatim.fastexcel.Workbook;
import org.jspecify.annotations.Nullable;

/** Writes a script as a workbook: the cast, what needs attention, and a sheet for each voice. */
final class ScriptWorkbook {
  static final String CAST = "Cast";
  static final String OMITTED = "Not recorded";
  static final String ORPHANED = "Orphaned";

  private ScriptWorkbook() {}

  static byte[] write(RecordingScript script, @Nullable Audit audit) {
    SheetNames taken = new SheetNames(CAST, OMITTED, ORPHANED);
    Map<Voice, String> names = new HashMap<>();
    script.sides().forEach(side -> names.put(side.voice(), taken.claim(side.voice().name())));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(bytes, "narc", null)) {
      new Sheet<>(book.newWorksheet(CAST), cast(names, audit)).write(CAST, script.sides());
      if (!script.omissions().isEmpty()) {
        new Sheet<>(book.newWorksheet(OMITTED), Column.ofOmissions())
            .write("Lines that cannot be recorded", script.omissions());
      }
      if (audit != null && !audit.orphans().isEmpty()) {
        new Sheet<>(book.newWorksheet(ORPHANED), Column.ofOrphans())
            .write("Recordings that no line uses", audit.orphans());
      }
      for (Side side : script.sides()) {
        new Sheet<>(book.newWorksheet(names.get(side.voice())), numbered(side, audit))
            .write(side.voice().description(), side.readings());
      }
    } catch (IOException e) {
      throw new AssertionError("an array takes any bytes", e);
    }
    return Seal.put(Undated.copyOf(bytes.toByteArray()));
  }

  /** In the booth, lines are called by number. */
  private static List<Column<Reading>> numbered(Side side, @Nullable Audit audit) {
    Map<String, Long> numbers = new HashMap<>();
    side.readings().forEach(reading -> numbers.put(reading.name(), numbers.size() + 1L));
    List<Column<Reading>> columns = new ArrayList<>(Column.ofReadings(audit));
    columns.add(
        0,
        new Column<>(
            "No.", 7, Look.NUMBER, reading -> Objects.requireNonNull(numbers.get(reading.name()))));
    return columns;
  }

  private static List<Column<Side>> cast(Map<Voice, String> names, @Nullable Audit audit) {
    List<Column<Side>> columns = new ArrayList<>();
    columns.add(
        new Column<>(
            "Sheet", 20, Look.PLAIN, side -> Objects.requireNonNull(names.get(side.voice()))));
    columns.add(new Column<>("Who", 44, Look.PLAIN, side -> side.voice().description()));
    columns.add(new Column<>("First line", 60, Look.ASIDE, side -> side.readings().get(0).words()));
    columns.add(new Column<>("Files", 10, Look.COUNT, side -> (long) side.readings().size()));
    columns.add(new Column<>("Words", 10, Look.COUNT, Side::wordCount));
    if (audit != null) {
      columns.add(count("Recorded", Status.RECORDED, audit));
      columns.add(count("Missing", Status.MISSING, audit));
      columns.add(count("Stale", Status.STALE, audit));
      columns.add(count("Unsure", Status.UNSURE, audit));
    }
    return columns;
  }

  private static Column<Side> count(String title, Status status, Audit audit) {
    return new Column<>(
        title, 12, Look.COUNT, side -> (long) audit.only(status, side.readings()).size());
  }
}
