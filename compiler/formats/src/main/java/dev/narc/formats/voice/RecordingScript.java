package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.LineContextFinder;
import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** All that a project needs recorded, by voice, and all that cannot be. */
public record RecordingScript(List<VoicePart> parts, List<OmittedLine> omissions) {
  /** How many voices are guessed from tags and roles, besides the actors' voices and "anyone". */
  private static final int MOST_GUESSED = 30;

  /** One voice's share of the script, in the order of the source. */
  public record VoicePart(Voice voice, List<VoiceClip> clips) {
    public long wordCount() {
      return clips.stream().mapToLong(VoiceClip::wordCount).sum();
    }
  }

  /**
   * Makes a project's script. Voices are told apart by the given traits and tags, or guessed if
   * there are none.
   */
  public static RecordingScript of(Project project, List<String> traits) {
    VoiceAssigner assigner = new VoiceAssigner(project, traits);
    Map<Voice, List<VoiceClip>> shares =
        new TreeMap<>(Comparator.comparing(Voice::kind).thenComparing(Voice::name));
    List<OmittedLine> omissions = new ArrayList<>();
    for (SituatedLine entry : LineContextFinder.of(project)) {
      LineClips clips = LineClips.of(entry);
      omissions.addAll(clips.omitted());
      if (!clips.recordable().isEmpty()) {
        shareOf(assigner.voiceOf(entry), shares).addAll(clips.recordable());
      }
    }
    if (traits.isEmpty()) {
      mergeSmallest(shares);
    }
    omissions.sort(Comparator.comparing(omission -> !omission.isLoss()));
    return new RecordingScript(
        shares.entrySet().stream()
            .map(each -> new VoicePart(each.getKey(), each.getValue()))
            .toList(),
        omissions);
  }

  public List<VoiceClip> clips() {
    return parts.stream().flatMap(part -> part.clips().stream()).toList();
  }

  public long wordCount() {
    return parts.stream().mapToLong(VoicePart::wordCount).sum();
  }

  /** Returns how many lines have words that cannot be recorded. */
  public long losses() {
    return omissions.stream()
        .filter(OmittedLine::isLoss)
        .map(omission -> omission.entry().id())
        .distinct()
        .count();
  }

  private static void mergeSmallest(Map<Voice, List<VoiceClip>> shares) {
    List<Voice> smallest =
        shares.keySet().stream()
            .filter(voice -> voice.kind() == Voice.Kind.TAGS || voice.kind() == Voice.Kind.ROLE)
            .sorted(Comparator.comparingInt(voice -> -shareOf(voice, shares).size()))
            .skip(MOST_GUESSED)
            .toList();
    if (!smallest.isEmpty()) {
      List<VoiceClip> merged = shareOf(Voice.ANYONE, shares);
      smallest.forEach(voice -> merged.addAll(Objects.requireNonNull(shares.remove(voice))));
      merged.sort(Comparator.comparing(clip -> clip.entry().line().span(), Span.ORDER));
    }
  }

  private static List<VoiceClip> shareOf(Voice voice, Map<Voice, List<VoiceClip>> shares) {
    return shares.computeIfAbsent(voice, unused -> new ArrayList<>());
  }
}
