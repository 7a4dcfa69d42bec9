package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.Voice;
import dev.narc.formats.sheet.ReproducibleZip;
import dev.narc.formats.sheet.SheetNames;
import dev.narc.formats.sheet.WorkbookChecksum;
import dev.narc.formats.voice.RecordingScript.VoicePart;
import dev.narc.formats.voice.ScriptColumn.Look;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.dhatim.fastexcel.Workbook;
import org.jspecify.annotations.Nullable;

/** Writes a script as a workbook: the cast, what needs attention, and a sheet for each voice. */
final class ScriptWorkbook {
  static final String CAST = "Cast";
  static final String OMITTED = "Not recorded";
  static final String ORPHANED = "Orphaned";

  private ScriptWorkbook() {}

  static byte[] write(RecordingScript script, @Nullable RecordingAudit audit) {
    SheetNames taken = new SheetNames(CAST, OMITTED, ORPHANED);
    Map<Voice, String> names = new HashMap<>();
    script.parts().forEach(part -> names.put(part.voice(), taken.claim(part.voice().name())));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(bytes, "narc", null)) {
      new SheetWriter<>(book.newWorksheet(CAST), cast(names, audit)).write(CAST, script.parts());
      if (!script.omissions().isEmpty()) {
        new SheetWriter<>(book.newWorksheet(OMITTED), ScriptColumn.ofOmissions())
            .write("Lines that cannot be recorded", script.omissions());
      }
      if (audit != null && !audit.orphans().isEmpty()) {
        new SheetWriter<>(book.newWorksheet(ORPHANED), ScriptColumn.ofOrphans())
            .write("Recordings that no line uses", audit.orphans());
      }
      for (VoicePart part : script.parts()) {
        new SheetWriter<>(
                book.newWorksheet(names.get(part.voice())),
                numbered(part, ScriptColumn.ofClips(script, audit)))
            .write(part.description(), part.clips());
      }
    } catch (IOException e) {
      throw new AssertionError("an array takes any bytes", e);
    }
    return WorkbookChecksum.put(ReproducibleZip.copyOf(bytes.toByteArray()));
  }

  /**
   * Returns the columns of a voice's sheet, led by a number, by which a director calls each line.
   */
  private static List<ScriptColumn<VoiceClip>> numbered(
      VoicePart part, List<ScriptColumn<VoiceClip>> others) {
    Map<String, Long> numbers = new HashMap<>();
    part.clips().forEach(clip -> numbers.put(clip.name(), numbers.size() + 1L));
    List<ScriptColumn<VoiceClip>> columns = new ArrayList<>(others);
    columns.add(
        0,
        new ScriptColumn<>(
            "No.", 7, Look.NUMBER, clip -> Objects.requireNonNull(numbers.get(clip.name()))));
    return columns;
  }

  private static List<ScriptColumn<VoicePart>> cast(
      Map<Voice, String> names, @Nullable RecordingAudit audit) {
    List<ScriptColumn<VoicePart>> columns = new ArrayList<>();
    columns.add(
        new ScriptColumn<>(
            "Sheet", 20, Look.PLAIN, part -> Objects.requireNonNull(names.get(part.voice()))));
    columns.add(new ScriptColumn<>("Who", 44, Look.PLAIN, part -> part.description()));
    columns.add(
        new ScriptColumn<>("First line", 60, Look.ASIDE, part -> part.clips().get(0).words()));
    columns.add(new ScriptColumn<>("Files", 10, Look.COUNT, part -> (long) part.clips().size()));
    columns.add(new ScriptColumn<>("Words", 10, Look.COUNT, VoicePart::wordCount));
    if (audit != null) {
      columns.add(count("Recorded", RecordingStatus::hasRightWords, audit));
      columns.add(count("Missing", RecordingStatus.MISSING::equals, audit));
      columns.add(count("Stale", RecordingStatus.STALE::equals, audit));
      columns.add(count("Unsure", RecordingStatus.UNSURE::equals, audit));
    }
    return columns;
  }

  private static ScriptColumn<VoicePart> count(
      String title, Predicate<RecordingStatus> status, RecordingAudit audit) {
    return new ScriptColumn<>(
        title, 12, Look.COUNT, part -> (long) audit.only(status, part.clips()).size());
  }
}
