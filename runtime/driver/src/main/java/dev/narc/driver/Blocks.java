package dev.narc.driver;

import dev.narc.runtime.Inspector;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.scenes.PlacedPoint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a game's answers about hearing and reach, by what {@code block} has been told. Like
 * the answers to queries, that outlasts a load and a reload.
 */
final class Blocks {
  /** It lies between all that one name covers and all that the other does. */
  private record Block(String one, String other) {
    /** Two who are both on both sides, as in a place inside the other, are not kept apart. */
    boolean separates(List<String> first, List<String> second) {
      return (first.contains(one) && second.contains(other))
          != (first.contains(other) && second.contains(one));
    }
  }

  private final List<Block> ofHearing = new ArrayList<>();
  private final List<Block> ofReach = new ArrayList<>();

  void change(WorldView view, Command.Block command) {
    if (command.hearing()) {
      change(ofHearing, command);
    }
    if (command.reach()) {
      change(ofReach, command);
    }
    connect(view);
  }

  private static void change(List<Block> blocks, Command.Block command) {
    Block block = new Block(command.one(), command.other());
    blocks.remove(block);
    blocks.remove(new Block(command.other(), command.one()));
    if (command.blocked()) {
      blocks.add(block);
    }
  }

  /** Has a world ask about whatever is blocked anywhere. */
  void connect(WorldView view) {
    view.world.setCanHear(
        ofHearing.isEmpty()
            ? null
            : (listener, speaker) ->
                canHear(view, Inspector.entityOf(listener), Inspector.entityOf(speaker)));
    view.world.setCanReach(
        ofReach.isEmpty()
            ? null
            : (actor, destination) ->
                canReach(view, Inspector.entityOf(actor), destination.name()));
  }

  boolean isEmpty() {
    return ofHearing.isEmpty() && ofReach.isEmpty();
  }

  boolean canHear(WorldView view, Entity listener, Entity speaker) {
    return allows(ofHearing, sidesOf(view, listener), sidesOf(view, speaker));
  }

  /** Whether an actor can get to the point, the route or the actor of a name. */
  boolean canReach(WorldView view, Entity actor, String name) {
    PlacedPoint point = view.level().point(name);
    List<String> sides = namesAround(point != null ? point.place() : view.cast().actor(name));
    sides.add(name);
    return allows(ofReach, namesAround(actor), sides);
  }

  private static boolean allows(List<Block> blocks, List<String> first, List<String> second) {
    for (Block block : blocks) {
      if (block.separates(first, second)) {
        return false;
      }
    }
    return true;
  }

  /** An occupant of a point is heard from that point and its places, as well as from its own. */
  private static List<String> sidesOf(WorldView view, Entity actor) {
    List<String> names = namesAround(actor);
    for (PlacedPoint point : view.level().points()) {
      if (point.members().contains(actor)) {
        names.add(point.name());
        names.addAll(namesAround(point.place()));
      }
    }
    return names;
  }

  private static List<String> namesAround(@Nullable Entity entity) {
    List<String> names = new ArrayList<>();
    for (Entity around = entity; around != null; around = around.place()) {
      names.add(around.name());
    }
    return names;
  }
}
