package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.OmissionReason;
import dev.narc.compiler.catalogue.Voice;
import dev.narc.compiler.catalogue.VoiceCast;
import dev.narc.compiler.ir.Project;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that a project needs recorded, by voice, and all that cannot be.
 *
 * @param folders those of all the voices, whether or not they have anything to record
 * @param language the code of a dubbing script's, or empty for the source's
 * @param directions each line of every <code>{&#64;note}</code> in the project, whether or not the
 *     script has it
 * @param advice sentences on how the source could tell better who speaks
 */
public record RecordingScript(
    List<VoicePart> parts,
    List<OmittedLine> omissions,
    Set<String> folders,
    String language,
    List<String> advice,
    Set<String> directions) {
  /** One voice's share of the script, in the order of the source. */
  public record VoicePart(Voice voice, List<VoiceClip> clips) {
    public long wordCount() {
      return clips.stream().mapToLong(VoiceClip::wordCount).sum();
    }

    /** Says who the voice is, as far as the source does. */
    String description() {
      return switch (voice.kind()) {
        case ACTOR ->
            voice.title() + (voice.tags().isEmpty() ? "" : ": " + String.join(", ", voice.tags()));
        case TAGS -> "Anyone tagged " + voice.name().replace(" ", " and ");
        case ROLE -> "Whoever plays " + voice.name() + " in a scene";
        case ANYONE -> "Whoever has no other voice";
      };
    }
  }

  /**
   * Makes a project's script in its own language. Any traits and tags that are given stand in for
   * its {@code @set voice}.
   */
  public static RecordingScript of(Project project, List<String> traits) {
    return of(project, traits, null);
  }

  public static RecordingScript of(
      Project project, List<String> traits, @Nullable Dubbing dubbing) {
    return new ScriptBuilder(
            project, VoiceCast.of(project, VoiceTraits.voicing(project, traits)), dubbing)
        .build();
  }

  /** Returns a script of only some of the clips. */
  public RecordingScript only(Predicate<VoiceClip> wanted) {
    List<VoicePart> kept =
        parts.stream()
            .map(part -> new VoicePart(part.voice, part.clips.stream().filter(wanted).toList()))
            .filter(part -> !part.clips.isEmpty())
            .toList();
    return new RecordingScript(kept, List.of(), folders, language, List.of(), directions);
  }

  public List<VoiceClip> clips() {
    return parts.stream().flatMap(part -> part.clips().stream()).toList();
  }

  public long wordCount() {
    return parts.stream().mapToLong(VoicePart::wordCount).sum();
  }

  /** Returns how many lines are omitted for some reasons. */
  public long omitted(Predicate<OmissionReason> reasons) {
    return omissions.stream()
        .filter(omission -> reasons.test(omission.reason()))
        .map(omission -> omission.entry().id())
        .distinct()
        .count();
  }

  boolean isDubbed() {
    return !language.isEmpty();
  }
}
