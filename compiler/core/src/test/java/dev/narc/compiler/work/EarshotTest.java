package dev.narc.compiler.work;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Place;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EarshotTest {
  private static final String SHOUT =
      """
      @action noticed()
      @on shout
      ~ signal everyone heard
      @on call
      ~ signal anyone heard
      @on heard
      ~ noticed()
      """;

  @ParameterizedTest
  @ValueSource(strings = {"shout", "call"})
  void theWorkDoesNotGrowWithTheCity(String signal) {
    assertThat(workInCity(signal, 100)).isEqualTo(workInCity(signal, 32));
  }

  /** Returns the work of a signal among the first of a square of actors who stand 5 m apart. */
  private static long workInCity(String signal, int side) {
    World world = Work.crowd(SHOUT, 0);
    for (int i = 0; i < side * side; i++) {
      world.createActor("at-" + i / side + "-" + i % side).moveTo(5 * (i / side), 5 * (i % side));
    }
    long work = Work.of(world, () -> world.signal(signal).raiseOn(world.createActor("at-9-9")));
    assertThat(Snippets.events(world)).isNotEmpty();
    return work;
  }

  /** What the test knows of an actor. */
  private static final class Where {
    String place;
    double[] position;

    boolean hears(Where other) {
      return (position != null && other.position != null)
          ? Math.hypot(position[0] - other.position[0], position[1] - other.position[1]) <= 10
          : Objects.equals(place, other.place);
    }
  }

  @Test
  void everyoneReachesWhomALookAtEachActorWould() {
    Tables tables = Work.load(SHOUT);
    for (int seed = 0; seed < 40; seed++) {
      Random dice = new Random(seed);
      World world = World.create(tables, seed);
      Map<String, Where> actors = new LinkedHashMap<>(Map.of("player", new Where()));
      for (int turn = 0; turn < 300; turn++) {
        String name = "a" + dice.nextInt(20);
        String place = "p" + dice.nextInt(3);
        Actor actor = world.createActor(name);
        Where where = actors.computeIfAbsent(name, unused -> new Where());
        switch (dice.nextInt(12)) {
          case 0, 1, 2 -> {
            where.position = new double[] {dice.nextInt(41) - 20, dice.nextInt(41) - 20};
            actor.moveTo(where.position[0], where.position[1]);
          }
          case 3, 4 -> {
            where.place = dice.nextInt(4) == 0 ? null : place;
            actor.putIn(where.place == null ? null : room(world, place));
          }
          case 5 -> {
            actor.remove();
            actors.remove(name);
          }
          case 6 -> {
            room(world, place).remove();
            actors.values().stream()
                .filter(each -> place.equals(each.place))
                .forEach(each -> each.place = "house");
          }
          case 7 -> world = World.restore(tables, world.save());
          default -> {
            world.signal("shout").raiseOn(actor);
            assertWithMessage("seed %s, turn %s", seed, turn)
                .that(Snippets.events(world))
                .isEqualTo(
                    actors.entrySet().stream()
                        .filter(each -> each.getValue() != where && each.getValue().hears(where))
                        .map(each -> "ACTION: " + each.getKey() + ": noticed")
                        .toList());
          }
        }
      }
    }
  }

  private static Place room(World world, String name) {
    Place room = world.createPlace(name);
    room.putIn(world.createPlace("house"));
    return room;
  }
}
