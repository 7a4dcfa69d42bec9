package dev.narc.compiler.scenes;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.compiler.Snippets.events;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Tables;
import dev.narc.runtime.Variable;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Counts the work of points at which nothing fits. Five roles can be cast in 95,040 ways. */
class CastingWorkTest {
  private static final String FAIR =
      """
      @tag cook, bard, muddy
      @var world.clock = 0
      @var world.goal = 0
      @var actor.rank = 0
      @var actor.height = 0
      @var actor.friend = player
      @query sees(one: actor, other: actor): bool
      @network trust
      @point fair
      @slot q: cook [count 12]
      @concept song
      #bard
      La.
      @scenes fair
      """;
  private static final String LINES = "a: One.\nb: Two.\nc: Three.\nd: Four.\ne: Five.\n";
  private static final String RANKS = "a.rank + b.rank + c.rank + d.rank + e.rank";
  private static final String HEIGHTS = RANKS.replace("rank", "height");

  /** No bound and no likeness rules a cast out here, since the heights all differ. */
  private static final String HARDEST = "# if (" + HEIGHTS + ") % 100 == 99";

  private final List<Actor> cooks = new ArrayList<>();
  private World world;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "#e.bard | 50",
        "# if " + RANKS + " > 10 | 150",
        "# if d.rank > e.rank | 200",
        "# if a.height + b.height + c.height + d.height + e.height > 60 | 150",
        "# if (" + RANKS + ") % 2 == 1 | 500",
        "# if a.trust(b) + b.trust(c) + c.trust(d) + d.trust(e) > 0 | 700",
        "# if a.friend.rank + c.rank + e.rank >= 0 | 150",
        "# if c.height < d.height and d.height < e.height and e.height < c.height | 2000",
        "# if sees(d, e) | 10000",
      })
  void theFirstCastingTriesFewOfTheOrders(String header, long most) {
    fair(scene(header), 1);
    assertThat(workOfFirstCasting()).isAtMost(most);
  }

  @Test
  void twoRolesThatOnlyOneOccupantCanPlayFailAtOnce() {
    fair(scene("#d.bard_e.bard"), 1);
    cooks.get(11).tag("bard");
    assertThat(workOfFirstCasting()).isAtMost(100);
  }

  @Test
  void occupantsWhoAreAlikeAreTriedOnce() {
    fair(scene("# if " + RANKS + " > 10"), 1);
    cooks.get(11).set(world.variable("actor.rank"), 9);
    assertThat(workOfFirstCasting()).isAtMost(500);
  }

  @Test
  void aLastLineWithNothingToSayIsTriedOnlyForThoseItConcerns() {
    fair(scene("#").replace("Five.", "{#song}"), 1);
    assertThat(workOfFirstCasting()).isAtMost(30_000);
  }

  @Test
  void theLastOfAllOrdersIsFoundWithoutTheOthers() {
    fair(
        scene(
            "# if a.height > b.height and b.height > c.height and c.height > d.height"
                + " and d.height > e.height and e.height > 7"),
        1);
    long before = work();
    world.player().moveTo(0, 0);
    assertThat(events(world)).containsExactly("LINE_STARTED: cook11: One.");
    assertThat(work() - before).isAtMost(15_000);
  }

  @Test
  void theHardestCastingIsBoundedAndIsNotRepeatedForTheSameValues() {
    fair(scene(HARDEST), 1);
    // Each whole or partial cast is looked at once, with the seven values that the term reads.
    assertThat(workOfFirstCasting()).isAtMost(108_500 * 8);
    Variable height = world.variable("actor.height");
    assertThat(workOfFrames(frame -> cooks.get(0).set(height, 1))).isAtMost(100);
  }

  @ParameterizedTest
  @ValueSource(strings = {"#e.bard", "# if " + RANKS + " > 10"})
  void whatNoSceneReadsCostsNothingHoweverManyScenesThereAre(String header) {
    fair(scenes(header, 200), 5);
    workOfFirstCasting();
    Variable clock = world.variable("world.clock");
    Actor stranger = world.createActor("stranger");
    IntConsumer changes =
        frame -> {
          world.set(clock, frame);
          stranger.tag(world.tagNamed("muddy"), 1);
          world.signal("start").raiseOn(stranger);
        };
    assertThat(workOfFrames(changes)).isAtMost(50);
  }

  @Test
  void aWriteDoesNotBearOnScenesThatWaitForAnEvent() {
    fair(scenes("# if times(song) > 0", 200), 1);
    workOfFirstCasting();
    Variable clock = world.variable("world.clock");
    assertThat(workOfFrames(frame -> world.set(clock, frame))).isAtMost(10);
    world.player().tag("bard");
    world.say(world.player(), world.concept("song"));
    assertThat(events(world)).hasSize(1);
  }

  @Test
  void aWriteHasOnlyTheScenesThatReadItTriedAgain() {
    fair(scenes("# if " + RANKS + " > 10", 200) + scene("# if " + RANKS + " > world.goal"), 1);
    workOfFirstCasting();
    Variable goal = world.variable("world.goal");
    assertThat(workOfFrames(frame -> world.set(goal, frame))).isAtMost(400);
    world.set(goal, -1);
    assertThat(events(world)).containsExactly("LINE_STARTED: cook0: One.");
  }

  @Test
  void castingAgainAllocatesNothing() {
    fair(scene("# if " + HEIGHTS + " > world.goal") + scene("#").replace("Five.", "{#song}"), 1);
    Variable goal = world.variable("world.goal");
    Runnable frames =
        () -> {
          for (int frame = 0; frame < 20; frame++) {
            world.set(goal, 50 + frame);
            world.player().moveTo(frame % 5 == 0 ? 500 : 0, 0);
            world.advance(16);
            world.poll();
          }
        };
    assertThat(Snippets.allocatedBy(frames)).isEqualTo(0);
  }

  private static String scene(String header) {
    return header + " [cast a b c d e]\n" + LINES;
  }

  private static String scenes(String header, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> scene(header).replace("One", "Take " + i))
        .collect(Collectors.joining());
  }

  /** Fills points that are all near each other. The cooks of one have the heights 1 to 12. */
  private void fair(String scenes, int points) {
    byte[] tables = Snippets.withoutErrors(FAIR + scenes).tables(false).orElseThrow();
    world = World.create(Tables.load(tables), 0);
    world.answer("sees", question -> question.reply(false));
    for (int i = 0; i < 12 * points; i++) {
      int point = i / 12;
      world.createPoint("p" + point, "fair", point, 0);
      Actor cook = world.createActor("cook" + i);
      cook.tag("cook");
      cook.set(world.variable("actor.friend"), (Actor) null);
      cook.set(world.variable("actor.height"), 1 + i % 12);
      cook.moveTo(point, 0);
      cooks.add(cook);
    }
    events(world);
  }

  private long workOfFirstCasting() {
    long before = work();
    world.player().moveTo(0, 0);
    assertThat(events(world)).isEmpty();
    return work() - before;
  }

  /** Returns the most work that any of some frames does, in none of which a scene may start. */
  private long workOfFrames(IntConsumer changes) {
    long most = 0;
    for (int frame = 0; frame < 20; frame++) {
      long before = work();
      changes.accept(frame);
      world.advance(16);
      assertThat(events(world)).isEmpty();
      most = Math.max(most, work() - before);
    }
    return most;
  }

  private long work() {
    return new Inspector(world).work();
  }
}
