package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.LineFiles;
import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.catalogue.Voice;
import dev.narc.compiler.catalogue.VoiceCast;
import dev.narc.compiler.ir.Project;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Shares out the lines of a project whose voices are not known. Each line is recorded once, so it
 * goes to the voice that its source hints at.
 */
final class VoiceGuesser {
  /** How many voices are guessed from tags and roles, besides the player's and "anyone". */
  private static final int MOST_GUESSED = 30;

  private final SpeakerTags tags;
  private final Set<String> personal;
  private final VoiceCast cast;
  private final Set<Voice> largest;

  VoiceGuesser(Project project, VoiceCast cast, List<SituatedLine> entries) {
    this.tags = new SpeakerTags(project);
    this.personal = tags.personal();
    this.cast = cast;
    Map<Voice, Integer> sizes = new TreeMap<>(ScriptBuilder.ORDER);
    entries.forEach(
        entry ->
            sizes.merge(
                guess(entry), LineFiles.of(entry.line()).recordable().size(), Integer::sum));
    largest =
        Set.copyOf(
            sizes.keySet().stream()
                .filter(voice -> voice.kind() == Voice.Kind.TAGS || voice.kind() == Voice.Kind.ROLE)
                .sorted(Comparator.comparingInt(voice -> -sizes.getOrDefault(voice, 0)))
                .limit(MOST_GUESSED)
                .toList());
  }

  /** Returns a line's one voice, or none if that is unvoiced. */
  List<Voice> voicesOf(SituatedLine entry) {
    Voice voice = guess(entry);
    return !cast.isVoiced(voice)
        ? List.of()
        : List.of(
            voice.kind() == Voice.Kind.ACTOR || largest.contains(voice) ? voice : Voice.ANYONE);
  }

  private Voice guess(SituatedLine entry) {
    Voice actor = cast.actor(entry.speaker().actor());
    if (actor != null) {
      return actor.withoutFolder();
    }
    // A guess takes one tag, since a voice for each combination would be too many to cast.
    List<String> asked = tags.of(entry).stream().filter(personal::contains).limit(1).toList();
    String role = entry.speaker().role();
    return !asked.isEmpty()
        ? Voice.ofTags(asked).withoutFolder()
        : entry.flatBranch().roles().isEmpty()
            ? Voice.ANYONE
            : new Voice(Voice.Kind.ROLE, role, role, List.of(), "");
  }
}
