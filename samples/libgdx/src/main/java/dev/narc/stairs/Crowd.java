package dev.narc.stairs;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Who stands where on a floor, and how they get past one another. */
record Crowd(Floor floor, List<Body> squad, List<Body> foes) {
  /** How much fitter one must be to take another's place in a fight. */
  private static final int RELIEF = 40;

  /** Takes a step towards someone, and returns false if it is near enough or cannot get nearer. */
  boolean approach(Body body, Body goal, int near) {
    if (body.cell().stepsTo(goal.cell()) <= near) {
      return false;
    }
    Optional<Cell> next =
        floor
            .wayTo(goal.cell()::equals, body.cell(), this::isFree)
            .or(() -> floor.wayTo(goal.cell()::equals, body.cell(), anywhere -> true))
            .map(way -> way.from(body.cell()))
            .filter(cell -> occupant(cell).map(other -> relieves(body, other)).orElse(true));
    next.ifPresentOrElse(cell -> step(body, cell), body::pause);
    return next.isPresent();
  }

  /** In a doorway only one can fight, so the fit go in front of the wounded. */
  private boolean relieves(Body body, Body other) {
    return !foes.isEmpty()
        && squad.contains(body)
        && squad.contains(other)
        && body.health() > other.health() + RELIEF;
  }

  void step(Body body, Cell next) {
    occupant(next).ifPresent(friend -> friend.stepTo(body.cell()));
    body.stepTo(next);
  }

  Stream<Body> everyone() {
    return Stream.concat(squad.stream(), foes.stream());
  }

  /** The fallen can be stepped over, so that they never block a door. */
  Optional<Body> occupant(Cell cell) {
    return everyone().filter(body -> body.isUp() && body.cell().equals(cell)).findFirst();
  }

  private boolean isFree(Cell cell) {
    return occupant(cell).isEmpty();
  }
}
