package dev.narc.formats.voice;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.narc.runtime.voices.VoiceFolders;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Which of a script's clips are recorded, missing or stale in a folder of recordings.
 *
 * @param findings the finding for each clip, by the clip's path
 * @param orphans the files that count for no clip
 * @param unfiled the files that count for a clip though they are not in its voice's folder, with
 *     the clip's path
 */
public record RecordingAudit(
    Map<String, Finding> findings, List<AudioFile> orphans, Map<AudioFile, String> unfiled) {
  /**
   * A clip's status, and any other words or direction that its file was or may have been made for.
   */
  public record Finding(RecordingStatus status, List<String> recordedAs) {}

  /**
   * Compares a script with a folder of recordings, and notes in the logbook the files that are new.
   *
   * @param accepted whether someone has listened to a clip's files, and found them right
   */
  public static RecordingAudit of(
      RecordingScript script,
      List<AudioFile> folder,
      Logbook logbook,
      BiPredicate<VoiceClip, RecordingStatus> accepted) {
    logbook.keepFor(script.language());
    List<VoiceClip> clips = script.clips();
    Map<String, List<AudioFile>> byPath =
        folder.stream()
            .collect(
                groupingBy(
                    file -> VoiceFolders.path(file.folderAmong(script.folders()), file.name())));
    Map<String, Long> voices = clips.stream().collect(groupingBy(VoiceClip::name, counting()));
    Map<String, Finding> findings = new HashMap<>();
    Set<AudioFile> orphans = new LinkedHashSet<>(folder);
    Map<AudioFile, String> unfiled = new LinkedHashMap<>();
    for (VoiceClip clip : clips) {
      List<AudioFile> files = byPath.getOrDefault(clip.path(), List.of());
      // Nothing tells who speaks in a file that is in no voice's folder, unless only one voice
      // could.
      if (files.isEmpty() && voices.getOrDefault(clip.name(), 0L) == 1) {
        files =
            byPath.getOrDefault(clip.name(), List.of()).stream()
                .filter(file -> logbook.mayBeUnfiled(clip, file))
                .toList();
        files.forEach(file -> unfiled.put(file, clip.path()));
      }
      files.forEach(orphans::remove);
      logbook.open(clip);
      logbook.receive(clip, files);
      if (accepted.test(clip, worst(clip, files, logbook).status())) {
        files.forEach(file -> logbook.accept(clip, file));
      }
      findings.put(clip.path(), worst(clip, files, logbook));
    }
    return new RecordingAudit(findings, List.copyOf(orphans), unfiled);
  }

  public Finding of(VoiceClip clip) {
    return Objects.requireNonNull(findings.get(clip.path()));
  }

  public List<VoiceClip> only(Predicate<RecordingStatus> wanted, List<VoiceClip> clips) {
    return clips.stream().filter(clip -> wanted.test(of(clip).status())).toList();
  }

  public RecordingAudit withoutOrphans() {
    return new RecordingAudit(findings, List.of(), unfiled);
  }

  /**
   * Returns the worst finding among a clip's files. It may have several, such as a master and the
   * copy that ships.
   */
  private static Finding worst(VoiceClip clip, List<AudioFile> files, Logbook logbook) {
    return files.stream()
        .map(file -> compare(clip, logbook.notesOf(clip.path(), file.fingerprint())))
        .max(Comparator.comparing(Finding::status))
        .orElse(new Finding(RecordingStatus.MISSING, List.of()));
  }

  private static Finding compare(VoiceClip clip, List<Logbook.Note> possible) {
    List<String> words = possible.stream().map(Logbook.Note::words).distinct().toList();
    List<String> recordedAs = new ArrayList<>(words);
    recordedAs.removeAll(List.of(clip.words(), Logbook.UNKNOWN));
    List<String> directions =
        possible.stream()
            .map(note -> Objects.requireNonNull(note.direction()))
            .filter(each -> !each.equals(clip.direction()))
            .distinct()
            .toList();
    directions.forEach(
        each ->
            recordedAs.add(each.isEmpty() ? "(with no direction)" : "(directed: " + each + ")"));
    if (!words.contains(clip.words())) {
      return new Finding(RecordingStatus.STALE, recordedAs);
    }
    return new Finding(
        words.size() > 1
            ? RecordingStatus.UNSURE
            : directions.isEmpty() ? RecordingStatus.RECORDED : RecordingStatus.NEW_NOTE,
        recordedAs);
  }
}
