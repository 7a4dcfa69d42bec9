package dev.narc.cli.command;

import dev.narc.cli.console.Console;
import dev.narc.cli.console.CountFormat;
import dev.narc.formats.voice.AudioFile;
import dev.narc.formats.voice.MergedScript;
import dev.narc.formats.voice.RecordingAudit;
import dev.narc.formats.voice.RecordingScript;
import dev.narc.formats.voice.RecordingStatus;
import dev.narc.formats.voice.VoiceClip;
import java.util.List;

/** Tells the terminal what a recording script holds. */
record VoiceSummary(Console console, RecordingScript script) {
  private static final int MOST_LISTED = 10;

  void printTotals() {
    console.println(
        CountFormat.count(script.clips().size(), "file")
            + (" to record, of " + CountFormat.count(script.wordCount(), "word"))
            + (", in " + CountFormat.count(script.parts().size(), "voice") + "."));
    if (script.losses() > 0) {
      console.println(
          CountFormat.count(script.losses(), "line") + " cannot be recorded; the script says why.");
    }
  }

  void print(MergedScript file) {
    if (file.leftOver() > 0) {
      console.println(
          "Kept "
              + CountFormat.count(file.leftOver(), "old row")
              + " for what people added, marked \"Skip this\".");
    }
    if (file.setAside() > 0) {
      console.println(
          "Moved earlier text of "
              + CountFormat.count(file.setAside(), "row")
              + " to the column \"Set aside\".");
    }
  }

  void print(RecordingAudit audit) {
    List<VoiceClip> clips = script.clips();
    console.println(audit.only(RecordingStatus.RECORDED, clips).size() + " recorded");
    for (RecordingStatus status :
        List.of(RecordingStatus.MISSING, RecordingStatus.STALE, RecordingStatus.UNSURE)) {
      list(status.word(), audit.only(status, clips).stream().map(VoiceSummary::named).toList());
    }
    list("orphaned", audit.orphans().stream().map(AudioFile::path).toList());
    if (!audit.only(RecordingStatus.UNSURE, clips).isEmpty()) {
      console.println("Listen to the unsure ones. If they are right, add --accept-unsure.");
    }
  }

  private void list(String state, List<String> files) {
    console.println(files.size() + " " + state);
    files.stream().limit(MOST_LISTED).forEach(file -> console.println("  " + file));
    if (files.size() > MOST_LISTED) {
      console.println("  and " + (files.size() - MOST_LISTED) + " more");
    }
  }

  private static String named(VoiceClip clip) {
    return clip.name() + " (" + clip.entry().line().span().position() + ")";
  }
}
