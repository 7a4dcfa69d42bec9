package dev.narc.formats.voice;

import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;

/**
 * How a script stands with a folder of recordings.
 *
 * @param findings by the name of each reading
 * @param orphans the files that no reading names
 */
public record Audit(Map<String, Finding> findings, List<AudioFile> orphans) {
  /** A reading's status, and the other words that its file holds or may hold. */
  public record Finding(Status status, List<String> otherWords) {}

  /**
   * Compares the two, and brings the logbook up to date.
   *
   * @param accepted whether someone has listened to a reading's files, and found them right
   */
  public static Audit of(
      RecordingScript script,
      List<AudioFile> folder,
      Logbook logbook,
      BiPredicate<Reading, Status> accepted) {
    Map<String, List<AudioFile>> byName = folder.stream().collect(groupingBy(AudioFile::name));
    Map<String, Finding> findings = new HashMap<>();
    for (Reading reading : script.readings()) {
      List<AudioFile> files = byName.getOrDefault(reading.name(), List.of());
      logbook.receive(reading, files);
      if (accepted.test(reading, worst(reading, files, logbook).status())) {
        files.forEach(file -> logbook.accept(reading, file));
      }
      Finding finding = worst(reading, files, logbook);
      if (finding.status() != Status.RECORDED) {
        logbook.ask(reading);
      }
      findings.put(reading.name(), finding);
    }
    return new Audit(
        findings, folder.stream().filter(file -> !findings.containsKey(file.name())).toList());
  }

  public Finding of(Reading reading) {
    return Objects.requireNonNull(findings.get(reading.name()));
  }

  public List<Reading> only(Status status, List<Reading> readings) {
    return readings.stream().filter(reading -> of(reading).status() == status).toList();
  }

  /** A reading may have several files, such as a master and the copy that ships. */
  private static Finding worst(Reading reading, List<AudioFile> files, Logbook logbook) {
    return files.stream()
        .map(file -> compare(reading.words(), logbook.wordsOf(file.name(), file.fingerprint())))
        .max(Comparator.comparing(Finding::status))
        .orElse(new Finding(Status.MISSING, List.of()));
  }

  private static Finding compare(String wanted, List<String> possible) {
    Status status =
        !possible.contains(wanted)
            ? Status.STALE
            : possible.size() > 1 ? Status.UNSURE : Status.RECORDED;
    return new Finding(
        status,
        possible.stream()
            .filter(words -> !words.equals(wanted) && !words.equals(Logbook.UNKNOWN))
            .toList());
  }
}
