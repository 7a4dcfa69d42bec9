package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.Entries;
import dev.narc.compiler.catalogue.Entry;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** All that a project needs recorded, by voice, and all that cannot be. */
public record RecordingScript(List<Side> sides, List<Omission> omissions) {
  /** How many voices are guessed at, besides the actors' and anyone's. */
  private static final int MOST_GUESSED = 30;

  /** One voice's share of the script, in the order of the source. */
  public record Side(Voice voice, List<Reading> readings) {
    public long wordCount() {
      return readings.stream().mapToLong(Reading::wordCount).sum();
    }
  }

  /** Takes the traits and tags by which the studio tells voices apart, or none for a guess. */
  public static RecordingScript of(Project project, List<String> traits) {
    Casting casting = new Casting(project, traits);
    Map<Voice, List<Reading>> shares =
        new TreeMap<>(Comparator.comparing(Voice::kind).thenComparing(Voice::name));
    List<Omission> omissions = new ArrayList<>();
    for (Entry entry : Entries.of(project)) {
      Readings readings = Readings.of(entry);
      omissions.addAll(readings.omitted());
      if (!readings.recordable().isEmpty()) {
        shareOf(casting.voiceOf(entry), shares).addAll(readings.recordable());
      }
    }
    if (traits.isEmpty()) {
      mergeSmallest(shares);
    }
    omissions.sort(Comparator.comparing(omission -> !omission.isLoss()));
    return new RecordingScript(
        shares.entrySet().stream().map(each -> new Side(each.getKey(), each.getValue())).toList(),
        omissions);
  }

  public List<Reading> readings() {
    return sides.stream().flatMap(side -> side.readings().stream()).toList();
  }

  public long wordCount() {
    return sides.stream().mapToLong(Side::wordCount).sum();
  }

  /** Returns how many lines have words that cannot be recorded. */
  public long losses() {
    return omissions.stream()
        .filter(Omission::isLoss)
        .map(omission -> omission.entry().id())
        .distinct()
        .count();
  }

  private static void mergeSmallest(Map<Voice, List<Reading>> shares) {
    List<Voice> smallest =
        shares.keySet().stream()
            .filter(voice -> voice.kind() == Voice.Kind.TAGS || voice.kind() == Voice.Kind.ROLE)
            .sorted(Comparator.comparingInt(voice -> -shareOf(voice, shares).size()))
            .skip(MOST_GUESSED)
            .toList();
    if (!smallest.isEmpty()) {
      List<Reading> merged = shareOf(Voice.ANYONE, shares);
      smallest.forEach(voice -> merged.addAll(Objects.requireNonNull(shares.remove(voice))));
      merged.sort(Comparator.comparing(reading -> reading.entry().line().span(), Span.ORDER));
    }
  }

  private static List<Reading> shareOf(Voice voice, Map<Voice, List<Reading>> shares) {
    return shares.computeIfAbsent(voice, unused -> new ArrayList<>());
  }
}
