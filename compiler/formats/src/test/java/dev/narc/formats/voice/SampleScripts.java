package dev.narc.formats.voice;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.source.SourceFile;
import dev.narc.formats.sheet.EditableGrid;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A project before and after an edit, and ways to look at the scripts that are made of it. */
final class SampleScripts {
  static final RecordingScript BEFORE =
      of(
          """
          @actor mara "Mara"
          @on knock
          player: Anyone in? {@id hello}
          mara: No. {@id no}
          mara: Go away. {@note through the door} {@id go}
          mara: I have a dog. {@id dog}
          mara: A large one. {@id large}
          """);

  static final RecordingScript AFTER =
      of(
          """
          @actor mara "Mara"
          @actor finn "Finn"
          @on knock
          player: Anyone in? {@id hello}
          mara: Who asks? {@id who}
          mara: Go away now. {@note through the door} {@id go}
          mara: No. {@id no}
          finn: Yes. {@id yes}
          mara: Hush, {me}. {@id hush}
          mara: Good night. {@id night}
          """);

  private SampleScripts() {}

  static RecordingScript of(String source) {
    Compilation compilation = Compilation.of(List.of(SourceFile.of("door.txt", source)), Set.of());
    return RecordingScript.of(compilation.project().orElseThrow(), List.of());
  }

  /** Returns the audit of a folder with these recordings, and no logbook. */
  static RecordingAudit audit(RecordingScript script, String... files) {
    List<AudioFile> recordings =
        List.of(files).stream().map(file -> new AudioFile(file, "sha256:" + file)).toList();
    return RecordingAudit.of(script, recordings, new Logbook(), (clip, status) -> true);
  }

  /** Returns some columns, named by their letters, with a line for each row. */
  static String show(EditableGrid<?> grid, String columns) {
    return IntStream.range(0, grid.height())
        .mapToObj(
            row ->
                columns
                    .chars()
                    .mapToObj(letter -> grid.text(row, letter - 'A'))
                    .collect(Collectors.joining("|", "", "\n")))
        .collect(Collectors.joining())
        .replace(TableMerge.MARK, "SKIP");
  }
}
