package dev.narc.compiler.api;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.compiler.Snippets.allocatedBy;
import static dev.narc.compiler.Snippets.events;
import static dev.narc.compiler.Snippets.load;
import static dev.narc.compiler.Snippets.problems;
import static dev.narc.compiler.Snippets.world;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Point;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Heights, the positions of slots, and the game's answers about hearing and reach. */
class SpaceTest {
  private static final String WELL =
      "@set scene-lines = 1..5\n@point well\n@slot rim: cook [count 2]\n@scenes well\n#\nrim: Hi.\n";

  private final World world = world(WELL);

  @Test
  void anOrderHasTheHeightOfItsSeatAlsoWhenToldAgain() {
    world.createPoint("high", "well", 0, 0, 7).placeSlot("RIM", 1, 2, 0);
    world.createPoint("flat", "well", 100, 0);
    cook("ada", 5);
    cook("bo", 105);
    for (World each : List.of(World.restore(load(WELL), world.save()), world)) {
      Event high = each.poll();
      Event flat = each.poll();
      assertThat(List.of(high.x(), high.hasHeight(), high.height()))
          .isEqualTo(List.of(2.0, true, 7.0));
      assertThat(List.of(flat.x(), flat.hasHeight(), flat.height()))
          .isEqualTo(List.of(100.0, false, 0.0));
    }
    assertThat(World.restore(load(WELL), world.save()).poll().height()).isEqualTo(7.0);
  }

  @Test
  void whatIsMalformedIsRefusedAndChangesNothing() {
    Point point = world.createPoint("p", "well", 0, 0);
    byte[] before = world.save();
    List<Runnable> calls =
        List.of(
            () -> world.player().moveTo(0, 0, Double.NaN),
            () -> world.createPoint("p", "well", 0, 0, Double.POSITIVE_INFINITY),
            () -> world.createRouteWithHeights("r", 0, 0, 1, 1),
            () -> world.createRouteWithHeights("r", 0, 0, Double.NaN),
            () -> point.placeSlot("rim", -1, 0, 0),
            () -> point.placeSlot("rim", 0, 0, 0, Double.NaN));
    calls.forEach(call -> assertThrows(IllegalArgumentException.class, call::run));
    point.placeSlot("rim", 2, 1, 1);
    assertThat(problems(world)).containsExactly("the point `well` has no slot `rim` with a seat 2");
    World untouched = World.restore(load(WELL), before);
    assertThat(events(untouched)).isEmpty();
    assertThat(world.save()).isEqualTo(untouched.save());
  }

  @Test
  void aSeatKeepsItsPositionThroughAnEditThatLacksIt() {
    world.createPoint("p", "well", 0, 0).placeSlot("rim", 1, 3, 0);
    world.reload(load(WELL.replace(" [count 2]", "")));
    world.reload(load(WELL));
    cook("ada", 9);
    assertThat(world.poll().x()).isEqualTo(3.0);
  }

  @Test
  void anActorLeavesOutTheWaypointsThatItCannotReach() {
    world.createRoute("hall", 0, 0, 5, 0, 10, 0, 15, 0);
    world.setCanReach((actor, to) -> to.x() < 7);
    Actor ada = cook("ada", 0);
    List<Double> sentTo = new ArrayList<>();
    for (int step = 0; step < 6; step++) {
      if (step == 3) {
        world.setCanReach(null);
      }
      world.advance(1000);
      sentTo.add(world.poll().x());
      ada.moveTo(sentTo.get(step), 0);
    }
    assertThat(sentTo).containsExactly(5.0, 0.0, 5.0, 10.0, 15.0, 10.0).inOrder();
  }

  @Test
  void aFrameInWhichNobodyGoesAnywhereAsksAndAllocatesNothing() {
    int[] asked = new int[1];
    world.setCanHear((listener, speaker) -> ++asked[0] < 0);
    world.setCanReach((actor, to) -> ++asked[0] < 0);
    world.createPoint("p", "well", 0, 0);
    Actor seated = cook("ada", 0);
    Actor shutOut = cook("bo", 5);
    world.player().moveTo(1, 0, 3);
    assertThat(events(world)).containsExactly("ANIMATE: ada: p.rim");
    int before = asked[0];
    Runnable frame =
        () -> {
          seated.moveTo(0, 0);
          shutOut.moveTo(5, 0);
          world.player().moveTo(1, 0, 3);
          world.advance(16);
        };
    assertThat(allocatedBy(frame)).isEqualTo(0);
    assertThat(asked[0]).isEqualTo(before);

    Runnable step =
        () -> {
          shutOut.moveTo(5 + world.now() * 1e-4, 0);
          world.player().moveTo(1, world.now() * 1e-4, 3);
          world.advance(16);
        };
    assertThat(allocatedBy(step)).isEqualTo(0);
    assertThat(asked[0]).isGreaterThan(before);
  }

  @Test
  void anAnswerThatChangesTheWorldThrowsAndCountsAsYes() {
    world.createPoint("p", "well", 0, 0);
    cook("ada", 5);
    world.setCanReach(
        (actor, to) -> {
          actor.moveTo(to.x(), to.y());
          return false;
        });
    assertThrows(IllegalStateException.class, () -> world.advance(1));
    assertThat(events(world)).containsExactly("GO_TO: ada: p.rim");
  }

  @Test
  void answersOutlastAReloadButAreNotSaved() {
    world.createPoint("p", "well", 0, 0);
    cook("ada", 5);
    world.setCanReach((actor, to) -> false);
    assertThat(events(world)).isEmpty();
    world.reload(load(WELL + "#\nrim: Ho.\n"));
    assertThat(events(world)).isEmpty();
    assertThat(events(World.restore(load(WELL), world.save())))
        .containsExactly("GO_TO: ada: p.rim");
  }

  private Actor cook(String name, double x) {
    Actor cook = world.createActor(name);
    cook.tag("cook");
    cook.moveTo(x, 0);
    return cook;
  }
}
