package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.Entry;
import dev.narc.compiler.ir.Passage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table whose rows are of type {@code T}.
 *
 * @param width in characters
 * @param value gives text, or a {@code Long} for a number
 */
record Column<T>(String title, int width, Look look, Function<T, Object> value) {
  static final String LEADS_ON = "(leads into another line)";
  static final String PART = "(part of a sentence)";

  /** How much a column should catch the eye. A count is a number that has a total. */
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

  /** Returns what a performer and a director need to know of each reading. */
  static List<Column<Reading>> ofReadings(@Nullable Audit audit) {
    List<Column<Reading>> columns = new ArrayList<>();
    columns.add(new Column<>("When", 20, Look.REFERENCE, each -> setting(each.entry())));
    columns.add(new Column<>("Cue", 28, Look.ASIDE, each -> cue(each.entry())));
    columns.add(new Column<>("Line", 52, Look.SPOKEN, Reading::words));
    columns.add(new Column<>("Direction", 18, Look.ASIDE, Column::direction));
    columns.add(new Column<>("Words", 10, Look.COUNT, Reading::wordCount));
    columns.add(new Column<>("File", 30, Look.REFERENCE, each -> each.name() + ".wav"));
    columns.add(new Column<>("Source", 15, Look.REFERENCE, each -> source(each.entry())));
    if (audit != null) {
      columns.add(new Column<>("Status", 10, Look.STATUS, each -> audit.of(each).status().word()));
      columns.add(
          new Column<>(
              "Recorded as",
              20,
              Look.ASIDE,
              each -> String.join("\n", audit.of(each).otherWords())));
    }
    return columns;
  }

  static List<Column<Omission>> ofOmissions() {
    return List.of(
        new Column<>("When", 22, Look.REFERENCE, each -> setting(each.entry())),
        new Column<>("Line", 60, Look.PLAIN, each -> each.entry().line().typed()),
        new Column<>("Why not", 46, Look.ASIDE, each -> each.obstacle().explanation),
        new Column<>("File", 30, Look.REFERENCE, Column::files),
        new Column<>("Source", 18, Look.REFERENCE, each -> source(each.entry())));
  }

  static List<Column<AudioFile>> ofOrphans() {
    return List.of(new Column<>("File", 80, Look.PLAIN, AudioFile::path));
  }

  /** Names the speaker and the listener only where that says more than "me to you". */
  private static String setting(Entry entry) {
    String speaker = entry.speaker().name();
    String listener = entry.listener().name();
    String parts = listener.equals("you") || listener.equals("me") ? "" : " to " + listener;
    boolean telling =
        !parts.isEmpty() || (entry.speaker().actor() == null && !speaker.equals("me"));
    return entry.when() + (telling ? "\n" + speaker + parts : "");
  }

  /** The lines of a pool are said instead of each other, so none is a cue for the next. */
  private static String cue(Entry entry) {
    Entry.Neighbour before = entry.before();
    return before == null || !entry.passage().isScript()
        ? ""
        : before.speaker().name() + ": " + before.line().typed();
  }

  private static String direction(Reading reading) {
    List<String> remarks = new ArrayList<>();
    if (!reading.entry().line().note().isEmpty()) {
      remarks.add(reading.entry().line().note());
    }
    if (reading.leadsOn()) {
      remarks.add(LEADS_ON);
    }
    if (reading.entry().passage().kind() == Passage.Kind.PICK) {
      remarks.add(PART);
    }
    return String.join("\n", remarks);
  }

  private static String files(Omission omission) {
    return omission.names().stream().map(name -> name + ".wav").collect(Collectors.joining("\n"));
  }

  private static String source(Entry entry) {
    return entry.line().span().position();
  }
}
