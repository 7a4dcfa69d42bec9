package dev.narc.compiler.api;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.compiler.Snippets.events;
import static dev.narc.compiler.Snippets.load;
import static dev.narc.compiler.Snippets.problems;
import static dev.narc.compiler.Snippets.world;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Point;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PointTest {
  private static final String WELL =
      "@set scene-lines = 1..5\n@point well\n@slot rim: cook [count 2, animation lean]\n";
  private static final String CHAT = WELL + "@scenes well\n# [cast a b]\na: One.\nb: Two.\n";

  @Test
  void anActorIsSentAnimatedSentBackAndStopped() {
    World world = world(WELL);
    world.createPoint("Well-1", "WELL", 3, 4);
    Actor bess = cook(world, "bess", 0);
    Event go = world.poll();
    assertThat(List.of(go.kind(), go.x(), go.y(), go.point(), go.slot()))
        .containsExactly(Event.Kind.GO_TO, 3.0, 4.0, "well-1", "rim")
        .inOrder();
    bess.moveTo(3, 3.4);
    assertThat(events(world)).isEmpty();
    bess.moveTo(3, 3.5);
    assertThat(world.poll().animation()).isEqualTo("lean");
    bess.moveTo(3, 3);
    assertThat(events(world)).isEmpty();
    bess.moveTo(3, 2.9);
    assertThat(events(world)).containsExactly("GO_TO: bess: well-1.rim");
    bess.setBusy(true);
    assertThat(events(world)).containsExactly("STOP: bess");
  }

  @Test
  void aPositionThatIsNotFiniteIsRefusedAndChangesNothing() {
    World world = world(WELL);
    byte[] before = world.save();
    for (double bad : List.of(Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY)) {
      assertThrows(IllegalArgumentException.class, () -> world.player().moveTo(0, bad));
      assertThrows(IllegalArgumentException.class, () -> world.createPoint("p", "well", bad, 0));
      assertThrows(IllegalArgumentException.class, () -> world.createRoute("r", 0, 0, 1, bad));
    }
    assertThrows(IllegalArgumentException.class, () -> world.createRoute("r", 0, 0, 1));
    assertThat(world.save()).isEqualTo(before);
  }

  @Test
  void theEndsOfTheEarthAreNoTrouble() {
    World world = world("@set reach = 1" + "0".repeat(300) + "\n" + WELL);
    world.createPoint("near", "well", 0, 0);
    world.createPoint("far", "well", -Double.MAX_VALUE, Double.MAX_VALUE);
    world.createRoute("road", -Double.MAX_VALUE, 0, Double.MAX_VALUE, 0);
    world.player().moveTo(Double.MAX_VALUE, 0);
    cook(world, "bess", 1e100);
    assertThat(events(world)).containsExactly("GO_TO: bess: near.rim");
  }

  @Test
  void whatTheTablesLackIsAProblemUntilAReloadBringsIt() {
    World world = world("Hello.");
    Point point = world.createPoint("p", "well", 0, 0);
    point.assign(cook(world, "bess", 0), "rim");
    assertThat(problems(world))
        .containsExactly(
            "there is no point called `well`",
            "the point `well` has no permanent slot called `rim`");
    world.reload(load(WELL));
    assertThat(events(world)).containsExactly("ANIMATE: bess: p.rim");
    point.remove();
    assertThrows(IllegalStateException.class, point::remove);
  }

  @Test
  void removingAnActorOrThePointEndsTheScene() {
    World world = chatting();
    world.createActor("bo").remove();
    assertThat(events(world)).containsExactly("LINE_CUT: al: One.");
    world = chatting();
    world.createPoint("p", "well", 0, 0).remove();
    assertThat(events(world))
        .containsExactly("LINE_CUT: al: One.", "STOP: al", "STOP: bo")
        .inOrder();
  }

  @Test
  void aRestoredWorldTellsOfItsWalksAndAnimationsAndPlaysOn() {
    World world = World.restore(load(CHAT), chatting().save());
    world.createPoint("p", "well", 0, 0);
    assertThat(events(world))
        .containsExactly("ANIMATE: al: p.rim", "ANIMATE: bo: p.rim", "LINE_STARTED: al: One.")
        .inOrder();
    world.advance(1200);
    assertThat(events(world)).contains("LINE_STARTED: bo: Two.");
  }

  @Test
  void anEditThatTakesASeatEndsItsSceneButNotItsCooldown() {
    World world = chatting();
    world.reload(
        load(CHAT.replace("count 2, animation lean]", "animation sit]\n@slot shade: groom")));
    assertThat(events(world))
        .containsExactly("LINE_CUT: al: One.", "ANIMATE: al: p.rim", "STOP: bo");
    world.reload(load(CHAT.replace("One.", "Reworded.")));
    world.player().moveTo(99, 0);
    world.advance(60_000);
    world.player().moveTo(0, 0);
    assertThat(events(world)).containsExactly("ANIMATE: al: p.rim", "ANIMATE: bo: p.rim");
  }

  @Test
  void theGridFindsWhatAScanOfEveryPointDoes() {
    Random random = new Random(1);
    World world = world(WELL.replace("count 2, ", ""));
    List<double[]> free = new ArrayList<>();
    for (int i = 0; i < 600; i++) {
      free.add(new double[] {random.nextInt(601) - 300, random.nextInt(601) - 300, i});
      world.createPoint("p" + i, "well", free.get(i)[0], free.get(i)[1]);
    }
    for (int i = 0; i < 900; i++) {
      double x = random.nextInt(601) - 300;
      double y = random.nextInt(601) - 300;
      cook(world, "a" + i, 0).moveTo(x, y);
      Comparator<double[]> byDistance =
          Comparator.comparingDouble(at -> (at[0] - x) * (at[0] - x) + (at[1] - y) * (at[1] - y));
      double[] nearest =
          free.stream()
              .filter(at -> Math.hypot(at[0] - x, at[1] - y) <= 20)
              .min(byDistance)
              .orElse(null);
      Event event = world.poll();
      assertThat(event == null ? null : event.point())
          .isEqualTo(nearest == null ? null : "p" + (int) nearest[2]);
      free.remove(nearest);
    }
    assertThat(free.size()).isLessThan(300);
  }

  @Test
  void aStrollerTakesASeatOnTheFirstStepWithinReachOfIt() {
    for (int freedAt = -70; freedAt < -20; freedAt++) {
      World world = world(WELL);
      Actor bess = cook(world, "bess", -80);
      for (int x = -80; x <= -20; x++) {
        if (x == freedAt) {
          world.createPoint("p", "well", 0, 0);
        }
        bess.moveTo(x, 0);
        assertThat(events(world)).hasSize(x == -20 ? 1 : 0);
      }
    }
  }

  @Test
  void actorsWhoSetOutTogetherSearchForSeatsInDifferentFrames() {
    World world = world(WELL);
    List<Actor> crowd = IntStream.range(0, 1000).mapToObj(i -> cook(world, "a" + i, 0)).toList();
    events(world);
    Inspector inspector = new Inspector(world);
    long most = 0;
    for (int step = 1; step <= 200; step++) {
      long before = inspector.work();
      for (Actor actor : crowd) {
        actor.moveTo(step / 10.0, 0);
      }
      events(world);
      most = Math.max(most, inspector.work() - before);
    }
    assertThat(most).isGreaterThan(0);
    assertThat(most).isLessThan(crowd.size() / 10);
  }

  @Test
  void aFreedSeatGoesToTheNearestWhoeverMovedLast() {
    World world = world(WELL.replace("count 2, ", ""));
    world.createPoint("p", "well", 0.3 - 0.1 - 0.2, 0);
    Actor sitter = cook(world, "sitter", 0);
    events(world);
    Actor far = cook(world, "far", 19);
    Actor near = cook(world, "near", 1);
    events(world);
    far.moveTo(20, 0);
    sitter.moveTo(99, 0);
    assertThat(events(world)).containsExactly("STOP: sitter", "GO_TO: near: p.rim");
    near.remove();
    assertThat(events(world)).containsExactly("GO_TO: far: p.rim");
  }

  @Test
  void anEngineThatTeleportsGetsOneWaypointAnInstant() {
    World world = world(WELL);
    world.createRoute("road", 0, 5, 30, 5);
    world.createRoute("far", 5000, 0);
    Actor bess = cook(world, "bess", 0);
    for (double x : List.of(0.0, 30.0, 0.0)) {
      assertThat(world.poll().x()).isEqualTo(x);
      bess.moveTo(x, 5);
      assertThat(world.poll()).isNull();
      world.advance(1);
    }
    events(world);
    bess.moveTo(4990, 0);
    assertThat(world.poll().x()).isEqualTo(5000);
  }

  @Test
  void aSmallerCountKeepsWhoeverStillFits() {
    String source = WELL.replace("count 2", "permanent, count 2");
    World world = world(source);
    Point point = world.createPoint("p", "well", 0, 0);
    point.assign(cook(world, "al", 0), "rim");
    point.assign(cook(world, "bo", 0), "rim");
    world.createActor("al").remove();
    events(world);
    world.reload(load(source.replace("count 2", "count 1")));
    assertThat(events(world)).isEmpty();
  }

  /** Scenes of different specificity tie, and so does the one that played last. */
  @Test
  void tiesAreUniform() {
    int scenes = 6;
    int draws = 6000;
    StringBuilder source = new StringBuilder(WELL + "@scenes well [cooldown 0]\n");
    IntStream.range(0, scenes)
        .forEach(i -> source.append("#" + "?cook_".repeat(i) + "\nrim: " + i + " {@lasts 0}\n"));
    World world = world(source.toString());
    world.createPoint("p", "well", 0, 0);
    cook(world, "al", 0);
    Map<String, Integer> pairs = new TreeMap<>();
    String last = "";
    for (int draw = 0; draw <= draws; draw++) {
      world.player().moveTo(99, 0);
      events(world);
      world.player().moveTo(0, 0);
      String scene = world.poll().line().text();
      pairs.merge(last + scene, last.isEmpty() ? 0 : 1, Integer::sum);
      last = scene;
    }
    pairs.values().remove(0);
    double expected = (double) draws / (scenes * scenes);
    assertThat(pairs).hasSize(scenes * scenes);
    // Successive pairs test the counts and their independence. This is p = 0.001 at 35 degrees.
    assertThat(
            pairs.values().stream()
                .mapToDouble(seen -> Math.pow(seen - expected, 2) / expected)
                .sum())
        .isLessThan(66.6);
  }

  @Test
  void scenesThatTakeNoTimeAreStoppedAtTheLimit() {
    World world =
        world(
            "@var world.n = 0\n@set scene-lines = 0..5\n@point well [again 0]\n@slot rim: cook\n@scenes well [cooldown 0]\n~ set world.n += 1");
    world.createPoint("p", "well", 0, 0);
    cook(world, "al", 0);
    world.player().moveTo(0, 0);
    assertThat(events(world).get(0)).contains("limit of 100000");
  }

  @Test
  void walkingAllocatesNothingWhileNothingStarts() {
    World world =
        world(
            WELL + "@slot own: nobody-has-this\n@scenes well\n#a.shy if now > 0 [cast a]\na: Oh.");
    world.createPoint("p", "well", 0, 0);
    world.createRoute("road", 500, 0, 600, 0);
    cook(world, "al", 0);
    Actor stroller = world.createActor("stroller");
    Runnable frames =
        () -> {
          for (int i = 0; i < 2000; i++) {
            stroller.moveTo(i % 200 - 100, 0);
            world.player().moveTo(i % 7, 0);
            world.advance(16);
            world.poll();
          }
        };
    assertThat(Snippets.allocatedBy(frames)).isEqualTo(0);
  }

  /** Returns a world in which al has started the first line of a scene with bo. */
  private static World chatting() {
    World world = world(CHAT);
    world.createPoint("p", "well", 0, 0);
    cook(world, "al", 0);
    cook(world, "bo", 0);
    world.player().moveTo(0, 0);
    assertThat(events(world)).contains("LINE_STARTED: al: One.");
    return world;
  }

  private static Actor cook(World world, String name, double x) {
    Actor actor = world.createActor(name);
    actor.tag("cook");
    actor.moveTo(x, 0);
    return actor;
  }
}
