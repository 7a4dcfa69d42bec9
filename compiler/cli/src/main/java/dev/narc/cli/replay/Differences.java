package dev.narc.cli.replay;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MeyersDiffWithLinearSpace;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.driver.OutputLine;
import dev.narc.runtime.core.table.Renames;
import dev.narc.runtime.languages.PackFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Replays a playtest with the tables that it had and with others, and finds what is said
 * differently.
 */
public final class Differences {
  private record Said(long time, OutputLine line) {
    String textAfter(Renames renames) {
      if (line.kind() != OutputLine.Kind.SPEECH) {
        return line.text();
      }
      int colon = line.text().indexOf(": ");
      return renames.current(Renames.Kind.ACTOR, line.text().substring(0, colon))
          + line.text().substring(colon);
    }
  }

  /** A line of the report. Of two at one time, what the playtest had comes first. */
  private record Row(long time, String text) {}

  /** Keeps the lines and the menus of a replay, and what it warns of. */
  private static final class Transcript implements ReplayListener {
    final List<Said> said = new ArrayList<>();
    final List<Row> warnings = new ArrayList<>();

    @Override
    public void printed(long time, OutputLine line) {
      if (isHeard(line)) {
        said.add(new Said(time, line));
      }
    }

    @Override
    public void warned(long time, String warning) {
      warnings.add(new Row(time, "! " + warning));
    }

    // Here both are the point, and need no warning.
    @Override
    public void departed(long time, String warning) {}

    @Override
    public void otherTables(long time, String warning) {}

    /** Returns what was said, with each speaker called as after some renames. */
    List<String> texts(Renames renames) {
      return said.stream().map(each -> each.textAfter(renames)).toList();
    }
  }

  private Differences() {}

  /** Whether a player hears or reads it: a line, a menu or a pick. */
  static boolean isHeard(OutputLine line) {
    return line.kind() == OutputLine.Kind.SPEECH
        || Stream.of("(choose: ", "(choose within ", "(pick ").anyMatch(line.text()::startsWith);
  }

  /**
   * Prints the differences, and returns whether there are any.
   *
   * @throws CommandFailure if the shipped tables do not give what the playtest had
   */
  public static boolean print(
      Playtest playtest,
      List<Edition> shipped,
      Edition edited,
      Function<String, List<PackFile>> packs,
      Console console) {
    Transcript before = new Transcript();
    Replay original = new Replay(playtest, shipped, packs, before);
    original.playToEnd();
    if (original.hasDeparted()) {
      throw new CommandFailure(
          CommandFailure.USAGE,
          playtest.name()
              + " does not replay as it was played with the tables of --against; name those that the game had");
    } else if (original.isEdited()) {
      console.tell(
          "warning: the game did not have the tables of --against, though they say all that it said");
    }
    Transcript after = new Transcript();
    new Replay(playtest, List.of(edited), packs, after).playToEnd();

    List<Row> rows = new ArrayList<>();
    Renames renames = edited.layout().renames();
    int lost = 0;
    for (AbstractDelta<String> delta :
        DiffUtils.diff(
                before.texts(renames), after.texts(renames), new MeyersDiffWithLinearSpace<>())
            .getDeltas()) {
      lost += delta.getSource().size();
      rows.addAll(rows("- ", before, delta.getSource()));
      rows.addAll(rows("+ ", after, delta.getTarget()));
    }
    int gained = rows.size() - lost;
    rows.addAll(after.warnings);
    rows.sort(Comparator.comparingLong(Row::time).thenComparing(row -> row.text().startsWith("+")));
    rows.forEach(row -> console.println(PlaytestTime.before(row.time(), row.text())));
    console.println(
        lost + gained == 0
            ? "Nothing would be said differently."
            : "Lines and menus: "
                + before.said.size()
                + " in the playtest, "
                + lost
                + " gone, "
                + gained
                + " new.");
    return lost + gained > 0;
  }

  private static List<Row> rows(String sign, Transcript transcript, Chunk<String> chunk) {
    return transcript.said.subList(chunk.getPosition(), chunk.getPosition() + chunk.size()).stream()
        .map(said -> new Row(said.time(), sign + said.line().text()))
        .toList();
  }
}
