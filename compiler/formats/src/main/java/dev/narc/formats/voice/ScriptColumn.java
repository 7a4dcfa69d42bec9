package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.ir.FlatBranch;
import dev.narc.runtime.words.StyledText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A column of a recording script's table, whose rows are of type {@code T}.
 *
 * @param width in characters
 * @param value gives text, a {@link StyledText} for words to perform, or a {@code Long} for a
 *     number
 */
record ScriptColumn<T>(String title, int width, Look look, Function<T, Object> value) {
  static final String LEADS_ON = "(leads into another line)";
  static final String ORIGINAL = "Before translation";
  static final String PART = "(part of a sentence)";

  /** How a column is styled. {@code COUNT} is for numbers that have a total. */
  enum Look {
    SPOKEN(14),
    PLAIN(11),
    ASIDE(10),
    REFERENCE(9),
    NUMBER(11),
    COUNT(11),
    STATUS(10);

    final int points;

    Look(int points) {
      this.points = points;
    }
  }

  /** Returns what a row has in this column, as plain text. */
  String text(T row) {
    Object held = value.apply(row);
    return held instanceof StyledText line ? PerformanceMarks.addedTo(line) : held.toString();
  }

  /**
   * Returns the columns that tell a performer and a director what they need to know of each clip.
   */
  static List<ScriptColumn<VoiceClip>> ofClips(
      RecordingScript script, @Nullable RecordingAudit audit) {
    List<ScriptColumn<VoiceClip>> columns = new ArrayList<>();
    columns.add(new ScriptColumn<>("When", 26, Look.ASIDE, each -> each.moment().when()));
    columns.add(
        new ScriptColumn<>(
            "Cue", 28, Look.ASIDE, each -> String.join("\nor ", each.moment().cues())));
    columns.add(new ScriptColumn<>("Line", 52, Look.SPOKEN, each -> each.said().styled()));
    if (script.isDubbed()) {
      columns.add(
          new ScriptColumn<>(
              ORIGINAL,
              30,
              Look.ASIDE,
              each -> PerformanceMarks.addedTo(each.original().styled())));
    }
    columns.add(new ScriptColumn<>("Direction", 18, Look.ASIDE, ScriptColumn::direction));
    columns.add(new ScriptColumn<>("Words", 10, Look.COUNT, VoiceClip::wordCount));
    columns.add(new ScriptColumn<>("File", 30, Look.REFERENCE, each -> each.path() + ".wav"));
    columns.add(new ScriptColumn<>("Source", 15, Look.REFERENCE, each -> source(each.entry())));
    if (audit != null) {
      columns.add(
          new ScriptColumn<>("Status", 10, Look.STATUS, each -> audit.of(each).status().word()));
      columns.add(
          new ScriptColumn<>(
              "Recorded as",
              20,
              Look.ASIDE,
              each -> String.join("\n", audit.of(each).recordedAs())));
    }
    return columns;
  }

  static List<ScriptColumn<OmittedLine>> ofOmissions() {
    return List.of(
        new ScriptColumn<>("When", 26, Look.ASIDE, OmittedLine::when),
        new ScriptColumn<>("Line", 60, Look.PLAIN, each -> each.entry().line().typed()),
        new ScriptColumn<>("Why not", 46, Look.ASIDE, each -> each.reason().explanation()),
        new ScriptColumn<>("File", 30, Look.REFERENCE, ScriptColumn::files),
        new ScriptColumn<>("Source", 18, Look.REFERENCE, each -> source(each.entry())));
  }

  static List<ScriptColumn<AudioFile>> ofOrphans() {
    return List.of(new ScriptColumn<>("File", 80, Look.PLAIN, AudioFile::path));
  }

  private static String direction(VoiceClip clip) {
    List<String> notes = new ArrayList<>();
    if (!clip.entry().line().note().isEmpty()) {
      notes.add(clip.entry().line().note());
    }
    if (clip.said().calls()) {
      notes.add(LEADS_ON);
    }
    if (clip.entry().flatBranch().kind() == FlatBranch.Kind.PICK) {
      notes.add(PART);
    }
    return String.join("\n", notes);
  }

  private static String files(OmittedLine omission) {
    return omission.names().stream().map(name -> name + ".wav").collect(Collectors.joining("\n"));
  }

  private static String source(SituatedLine entry) {
    return entry.line().span().position();
  }
}
