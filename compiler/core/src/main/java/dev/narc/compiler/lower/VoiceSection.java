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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Builds the section that tells a game which audio files each line has. */
final class VoiceSection {
  /** The suffixes of a line that has no alternatives. */
  private static final List<String> PLAIN = List.of("");

  private final VoiceCast cast;

  /** Null if the project's voices are not known, and so all share one folder. */
  private final @Nullable Speakers speakers;

  private final List<Voice> voices;
  private final Map<Voice, Integer> numbers = new HashMap<>();
  private final List<VoiceTable.Files> files = new ArrayList<>();

  /**
   * The position of each set of files, by its voices and its suffixes. Hashing the voices for every
   * line would be slow.
   */
  private final IdentityHashMap<List<Voice>, Map<List<String>, Integer>> positions =
      new IdentityHashMap<>();

  VoiceSection(Project project) {
    cast = VoiceCast.of(project, project.voicing());
    speakers = cast.isKnown() ? new Speakers(project, cast) : null;
    voices = speakers == null ? List.of(Voice.ANYONE) : speakers.voices();
    voices.forEach(voice -> numbers.put(voice, numbers.size()));
  }

  /** Returns the section for branches in the order of their rows. */
  VoiceTable build(List<Branch> rows) {
    List<Branch.Line> lines = rows.stream().flatMap(row -> row.lines().stream()).toList();
    positionOf(voices, PLAIN);
    int[] filesOfLines = new int[lines.size()];
    TreeMap<String, Integer> unusual = new TreeMap<>();
    for (int i = 0; i < lines.size(); i++) {
      Branch.Line line = lines.get(i);
      // Most lines are plain words, which is quick to tell.
      boolean isPlain =
          line.voiced() && line.text() instanceof TextPiece.Words words && !words.text().isBlank();
      LineFiles all = isPlain ? null : LineFiles.of(line);
      filesOfLines[i] =
          positionOf(
              speakers == null ? voices : speakers.of(line),
              all == null ? PLAIN : List.copyOf(all.recordable().keySet()));
      if (filesOfLines[i] != 0 || (all != null && !all.omitted().isEmpty())) {
        unusual.put(line.id().text(), i);
      }
    }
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
        files,
        filesOfLines,
        unusual.values().stream().mapToInt(line -> line).toArray());
  }

  private int positionOf(List<Voice> some, List<String> suffixes) {
    return positions
        .computeIfAbsent(some, unused -> new HashMap<>())
        .computeIfAbsent(
            suffixes,
            unused -> {
              files.add(
                  new VoiceTable.Files(
                      some.stream()
                          .map(voice -> Objects.requireNonNull(numbers.get(voice)))
                          .toList(),
                      suffixes));
              return files.size() - 1;
            });
  }
}
