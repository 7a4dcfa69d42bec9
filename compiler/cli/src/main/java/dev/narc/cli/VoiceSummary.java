package dev.narc.cli;

import dev.narc.cli.console.Console;
import dev.narc.formats.voice.AudioFile;
import dev.narc.formats.voice.Audit;
import dev.narc.formats.voice.Reading;
import dev.narc.formats.voice.RecordingScript;
import dev.narc.formats.voice.ScriptFile;
import dev.narc.formats.voice.Status;
import java.util.List;

/** Tells the terminal what a recording script holds. */
record VoiceSummary(Console console, RecordingScript script) {
  private static final int MOST_LISTED = 10;

  void printTotals() {
    console.println(
        Words.count(script.readings().size(), "file")
            + (" to record, of " + Words.count(script.wordCount(), "word"))
            + (", in " + Words.count(script.sides().size(), "voice") + "."));
    if (script.losses() > 0) {
      console.println(
          Words.count(script.losses(), "line") + " cannot be recorded; the script says why.");
    }
  }

  void print(ScriptFile file) {
    if (file.leftOver() > 0) {
      console.println(
          "Kept "
              + Words.count(file.leftOver(), "old row")
              + " for what people added, marked \"Skip this\".");
    }
    if (file.setAside() > 0) {
      console.println(
          "Moved earlier text of "
              + Words.count(file.setAside(), "row")
              + " to the column \"Set aside\".");
    }
  }

  void print(Audit audit) {
    List<Reading> readings = script.readings();
    console.println(audit.only(Status.RECORDED, readings).size() + " recorded");
    for (Status status : List.of(Status.MISSING, Status.STALE, Status.UNSURE)) {
      list(status.word(), audit.only(status, readings).stream().map(VoiceSummary::named).toList());
    }
    list("orphaned", audit.orphans().stream().map(AudioFile::path).toList());
    if (!audit.only(Status.UNSURE, readings).isEmpty()) {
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

  private static String named(Reading reading) {
    return reading.name() + " (" + reading.entry().line().span().position() + ")";
  }
}
