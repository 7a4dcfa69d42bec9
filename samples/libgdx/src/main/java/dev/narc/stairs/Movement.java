package dev.narc.stairs;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Who stands where on a floor, and how they get past one another. */
record Movement(Floor floor, List<Creature> squad, List<Creature> foes) {
  /** How much fitter one must be to take another's place in a fight. */
  private static final int RELIEF = 40;

  /** Takes a step towards someone, and returns false if it is near enough or cannot get nearer. */
  boolean approach(Creature creature, Creature goal, int near) {
    if (creature.cell().stepsTo(goal.cell()) <= near) {
      return false;
    }
    Optional<Cell> next =
        floor
            .directionTo(goal.cell()::equals, creature.cell(), this::isFree)
            .or(() -> floor.directionTo(goal.cell()::equals, creature.cell(), anywhere -> true))
            .map(direction -> direction.from(creature.cell()))
            .filter(cell -> occupant(cell).map(other -> relieves(creature, other)).orElse(true));
    next.ifPresentOrElse(cell -> step(creature, cell), creature::pause);
    return next.isPresent();
  }

  /**
   * Whether a member of the squad may change places with a wounded one, since in a doorway only one
   * can fight.
   */
  private boolean relieves(Creature creature, Creature other) {
    return !foes.isEmpty()
        && squad.contains(creature)
        && squad.contains(other)
        && creature.health() > other.health() + RELIEF;
  }

  void step(Creature creature, Cell next) {
    occupant(next).ifPresent(friend -> friend.stepTo(creature.cell()));
    creature.stepTo(next);
  }

  Stream<Creature> everyone() {
    return Stream.concat(squad.stream(), foes.stream());
  }

  /** Returns who stands in a cell. The fallen do not count, so that they never block a door. */
  Optional<Creature> occupant(Cell cell) {
    return everyone()
        .filter(creature -> creature.isUp() && creature.cell().equals(cell))
        .findFirst();
  }

  private boolean isFree(Cell cell) {
    return occupant(cell).isEmpty();
  }
}
