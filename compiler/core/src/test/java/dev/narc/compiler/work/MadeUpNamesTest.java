package dev.narc.compiler.work;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Place;
import dev.narc.runtime.Tag;
import dev.narc.runtime.World;
import dev.narc.runtime.core.table.Limits;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a game makes up as it goes, and what becomes of that. */
class MadeUpNamesTest {
  private static final String GRUDGES =
      """
      @actor mara
      @concept taunt
      I will be back. {@then me grudge after 1d}
      @on grudge
      me: Back.
      @on ask
      mara: Well? {@then me answer after 1s}
      @on answer
      me: Yes.
      """;

  @Test
  void theSignalsOfRemovedActorsLeaveRoomForThoseOfTheLiving() {
    World world = Work.crowd(GRUDGES, 0);
    for (int i = 0; i < Limits.SCRIPTS; i++) {
      Actor bandit = world.createActor("bandit-" + i);
      world.say(bandit, world.concept("taunt"));
      bandit.remove();
    }
    world.signal("ask").raiseOn(world.createActor("mara"));
    world.advance(10_000);
    assertThat(Snippets.events(world)).contains("LINE_STARTED: mara: Yes.");
  }

  @Test
  void aWorldDoesNotGrowWithTheActorsThatHaveComeAndGone() {
    World world = Work.crowd(GRUDGES, 0);
    comeAndGo(world, 0, 20_000);
    long before = heapInUse();
    int saveSize = world.save().length;
    comeAndGo(world, 20_000, 220_000);
    // Ten bytes for each would be too many.
    assertThat(heapInUse() - before).isLessThan(2_000_000);
    assertThat(world.save().length).isLessThan(saveSize + 16);
  }

  private static void comeAndGo(World world, int from, int to) {
    for (int i = from; i < to; i++) {
      Actor bandit = world.createActor("bandit-" + i);
      Place camp = world.createPlace("camp-" + i);
      bandit.putIn(camp);
      bandit.moveTo(i, i);
      bandit.tag("of-gang-" + i);
      bandit.tag(world.tagNamed("bounty-" + i), 86_400_000);
      world.player().tag("hunting-" + i);
      world.say(bandit, world.concept("taunt"), world.player());
      world.signal("ask").raiseOn(bandit, world.player());
      world.player().untag("hunting-" + i);
      bandit.remove();
      camp.remove();
      Work.play(world, 1);
    }
  }

  private static long heapInUse() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  @Test
  void aSaveStopsGrowingWithSignalsAndTagsThatTheTablesLack() {
    World world = Work.crowd(GRUDGES, 0);
    assertThat(makeUp(world, 0, Limits.UNKNOWN_NAMES)).isEmpty();
    int size = world.save().length;
    assertThat(makeUp(world, Limits.UNKNOWN_NAMES, Limits.UNKNOWN_NAMES + 1000))
        .containsAtLeast(
            "10000 signals that the tables lack are being counted, which is the limit, so no others are",
            "`player` has 10000 tags that the tables lack, which is the limit, so it was given no more");
    assertThat(world.save().length).isLessThan(size + 16);

    World patched =
        World.restore(
            Work.load("@signal killed-7\n@on hi\n#met-7 if times(killed-7) == 1\nme: Kept."),
            world.save());
    assertThat(Snippets.raise(patched, "hi")).contains("LINE_STARTED: player: Kept.");
  }

  /** Returns the problems that speak of a limit. */
  private static List<String> makeUp(World world, int from, int to) {
    List<String> problems = new ArrayList<>();
    for (int i = from; i < to; i++) {
      world.signal("killed-" + i).raiseOn(world.player());
      world.player().tag("met-" + i);
      problems.addAll(Snippets.problems(world));
    }
    problems.removeIf(problem -> !problem.contains("limit"));
    return problems;
  }

  @Test
  void aTagThatNothingReadsKeepsItsTimeWhenSomethingComesToReadIt() {
    World world =
        Work.crowd("@network trust\n@concept hi\n# if me.likes(me) > 0\nFond.\n#\nCool.", 0);
    Tag witty = world.tagNamed("Witty");
    world.player().tag(witty, 1000);
    world.advance(400);
    world.player().setOpinion(witty, 1);
    world.advance(599);
    assertThat(Snippets.say(world)).isEqualTo("Fond.");
    world.advance(1);
    assertThat(Snippets.say(world)).isEqualTo("Cool.");
    assertThat(world.player().has(witty)).isFalse();
  }

  @Test
  void switchingATagThatNothingReadsAllocatesNothing() {
    World world = Work.crowd(GRUDGES, 0);
    Tag sprinting = world.tagNamed("sprinting");
    Runnable frames =
        () -> {
          for (int i = 0; i < 1000; i++) {
            world.player().tag(sprinting, 100);
            world.player().untag(sprinting);
          }
        };
    assertThat(Snippets.allocatedBy(frames)).isEqualTo(0);
  }
}
