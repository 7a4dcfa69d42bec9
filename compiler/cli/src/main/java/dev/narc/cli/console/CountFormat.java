package dev.narc.cli.console;

import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.talks.TalkTable;
import java.util.stream.IntStream;

/** Writes counts in English, such as "1 line" and "3 branches". */
public final class CountFormat {
  private CountFormat() {}

  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : noun.endsWith("ch") ? "es" : "s");
  }

  public static String size(Layout layout) {
    int concepts = layout.names().concepts();
    long responses =
        IntStream.range(concepts, layout.names().events().size())
            .filter(signal -> layout.isSignal(signal) && !layout.branchesOf(signal).isEmpty())
            .count();
    // A label has a row and a line of its own in the tables, but is neither to a writer.
    long labels =
        IntStream.range(0, layout.lines().size())
            .filter(line -> layout.lines().marks(line).label() >= 0)
            .count();
    long branches =
        IntStream.range(0, layout.branches().size())
            .filter(row -> !layout.scripts().isPool(row))
            .count();
    return (count(concepts, "concept") + ", ")
        + (responses == 0 ? "" : count(responses, "answered signal") + ", ")
        + (SocialTable.in(layout).exchanges().isEmpty()
            ? ""
            : count(SocialTable.in(layout).exchanges().size(), "exchange") + ", ")
        + (TalkTable.in(layout).talks().isEmpty()
            ? ""
            : count(TalkTable.in(layout).talks().size(), "talk") + ", ")
        + (PointTable.in(layout).kinds().isEmpty()
            ? ""
            : count(PointTable.in(layout).kinds().size(), "point")
                + ", "
                + count(PointTable.in(layout).scenes().size(), "scene")
                + ", ")
        + (count(branches - labels, "branch")
            + ", "
            + count(layout.lines().size() - labels, "line"));
  }
}
