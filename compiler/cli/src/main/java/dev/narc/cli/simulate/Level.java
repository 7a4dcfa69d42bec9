package dev.narc.cli.simulate;

import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Project;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Points;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Puts an assumed cast somewhere: in the project's places, and at one point of each kind. */
record Level(Project project, Troupe troupe, Draft draft) {
  private static final long STAY = 5 * Figures.MINUTE;
  private static final long VISIT = 2 * Figures.MINUTE;
  private static final long ERRAND = 15 * Figures.MINUTE;

  void layOut() {
    List<String> places = new ArrayList<>(namesOf(project.names().places()));
    // Exchanges happen only in a place.
    if (places.isEmpty() && !project.society().exchanges().isEmpty()) {
      places.add("some-place");
      draft.add("There is one place.", List.of("place some-place"));
    }
    if (!places.isEmpty()) {
      settle(places);
    }
    if (!project.points().isEmpty()) {
      placePoints(places);
    }
  }

  /** Those who are declared in a place stay there, and the player keeps to where they are. */
  private void settle(List<String> places) {
    List<String> loose = new ArrayList<>(troupe.members.keySet());
    Set<String> homes = new LinkedHashSet<>();
    for (Declarations.Resident actor : project.names().actors()) {
      if (actor.place() >= 0) {
        loose.remove(actor.name());
        homes.add(places.get(actor.place()));
      }
    }
    loose.add("player");
    Collection<String> haunts = homes.isEmpty() ? places : homes;
    List<String> commands = new ArrayList<>();
    for (String actor : loose) {
      String put = "put " + actor + " in " + Template.anyOf(haunts);
      commands.add(put);
      if (haunts.size() > 1) {
        commands.add(Draft.often(STAY, put));
      }
    }
    draft.add(
        "The player, and anyone with no place, "
            + (haunts.size() == 1 ? "is in " : "moves about every 5 minutes among ")
            + (Figures.some(haunts) + "."),
        commands);
  }

  private void placePoints(List<String> places) {
    long apart = (long) (project.distances().reach() + project.distances().hearing()) + 10;
    List<String> commands = new ArrayList<>();
    List<String> positions = new ArrayList<>();
    Map<String, String> keepers = new LinkedHashMap<>();
    for (Points.Kind kind : project.points()) {
      String position = apart * positions.size() + " 0";
      String point = "some-" + nameOf(kind) + "-point";
      positions.add(position);
      commands.add(
          ("point " + point + ": " + nameOf(kind) + " at " + position)
              + (places.isEmpty() ? "" : " in " + places.get(places.size() - 1)));
      for (Points.Slot slot : kind.slots().stream().filter(Points.Slot::permanent).toList()) {
        for (String keeper : keepers(kind, slot, keepers.keySet())) {
          keepers.put(keeper, position);
          commands.add("move " + keeper + " " + position);
          commands.add("assign " + keeper + " " + point + "." + slot.name());
        }
      }
    }
    for (String actor : troupe.members.keySet()) {
      List<String> haunts = haunts(actor).stream().map(positions::get).toList();
      if (!keepers.containsKey(actor) && !haunts.isEmpty()) {
        String move = "move " + actor + " " + Template.anyOf(haunts);
        commands.addAll(
            haunts.size() > 1 ? List.of(move, Draft.often(ERRAND, move)) : List.of(move));
      }
    }
    draft.add(
        "There is one point of each kind. People go to those whose scenes name them, or else to"
            + " any with a slot for them, and move on about every 15 minutes.",
        commands);
    positions.add("0 " + apart);
    draft.add(
        "About every 2 minutes the player goes to a point, or out of hearing of them all.",
        List.of(Draft.often(VISIT, "move player " + Template.anyOf(positions))));
  }

  private List<String> keepers(Points.Kind kind, Points.Slot slot, Set<String> taken) {
    return troupe.carriers(slot.tags()).stream()
        .filter(actor -> !taken.contains(actor))
        .sorted(Comparator.comparingLong(actor -> -mentions(actor, kind)))
        .limit(slot.count())
        .toList();
  }

  /** Returns the positions in the list of kinds of those where an actor is likely to be. */
  private List<Integer> haunts(String actor) {
    List<Points.Kind> kinds = project.points();
    List<Integer> open =
        IntStream.range(0, kinds.size()).filter(i -> admits(kinds.get(i), actor)).boxed().toList();
    List<Integer> named = open.stream().filter(i -> mentions(actor, kinds.get(i)) > 0).toList();
    return named.isEmpty() ? open : named;
  }

  private boolean admits(Points.Kind kind, String actor) {
    return kind.slots().stream()
        .anyMatch(slot -> !slot.permanent() && troupe.carriers(slot.tags()).contains(actor));
  }

  private long mentions(String actor, Points.Kind kind) {
    Expr term = new Expr.Around(actor);
    return project.scenes().stream()
        .filter(scene -> scene.script().head().events().contains(nameOf(kind)))
        .filter(
            scene ->
                scene.roles().stream().anyMatch(role -> role.name().equals(actor))
                    || scene.script().head().terms().stream().anyMatch(t -> t.test().equals(term)))
        .count();
  }

  private String nameOf(Points.Kind kind) {
    return project.names().events().get(kind.event()).name();
  }

  private static List<String> namesOf(List<Declarations.Resident> residents) {
    return residents.stream().map(Declarations.Resident::name).toList();
  }
}
