package dev.narc.compiler.scripts;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Point;
import dev.narc.runtime.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * The part of {@link RandomGame} that makes and removes points. It checks the slots as far as
 * events show them.
 */
final class RandomPoints {
  private static final List<String> NAMES = List.of("p0", "p1", "p2");

  /** Each actor's last order, unless that was to stop. */
  private final Map<String, Event> orders = new TreeMap<>();

  private final Map<String, String> kinds = new HashMap<>();
  private final Map<Double, Long> sceneStarts = new HashMap<>();
  private final Random random;
  private boolean tooSoon;

  RandomPoints(Random random) {
    this.random = random;
  }

  void move(World world, Actor actor) {
    String name = NAMES.get(random.nextInt(NAMES.size()));
    switch (random.nextInt(16)) {
      case 0, 1, 2 ->
          place(world, name, kinds.getOrDefault(name, random.nextBoolean() ? "stall" : "well"));
      case 3 -> {
        place(world, name, random.nextBoolean() ? "stall" : "well").remove();
        kinds.remove(name);
      }
      case 4 -> place(world, name, "stall").assign(actor, "seller");
      case 5 -> world.createRoute("r" + random.nextInt(2), 0, 3, random.nextInt(40), 3);
      case 6 -> world.createRoute("r" + random.nextInt(2), 5, 5).remove();
      case 7 -> actor.setBusy(random.nextInt(3) == 0);
      case 8 -> actor.untag(random.nextBoolean() ? "cook" : "groom");
      case 9 -> world.player().moveTo(random.nextInt(3) == 0 ? 500 : 6, 0);
      default -> {
        actor.tag(random.nextBoolean() ? "cook" : "groom");
        actor.moveTo(6 * random.nextInt(2), 0);
      }
    }
  }

  private Point place(World world, String name, String kind) {
    kinds.put(name, kind);
    return world.createPoint(name, kind, name.equals("p0") ? 0 : 6, 0);
  }

  /** Takes everyone to where it was sent. */
  void walk(World world) {
    List.copyOf(orders.values())
        .forEach(order -> world.createActor(order.actor().name()).moveTo(order.x(), order.y()));
  }

  void forget(String actor) {
    orders.remove(actor);
  }

  void track(Event event) {
    switch (event.kind()) {
      case GO_TO, ANIMATE -> orders.put(event.actor().name(), event);
      case STOP -> orders.remove(event.actor().name());
      case ACTION -> {
        if (event.action().equals("began")) {
          Long last = sceneStarts.put(event.number(0), event.time());
          tooSoon |= last != null && event.time() - last < 1000 * event.number(1);
        }
      }
      default -> {}
    }
  }

  /** Checks the slots, once every event has been read. An order is one slot, so nobody has two. */
  void check(World world) {
    assertWithMessage("a scene started during its cooldown").that(tooSoon).isFalse();
    Map<String, Integer> holders = new HashMap<>();
    for (Event order : orders.values()) {
      if (!order.point().isEmpty()) {
        Actor actor = world.createActor(order.actor().name());
        String slot = kinds.get(order.point()) + "." + order.slot();
        assertThat(ScriptProjectGenerator.SLOTS).containsKey(slot);
        assertWithMessage("%s", order)
            .that(
                ScriptProjectGenerator.SLOTS.get(slot).tags().stream()
                    .anyMatch(tag -> actor.has(world.tagNamed(tag))))
            .isTrue();
        assertWithMessage("%s", order)
            .that(holders.merge(order.point() + "." + order.slot(), 1, Integer::sum))
            .isAtMost(ScriptProjectGenerator.SLOTS.get(slot).count());
      }
    }
  }
}
