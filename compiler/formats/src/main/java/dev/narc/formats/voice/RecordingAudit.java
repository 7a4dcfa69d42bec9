package dev.narc.formats.voice;

import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;

/**
 * Which of a script's clips are recorded, missing or stale in a folder of recordings.
 *
 * @param findings the finding for each clip, by the clip's name
 * @param orphans the files that no clip names
 */
public record RecordingAudit(Map<String, Finding> findings, List<AudioFile> orphans) {
  /** A clip's status, and any other words that its file holds or may hold. */
  public record Finding(RecordingStatus status, List<String> otherWords) {}

  /**
   * Compares a script with a folder of recordings, and brings the logbook up to date.
   *
   * @param accepted whether someone has listened to a clip's files, and found them right
   */
  public static RecordingAudit of(
      RecordingScript script,
      List<AudioFile> folder,
      Logbook logbook,
      BiPredicate<VoiceClip, RecordingStatus> accepted) {
    Map<String, List<AudioFile>> byName = folder.stream().collect(groupingBy(AudioFile::name));
    Map<String, Finding> findings = new HashMap<>();
    for (VoiceClip clip : script.clips()) {
      List<AudioFile> files = byName.getOrDefault(clip.name(), List.of());
      logbook.receive(clip, files);
      if (accepted.test(clip, worst(clip, files, logbook).status())) {
        files.forEach(file -> logbook.accept(clip, file));
      }
      Finding finding = worst(clip, files, logbook);
      if (finding.status() != RecordingStatus.RECORDED) {
        logbook.ask(clip);
      }
      findings.put(clip.name(), finding);
    }
    return new RecordingAudit(
        findings, folder.stream().filter(file -> !findings.containsKey(file.name())).toList());
  }

  public Finding of(VoiceClip clip) {
    return Objects.requireNonNull(findings.get(clip.name()));
  }

  public List<VoiceClip> only(RecordingStatus status, List<VoiceClip> clips) {
    return clips.stream().filter(clip -> of(clip).status() == status).toList();
  }

  /**
   * Returns the worst finding among a clip's files. It may have several, such as a master and the
   * copy that ships.
   */
  private static Finding worst(VoiceClip clip, List<AudioFile> files, Logbook logbook) {
    return files.stream()
        .map(file -> compare(clip.words(), logbook.wordsOf(file.name(), file.fingerprint())))
        .max(Comparator.comparing(Finding::status))
        .orElse(new Finding(RecordingStatus.MISSING, List.of()));
  }

  private static Finding compare(String wanted, List<String> possible) {
    RecordingStatus status =
        !possible.contains(wanted)
            ? RecordingStatus.STALE
            : possible.size() > 1 ? RecordingStatus.UNSURE : RecordingStatus.RECORDED;
    return new Finding(
        status,
        possible.stream()
            .filter(words -> !words.equals(wanted) && !words.equals(Logbook.UNKNOWN))
            .toList());
  }
}
