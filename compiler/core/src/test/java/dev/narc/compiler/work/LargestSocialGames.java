package dev.narc.compiler.work;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Place;
import dev.narc.runtime.World;
import dev.narc.runtime.core.table.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Plays a game that fills what triggers or ties may hold, saves it and restores it. It is a
 * program, so that it can be given a small heap.
 */
final class LargestSocialGames {
  private LargestSocialGames() {}

  /** Takes the name of a game. */
  public static void main(String[] arguments) {
    switch (arguments[0]) {
      case "oneCrowd" -> oneCrowd();
      case "changingCrowds" -> changingCrowds();
      default -> strangers();
    }
    System.out.println("done");
  }

  /** What the limit holds back fires after a later exchange, and nothing fires twice. */
  private static void oneCrowd() {
    World world = SocialWorkTest.inInn(SocialWorkTest.TRIGGER_OF_THREE, 256);
    assertThat(Work.play(world, 1400).get(0))
        .containsMatch("the trigger at .*:10 went past the limit of work");
    world = World.restore(Work.load(SocialWorkTest.TRIGGER_OF_THREE), world.save());
    world.advance(40_000);
    for (Actor actor : SocialWorkTest.actors(world, 256)) {
      assertThat(actor.getNumber(world.variable("actor.n"))).isEqualTo(256 * 255);
    }
    assertThat(world.save().length).isLessThan(2_000_000);
  }

  /** Crowds that are drawn from a city leave the bits of what was true far apart. */
  private static void changingCrowds() {
    List<String> problems = visitCrowds(SocialWorkTest.TRIGGER_OF_THREE, 20_000, 20);
    assertThat(problems)
        .contains("triggers went past the limit of memory, and forgot those who are not there");
  }

  /** Each crowd of strangers gives 65,000 more pairs their goals. */
  private static void strangers() {
    List<String> problems = visitCrowds("@use social\n@set crowd = 256\n", 16, 10);
    assertThat(problems.get(0)).contains("at the limit of " + Limits.PAIRS + " pairs");
  }

  /** Returns the problems that were reported. */
  private static List<String> visitCrowds(String source, int millis, int visits) {
    List<String> problems = new ArrayList<>();
    byte[] save = saveAfterVisits(source, millis, visits, problems);
    assertThat(World.restore(Work.load(source), save).now())
        .isEqualTo(visits * (millis + 200 * 16L));
    return problems;
  }

  private static byte[] saveAfterVisits(
      String source, int millis, int visits, List<String> problems) {
    World world = SocialWorkTest.inInn(source, 0);
    List<Actor> city = new ArrayList<>(SocialWorkTest.actors(world, 3000));
    Random random = new Random(1);
    for (int visit = 0; visit < visits; visit++) {
      Place room = world.createPlace("room" + visit);
      Collections.shuffle(city, random);
      city.subList(0, 256).forEach(actor -> actor.putIn(room));
      world.player().putIn(room);
      world.advance(millis);
      problems.addAll(Work.play(world, 200));
    }
    return world.save();
  }
}
