package dev.narc.cli.console;

import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Points;
import dev.narc.runtime.table.Social;
import dev.narc.runtime.table.Talks;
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
    long branches =
        IntStream.range(0, layout.branches().size())
            .filter(row -> !layout.scripts().isPool(row))
            .count();
    return (count(concepts, "concept") + ", ")
        + (responses == 0 ? "" : count(responses, "answered signal") + ", ")
        + (Social.in(layout).exchanges().isEmpty()
            ? ""
            : count(Social.in(layout).exchanges().size(), "exchange") + ", ")
        + (Talks.in(layout).talks().isEmpty()
            ? ""
            : count(Talks.in(layout).talks().size(), "talk") + ", ")
        + (Points.in(layout).kinds().isEmpty()
            ? ""
            : count(Points.in(layout).kinds().size(), "point")
                + ", "
                + count(Points.in(layout).scenes().size(), "scene")
                + ", ")
        + (count(branches, "branch") + ", " + count(layout.lines().size(), "line"));
  }
}
