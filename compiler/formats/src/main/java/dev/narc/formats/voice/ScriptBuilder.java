package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.LineContextFinder;
import dev.narc.compiler.catalogue.LineFiles;
import dev.narc.compiler.catalogue.LineVariant;
import dev.narc.compiler.catalogue.OmissionReason;
import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.catalogue.Voice;
import dev.narc.compiler.catalogue.VoiceCast;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.proof.Speakers;
import dev.narc.runtime.voices.VoiceFolders;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives each line to the voices that record it. */
final class ScriptBuilder {
  /** The order of the sheets. */
  static final Comparator<Voice> ORDER =
      Comparator.comparing(Voice::kind).thenComparing(Voice::name);

  /** The most files in a script, which is about as many rows as a spreadsheet opens. */
  private static final int MOST_FILES = 1_000_000;

  private static final int MOST_TAGS_LISTED = 5;

  private final VoiceCast cast;
  private final List<SituatedLine> entries;
  private final @Nullable Dubbing dubbing;

  /** Null if the project's voices are not known. */
  private final @Nullable Speakers speakers;

  private final Function<SituatedLine, List<Voice>> voices;
  private final ContextWording wording;
  private final Map<Voice, List<VoiceClip>> shares = new TreeMap<>(ORDER);
  private final List<OmittedLine> omissions = new ArrayList<>();

  ScriptBuilder(Project project, VoiceCast cast, @Nullable Dubbing dubbing) {
    Speakers found = cast.isKnown() ? new Speakers(project, cast) : null;
    this.entries =
        LineContextFinder.of(project).stream()
            .filter(entry -> entry.isSpoken() && entry.line().voiced())
            .toList();
    this.cast = cast;
    this.dubbing = dubbing;
    this.speakers = found;
    this.voices =
        found == null
            ? new VoiceGuesser(project, cast, entries)::voicesOf
            : entry -> found.of(entry.line());
    this.wording = new ContextWording(project, cast, dubbing);
  }

  RecordingScript build() {
    long files =
        entries.stream()
            .mapToLong(
                entry ->
                    (long) LineFiles.of(entry.line()).recordable().size()
                        * voices.apply(entry).size())
            .sum();
    if (files > MOST_FILES) {
      throw new RecordingScriptException(
          "the script would have "
              + files
              + " files, which is more than the limit of "
              + MOST_FILES
              + "; have fewer voices share each line");
    }
    entries.forEach(this::add);
    omissions.sort(Comparator.comparing(omission -> !omission.isLoss()));
    return new RecordingScript(
        shares.entrySet().stream()
            .map(each -> new RecordingScript.VoicePart(each.getKey(), each.getValue()))
            .toList(),
        omissions,
        speakers == null
            ? Set.of()
            : Set.copyOf(speakers.voices().stream().map(Voice::folder).toList()),
        dubbing == null ? "" : dubbing.language(),
        speakers == null ? List.of() : advice(speakers),
        entries.stream().flatMap(entry -> entry.line().note().lines()).collect(Collectors.toSet()));
  }

  private List<String> advice(Speakers known) {
    List<String> advice = new ArrayList<>();
    List<Voice> voiceless = known.voicelessSpeakers();
    if (voiceless.contains(cast.actor(VoiceCast.PLAYER))) {
      advice.add("The player has no voice. If it says shared lines, declare `@actor player`.");
    }
    if (voiceless.contains(Voice.ANYONE) && cast.traits().isEmpty()) {
      advice.add(
          "Actors that the game makes have no voices. If they speak, name their traits with `@set voice`.");
    }
    List<String> tags = known.tagsOpenToAll();
    if (!tags.isEmpty() && known.voices().size() > 1) {
      advice.add(
          "Any actor may be given "
              + String.join(
                  ", ", tags.stream().limit(MOST_TAGS_LISTED).map(tag -> "`" + tag + "`").toList())
              + (tags.size() > MOST_TAGS_LISTED ? " and more" : "")
              + ", so all record those lines. If a tag never changes hands, put it in a `@trait`.");
    }
    return advice;
  }

  private void add(SituatedLine entry) {
    LineFiles files = LineFiles.of(entry.line());
    List<Voice> recording = voices.apply(entry);
    Map<OmissionReason, List<String>> omitted = new EnumMap<>(OmissionReason.class);
    OmissionReason obstacle =
        recording.isEmpty()
            ? whyNobodyRecords(entry.line())
            : dubbing == null ? null : dubbing.obstacle(entry.line());
    if (obstacle == OmissionReason.TRANSLATED_CALLS) {
      note(omitted, obstacle, entry.id());
    } else if (obstacle != null) {
      files.recordable().keySet().forEach(suffix -> note(omitted, obstacle, entry.id() + suffix));
    } else {
      recording.forEach(voice -> addClips(entry, files, voice, omitted));
    }
    if (obstacle != null || !recording.isEmpty()) {
      files
          .omitted()
          .forEach(
              (reason, suffixes) ->
                  suffixes.forEach(suffix -> note(omitted, reason, entry.id() + suffix)));
    }
    omitted.forEach(
        (reason, names) ->
            omissions.add(
                new OmittedLine(
                    entry,
                    reason,
                    names,
                    wording.when(entry, recording.size() == 1 ? recording.get(0) : Voice.ANYONE))));
  }

  /** Returns null if only unvoiced actors say the line. */
  private @Nullable OmissionReason whyNobodyRecords(Branch.Line line) {
    if (speakers != null && !speakers.canBeSaid(line)) {
      return OmissionReason.NEVER_SAID;
    }
    return speakers != null && speakers.isOpenToVoiceless(line) ? OmissionReason.NO_VOICE : null;
  }

  private void addClips(
      SituatedLine entry, LineFiles files, Voice voice, Map<OmissionReason, List<String>> omitted) {
    VoiceClip.Moment moment = wording.of(entry, voice);
    files
        .recordable()
        .forEach(
            (suffix, original) -> {
              String name = entry.id() + suffix;
              LineVariant said = original;
              if (dubbing != null) {
                LineFiles dubbed = LineFiles.of(dubbing.of(entry, original.arms(), voice));
                dubbed
                    .omitted()
                    .keySet()
                    .forEach(
                        reason ->
                            note(
                                omitted,
                                reason == OmissionReason.SELECTION
                                    ? OmissionReason.TRANSLATED_SELECTION
                                    : reason,
                                VoiceFolders.path(voice.folder(), name)));
                said = dubbed.recordable().get("");
              }
              if (said != null) {
                shares
                    .computeIfAbsent(voice, unused -> new ArrayList<>())
                    .add(new VoiceClip(entry, voice.folder(), name, said, original, moment));
              }
            });
  }

  private static void note(
      Map<OmissionReason, List<String>> omitted, OmissionReason reason, String name) {
    omitted.computeIfAbsent(reason, unused -> new ArrayList<>()).add(name);
  }
}
