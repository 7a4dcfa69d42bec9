package dev.narc.compiler.lower;

import dev.narc.compiler.catalogue.LineFiles;
import dev.narc.compiler.catalogue.Voice;
import dev.narc.compiler.catalogue.VoiceCast;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.compiler.proof.Speakers;
import dev.narc.runtime.voices.VoiceFolders;
import dev.narc.runtime.voices.VoiceTable;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds the section that tells a game which audio files each line has. */
final class VoiceSection {
  private final VoiceCast cast;

  /** Null if the project's voices are not known, and so all share one folder. */
  private final @Nullable Speakers speakers;

  private final List<Voice> voices;
  private final Map<Voice, Integer> numbers = new HashMap<>();
  private final IdentityHashMap<List<Voice>, List<Integer>> numbered = new IdentityHashMap<>();

  VoiceSection(Project project) {
    cast = VoiceCast.of(project, project.voicing());
    speakers = cast.isKnown() ? new Speakers(project, cast) : null;
    voices = speakers == null ? List.of(Voice.ANYONE) : speakers.voices();
    voices.forEach(voice -> numbers.put(voice, numbers.size()));
  }

  /** Returns the section for branches in the order of their rows. */
  VoiceTable build(List<Branch> rows) {
    List<Branch.Line> lines = rows.stream().flatMap(row -> row.lines().stream()).toList();
    Interner<VoiceTable.Files> files = new Interner<>();
    VoiceTable.Files usual = new VoiceTable.Files(numbered(voices), List.of(""));
    files.number(usual);
    int[] filesOfLines =
        lines.stream()
            .mapToInt(line -> speakers == null && isPlain(line) ? 0 : files.number(filesOf(line)))
            .toArray();
    TreeMap<String, Integer> unusual = new TreeMap<>();
    IntStream.range(0, lines.size())
        .filter(line -> filesOfLines[line] != 0 || hasAlternatives(lines.get(line)))
        .forEach(line -> unusual.put(lines.get(line).id().text(), line));
    return new VoiceTable(
        new VoiceFolders(
            voices.stream().map(Voice::folder).toList(),
            voices.stream()
                .filter(voice -> voice.kind() == Voice.Kind.ACTOR)
                .map(Voice::name)
                .toList(),
            cast.unvoiced().stream().sorted().toList(),
            cast.traits(),
            speakers != null && speakers.changesVoices()),
        files.items(),
        filesOfLines,
        unusual.values().stream().mapToInt(line -> line).toArray());
  }

  private VoiceTable.Files filesOf(Branch.Line line) {
    List<String> suffixes =
        isPlain(line) ? List.of("") : List.copyOf(LineFiles.of(line).recordable().keySet());
    return new VoiceTable.Files(numbered(speakers == null ? voices : speakers.of(line)), suffixes);
  }

  /** Whether a line has just one file, which for most lines is quick to tell. */
  private static boolean isPlain(Branch.Line line) {
    return line.voiced() && line.text() instanceof TextPiece.Words words && !words.text().isBlank();
  }

  /** Such a line can be said with a suffix that has no file, even if its files are the usual. */
  private static boolean hasAlternatives(Branch.Line line) {
    return !isPlain(line)
        && line.text().flatten().anyMatch(TextPiece.Alternatives.class::isInstance);
  }

  private List<Integer> numbered(List<Voice> some) {
    return numbered.computeIfAbsent(
        some,
        unused -> some.stream().map(voice -> Objects.requireNonNull(numbers.get(voice))).toList());
  }
}
