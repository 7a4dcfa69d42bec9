package dev.narc.cli.simulate;

import dev.narc.runtime.core.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Draws the actors in a ring, with arrows for who starts exchanges with whom or, if there are no
 * exchanges, for who answers whom.
 */
record SocialGraph(List<Forecast.Tie> ties, HtmlWriter html) {
  private static final int MOST_ACTORS = 24;
  private static final int MOST_ARROWS = 48;
  private static final int LONGEST_NAME = 24;
  private static final double RADIUS = 200;
  private static final double CLEARANCE = 10;

  private record Position(double x, double y) {
    Position towards(Position other, double distance) {
      double share = distance / StrictMath.hypot(other.x - x, other.y - y);
      return new Position(x + share * (other.x - x), y + share * (other.y - y));
    }

    /**
     * Returns the position at a right angle to the way to {@code other}, as far off as {@code
     * share} of that way.
     */
    Position beside(Position other, double share) {
      return new Position(x - share * (other.y - y), y + share * (other.x - x));
    }

    String text() {
      return Numbers.print(x) + "," + Numbers.print(y);
    }
  }

  void draw() {
    boolean social = ties.stream().anyMatch(tie -> tie.exchanges() > 0);
    ToDoubleFunction<Forecast.Tie> weight = tie -> social ? tie.exchanges() : tie.answers();
    Set<String> actors = new HashSet<>();
    List<Forecast.Tie> all =
        ties.stream()
            .filter(tie -> weight.applyAsDouble(tie) > 0)
            .sorted(Comparator.comparingDouble(weight).reversed())
            .toList();
    List<Forecast.Tie> shown = new ArrayList<>();
    for (Forecast.Tie tie : all) {
      long newcomers = Stream.of(tie.from(), tie.to()).filter(a -> !actors.contains(a)).count();
      if (shown.size() < MOST_ARROWS && actors.size() + newcomers <= MOST_ACTORS) {
        actors.addAll(List.of(tie.from(), tie.to()));
        shown.add(tie);
      }
    }
    if (shown.isEmpty()) {
      return;
    }
    double most = weight.applyAsDouble(shown.get(0));
    introduce(social, most, shown.size() < all.size());
    html.open("svg", "viewBox", "-480 -245 960 490", "role", "img", "aria-label", "Social graph");
    List<String> ring = ring(shown);
    for (Forecast.Tie tie : shown) {
      arrow(tie, ring, weight.applyAsDouble(tie), most);
    }
    ring.forEach(actor -> label(actor, ring));
    html.close().close();
  }

  /**
   * Orders the actors around the ring, each beside its strongest remaining tie, so that the
   * thickest arrows are the shortest.
   */
  private static List<String> ring(List<Forecast.Tie> strongestFirst) {
    List<String> ring = new ArrayList<>();
    while (true) {
      String last = ring.isEmpty() ? "" : ring.get(ring.size() - 1);
      Optional<String> next =
          strongestFirst.stream()
              .sorted(
                  Comparator.comparing(tie -> !tie.from().equals(last) && !tie.to().equals(last)))
              .flatMap(tie -> Stream.of(tie.from(), tie.to()))
              .filter(actor -> !ring.contains(actor))
              .findFirst();
      if (next.isEmpty()) {
        return ring;
      }
      ring.add(next.get());
    }
  }

  private void introduce(boolean social, double most, boolean partial) {
    html.section(
        social ? "Who approaches whom" : "Who answers whom",
        (social
                ? "An arrow goes from whoever starts an exchange."
                : "An arrow goes from whoever speaks as soon as the other has finished.")
            + (" The thickest stands for " + FigureFormat.count(most, "time") + ".")
            + (partial ? " The rarest are left out." : ""));
    if (social) {
      html.legend("welcome", "mostly accepted", "mixed", "mixed", "unwelcome", "mostly rejected");
    }
  }

  /**
   * Draws an arrow that bends to its own right, so that the two arrows between a pair lie side by
   * side.
   */
  private void arrow(Forecast.Tie tie, List<String> ring, double times, double most) {
    Position from = position(tie.from(), ring, RADIUS);
    Position to = position(tie.to(), ring, RADIUS);
    Position bend = new Position((from.x + to.x) / 2, (from.y + to.y) / 2).beside(to, 0.22);
    double width = 1 + 7 * times / most;
    Position tip = to.towards(bend, CLEARANCE);
    Position neck = tip.towards(bend, 7 + width);
    String mood =
        2 * tie.accepted() > tie.exchanges()
            ? "welcome"
            : 2 * tie.rejected() > tie.exchanges() ? "unwelcome" : "mixed";
    html.open("g", "class", "tie " + mood);
    html.leaf("title", tie.from() + " to " + tie.to() + ": " + FigureFormat.count(times, "time"));
    String curve = "M" + from.towards(bend, CLEARANCE).text() + "Q" + bend.text();
    html.leaf("path", "", "d", curve + " " + neck.text(), "stroke-width", width);
    String wings = neck.beside(tip, 0.55).text() + " " + neck.beside(tip, -0.55).text();
    html.leaf("polygon", "", "points", tip.text() + " " + wings).close();
  }

  private void label(String actor, List<String> ring) {
    Position dot = position(actor, ring, RADIUS);
    Position text = position(actor, ring, RADIUS + 20);
    String anchor = Math.abs(text.x) < 1 ? "middle" : text.x < 0 ? "end" : "start";
    html.leaf("circle", "", "cx", dot.x, "cy", dot.y, "r", 6);
    String name = FigureFormat.clipped(actor, LONGEST_NAME);
    html.leaf("text", name, "x", text.x, "y", text.y + 5, "class", "actor " + anchor);
  }

  private static Position position(String actor, List<String> ring, double radius) {
    double angle = 2 * Math.PI * ring.indexOf(actor) / ring.size();
    return new Position(-1.5 * radius * StrictMath.cos(angle), -radius * StrictMath.sin(angle));
  }
}
