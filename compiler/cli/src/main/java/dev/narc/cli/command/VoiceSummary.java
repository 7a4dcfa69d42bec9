package dev.narc.cli.command;

import static dev.narc.cli.console.CountFormat.count;

import dev.narc.cli.console.Console;
import dev.narc.compiler.catalogue.OmissionReason;
import dev.narc.formats.voice.MergedScript;
import dev.narc.formats.voice.RecordingAudit;
import dev.narc.formats.voice.RecordingScript;
import dev.narc.formats.voice.RecordingStatus;
import dev.narc.formats.voice.VoiceClip;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells the terminal what a recording script holds. */
record VoiceSummary(Console console, RecordingScript script, @Nullable RecordingAudit audit) {
  private static final int MOST_LISTED = 10;

  void printTotals() {
    console.println(totals(script) + ".");
    if (!script.folders().isEmpty()) {
      script
          .parts()
          .forEach(part -> console.println("  " + part.voice().name() + ": " + share(part)));
    }
    long untranslated = script.omitted(OmissionReason::awaitsTranslation);
    if (untranslated > 0) {
      console.println(count(untranslated, "line") + " must be translated first.");
    }
    long losses = script.omitted(reason -> reason.isLoss() && !reason.awaitsTranslation());
    if (losses > 0) {
      console.println(count(losses, "line") + " cannot be recorded; the script says why.");
    }
    script.advice().forEach(console::println);
  }

  private static String totals(RecordingScript script) {
    return count(script.clips().size(), "file")
        + " to record, of "
        + count(script.wordCount(), "word")
        + ", in "
        + count(script.parts().size(), "voice");
  }

  private String share(RecordingScript.VoicePart part) {
    String size = count(part.clips().size(), "file") + ", " + count(part.wordCount(), "word");
    return audit == null ? size : size + "; " + statuses(part.clips(), audit);
  }

  private static String statuses(List<VoiceClip> clips, RecordingAudit audit) {
    Map<RecordingStatus, Integer> counts = new TreeMap<>();
    clips.forEach(clip -> counts.merge(audit.of(clip).status(), 1, Integer::sum));
    return counts.entrySet().stream()
        .map(each -> each.getValue() + " " + each.getKey().word())
        .collect(Collectors.joining(", "));
  }

  void printPickups(RecordingScript pickups) {
    console.println("The pickup script has " + totals(pickups) + ".");
  }

  void print(MergedScript file) {
    if (file.leftOver() > 0) {
      console.println(
          "Kept "
              + count(file.leftOver(), "old row")
              + " for what people added, marked \"Skip this\".");
    }
    if (file.setAside() > 0) {
      console.println(
          "Moved earlier text of "
              + count(file.setAside(), "row")
              + " to the column \"Set aside\".");
    }
  }

  void printAudit() {
    if (audit == null) {
      return;
    }
    List<VoiceClip> clips = script.clips();
    console.println(audit.only(RecordingStatus::hasRightWords, clips).size() + " recorded");
    for (RecordingStatus status :
        List.of(RecordingStatus.MISSING, RecordingStatus.STALE, RecordingStatus.UNSURE)) {
      list(status.word(), named(audit.only(status::equals, clips)));
    }
    Set<String> names = clips.stream().map(VoiceClip::name).collect(Collectors.toSet());
    list(
        "orphaned",
        audit.orphans().stream()
            .map(
                file ->
                    file.path()
                        + (names.contains(file.name())
                            ? " (not in the folder of a voice that needs it)"
                            : ""))
            .toList());
    listAny(
        "recorded before a change of {@note}",
        named(audit.only(RecordingStatus.NEW_NOTE::equals, clips)));
    listAny(
        "to move into the voices' folders, where `audioFiles` looks",
        audit.unfiled().entrySet().stream()
            .map(each -> each.getKey().path() + " (" + each.getValue() + ")")
            .toList());
    if (!audit.only(RecordingStatus.UNSURE::equals, clips).isEmpty()) {
      console.println("Listen to the unsure ones. If they are right, add --accept-unsure.");
    }
  }

  private void listAny(String state, List<String> files) {
    if (!files.isEmpty()) {
      list(state, files);
    }
  }

  private void list(String state, List<String> files) {
    console.println(files.size() + " " + state);
    files.stream().limit(MOST_LISTED).forEach(file -> console.println("  " + file));
    if (files.size() > MOST_LISTED) {
      console.println("  and " + (files.size() - MOST_LISTED) + " more");
    }
  }

  private static List<String> named(List<VoiceClip> clips) {
    return clips.stream()
        .map(clip -> clip.path() + " (" + clip.entry().line().span().position() + ")")
        .toList();
  }
}
