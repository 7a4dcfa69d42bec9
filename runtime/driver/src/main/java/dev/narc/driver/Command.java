package dev.narc.driver;

import dev.narc.runtime.table.Code;
import dev.narc.runtime.table.Ties;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A REPL command that has been checked against the tables, and against the commands before it. */
public sealed interface Command {
  /** A node of code that was compiled against the tables, but is not part of them. */
  record Fragment(Code code, int node) {}

  /** Makes an actor, or adds to one. Its name is as typed. */
  record Actor(
      String name,
      @Nullable String displayName,
      @Nullable String place,
      List<String> tags,
      List<Ties.Taste> tastes)
      implements Command {}

  /** Makes a place, or adds to one, and makes the place around it too if there is none. */
  record Place(String name, @Nullable String outer, List<String> tags) implements Command {}

  /** Puts an actor or a place into a place. */
  record Put(String name, String place) implements Command {}

  record Move(String actor, Position position) implements Command {}

  /** Metres on the ground. */
  record Position(double x, double y) {}

  /** Places a point, and makes the place around it too if there is none. */
  record Point(String name, String kind, Position position, @Nullable String place)
      implements Command {}

  record Route(String name, List<Position> waypoints) implements Command {}

  record Assign(String actor, String point, String slot) implements Command {}

  record Busy(String actor, boolean busy) implements Command {}

  /** Removes an actor, a place, a point or a route, after which the {@link Roster} is another. */
  record Remove(String name) implements Command {}

  record Chart() implements Command {}

  record Say(String speaker, int concept, @Nullable String listener) implements Command {}

  record Why() implements Command {}

  record Print(Fragment value) implements Command {}

  /** Describes an actor, a place, a point, a route or {@code world}. */
  record Show(String name) implements Command {}

  record Wait(long millis) implements Command {}

  /** Passes time until no script runs or waits, or the player must answer. */
  record WaitForQuiet() implements Command {}

  record Mute(String actor, boolean muted) implements Command {}

  record Save(String file) implements Command {}

  record Load(String file) implements Command {}

  record Reload() implements Command {}

  record Language(String code) implements Command {}

  /** Answers a query with what the value is now, whatever its arguments. */
  record Answer(int query, Fragment value) implements Command {}

  record Seed(long seed) implements Command {}

  record Act(Fragment action) implements Command {}

  /** Lists an actor's volitions: all of them, or those for an exchange, a target or both. */
  record Wants(String actor, @Nullable String exchange, @Nullable String target)
      implements Command {}

  /** A command that moves an exchange or a talk along. */
  sealed interface Sociable extends Command {}

  record Do(String actor, String exchange, String target, @Nullable String third)
      implements Sociable {}

  /** Answers for the player, by the position of an outcome. */
  record Reply(int outcome) implements Sociable {}

  record Talk(String actor, String talk) implements Sociable {}

  /** Takes a fragment from each pick, counted from 1. */
  record Pick(List<Integer> fragments) implements Sociable {}

  record Look(boolean on) implements Sociable {}
}
