package dev.narc.cli.simulate;

import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Project;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.scenes.PointTable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Writes the commands that put an assumed cast in the project's places, and at one point of each
 * kind.
 */
record AssumedLocations(Project project, AssumedCast cast, ScenarioBuilder builder) {
  private static final long STAY = 5 * FigureFormat.MINUTE;
  private static final long VISIT = 2 * FigureFormat.MINUTE;
  private static final long MOVE_PERIOD = 15 * FigureFormat.MINUTE;

  void layOut() {
    List<String> places = new ArrayList<>(namesOf(project.names().places()));
    // Exchanges happen only in a place.
    if (places.isEmpty() && !project.socialRules().exchanges().isEmpty()) {
      places.add("some-place");
      builder.add("There is one place.", List.of("place some-place"));
    }
    if (!places.isEmpty()) {
      settle(places);
    }
    if (!project.points().isEmpty()) {
      placePoints(places);
    }
  }

  /**
   * Puts everyone in a place. Actors who are declared in one stay there, and the others and the
   * player move among those places.
   */
  private void settle(List<String> places) {
    List<String> loose = new ArrayList<>(cast.members.keySet());
    Set<String> homes = new LinkedHashSet<>();
    for (Declarations.Resident actor : project.names().actors()) {
      if (actor.place() >= 0) {
        loose.remove(actor.name());
        homes.add(places.get(actor.place()));
      }
    }
    loose.add("player");
    Collection<String> destinations = homes.isEmpty() ? places : homes;
    List<String> commands = new ArrayList<>();
    for (String actor : loose) {
      String put = "put " + actor + " in " + CommandTemplate.anyOf(destinations);
      commands.add(put);
      if (destinations.size() > 1) {
        commands.add(ScenarioBuilder.often(STAY, put));
      }
    }
    builder.add(
        "The player, and anyone with no place, "
            + (destinations.size() == 1 ? "is in " : "moves about every 5 minutes among ")
            + (FigureFormat.some(destinations) + "."),
        commands);
  }

  private void placePoints(List<String> places) {
    long apart = (long) (project.distances().reach() + project.distances().hearing()) + 10;
    List<String> commands = new ArrayList<>();
    List<String> positions = new ArrayList<>();
    Map<String, String> keepers = new LinkedHashMap<>();
    for (PointTable.Kind kind : project.points()) {
      String position = apart * positions.size() + " 0";
      String point = "some-" + nameOf(kind) + "-point";
      positions.add(position);
      commands.add(
          ("point " + point + ": " + nameOf(kind) + " at " + position)
              + (places.isEmpty() ? "" : " in " + places.get(places.size() - 1)));
      for (PointTable.Slot slot :
          kind.slots().stream().filter(PointTable.Slot::permanent).toList()) {
        for (String keeper : keepers(kind, slot, keepers.keySet())) {
          keepers.put(keeper, position);
          commands.add("move " + keeper + " " + position);
          commands.add("assign " + keeper + " " + point + "." + slot.name());
        }
      }
    }
    for (String actor : cast.members.keySet()) {
      List<String> destinations = destinations(actor).stream().map(positions::get).toList();
      if (!keepers.containsKey(actor) && !destinations.isEmpty()) {
        String move = "move " + actor + " " + CommandTemplate.anyOf(destinations);
        commands.addAll(
            destinations.size() > 1
                ? List.of(move, ScenarioBuilder.often(MOVE_PERIOD, move))
                : List.of(move));
      }
    }
    builder.add(
        "There is one point of each kind. People go to those whose scenes name them, or else to"
            + " any with a slot for them, and move on about every 15 minutes.",
        commands);
    positions.add("0 " + apart);
    builder.add(
        "About every 2 minutes the player goes to a point, or out of hearing of them all.",
        List.of(ScenarioBuilder.often(VISIT, "move player " + CommandTemplate.anyOf(positions))));
  }

  private List<String> keepers(PointTable.Kind kind, PointTable.Slot slot, Set<String> taken) {
    return cast.carriers(slot.tags()).stream()
        .filter(actor -> !taken.contains(actor))
        .sorted(Comparator.comparingLong(actor -> -mentions(actor, kind)))
        .limit(slot.count())
        .toList();
  }

  /**
   * Returns the kinds of point at which an actor is likely to be, as indexes into the project's
   * list of them.
   */
  private List<Integer> destinations(String actor) {
    List<PointTable.Kind> kinds = project.points();
    List<Integer> open =
        IntStream.range(0, kinds.size()).filter(i -> admits(kinds.get(i), actor)).boxed().toList();
    List<Integer> named = open.stream().filter(i -> mentions(actor, kinds.get(i)) > 0).toList();
    return named.isEmpty() ? open : named;
  }

  private boolean admits(PointTable.Kind kind, String actor) {
    return kind.slots().stream()
        .anyMatch(slot -> !slot.permanent() && cast.carriers(slot.tags()).contains(actor));
  }

  private long mentions(String actor, PointTable.Kind kind) {
    Expr term = new Expr.Around(actor);
    return project.scenes().stream()
        .filter(scene -> scene.script().head().events().contains(nameOf(kind)))
        .filter(
            scene ->
                scene.roles().stream().anyMatch(role -> role.name().equals(actor))
                    || scene.script().head().terms().stream().anyMatch(t -> t.test().equals(term)))
        .count();
  }

  private String nameOf(PointTable.Kind kind) {
    return project.names().events().get(kind.event()).name();
  }

  private static List<String> namesOf(List<Declarations.Resident> residents) {
    return residents.stream().map(Declarations.Resident::name).toList();
  }
}
