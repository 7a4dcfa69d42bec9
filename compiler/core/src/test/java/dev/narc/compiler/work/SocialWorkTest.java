package dev.narc.compiler.work;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.Range;
import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Place;
import dev.narc.runtime.Relation;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.core.table.Limits;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bounds the work of rounds and of triggers, and holds them to their limits. */
class SocialWorkTest {
  /** After the first exchange, this fires for every three actors. */
  static final String TRIGGER_OF_THREE =
      """
      @relation cross
      @set crowd = 256
      @var actor.n = 0
      @exchange chat
      @want
      + 1
      #
      me: Hello.
      @trigger [about them]
      # if not me.cross(them) and not you.cross(them)
      ~ set me.n += 1
      """;

  private static final int FRAMES_IN_A_SECOND = 63;

  @Test
  void noFrameOfTheLibraryLooksAtEveryThreeActors() {
    World world = withTemperaments(inInn("@use social\n", 32), 32);
    long most = 0;
    for (int frame = 0; frame < 600 * FRAMES_IN_A_SECOND; frame++) {
      most = Math.max(most, Work.of(world, () -> assertThat(Work.play(world, 1)).isEmpty()));
    }
    assertThat(most).isIn(Range.open(32L * 32, 32L * 32 * 32 * 2 / 3));
  }

  @Test
  void theLibraryStaysWithinHalfTheLimitWithTheLargestCrowdOfOldFriends() {
    World world = withTemperaments(inInn("@use social\n@set crowd = 256\n", 256), 256);
    Random random = new Random(1);
    for (Actor me : actors(world, 256)) {
      for (Actor you : actors(world, 256)) {
        me.tag(world.relation("knows"), you);
        me.set(world.network("friendship"), you, random.nextInt(13) - 6);
      }
    }
    assertThat(Work.of(world, () -> world.advance(20_000))).isLessThan(Limits.SOCIAL_WORK / 2);
    assertThat(Snippets.events(world).get(0)).startsWith("LINE_STARTED");
  }

  @Test
  void aNewcomerIsWeighedOnlyWithThoseWhoAreThere() {
    World world = inInn("@use social\n@set crowd = 256\n", 200);
    world.advance(0);
    world.createActor("late").putIn(world.createPlace("inn"));
    assertThat(Work.of(world, () -> world.advance(0))).isLessThan(200 * 200);
    assertThat(
            world
                .createActor("a0")
                .getNumber(world.network("friendship.goal"), world.createActor("late")))
        .isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"# if me.n > 0", "# if them.n > 0", "# [chance 1%]"})
  void volitionsThatNoBranchFitsAreNotTriedOneByOne(String header) {
    World world = inInn("@var actor.n = 0\n@set crowd = 64\n" + gossip("x", header), 64);
    assertThat(Work.of(world, () -> world.advance(20_000))).isLessThan(2 * 64 * 64 * 64);
    assertThat(Work.play(world, 1)).isEmpty();
  }

  @Test
  void aRoundStopsAtTheLimitAndNamesTheExchange() {
    String exchanges =
        IntStream.range(0, 20).mapToObj(i -> gossip("x" + i, "#")).collect(Collectors.joining());
    World world = inInn("@set crowd = 256\n" + exchanges, 256);
    assertThat(Work.of(world, () -> world.advance(20_000)))
        .isLessThan(Limits.SOCIAL_WORK * 11L / 10);
    List<String> events = Snippets.events(world);
    assertThat(events.get(0))
        .containsMatch("a round went past the limit of work while weighing `x\\d+`");
    assertThat(events.get(1)).startsWith("LINE_STARTED");
  }

  @Test
  void volitionsThatFailOnlyWhenTriedCountAgainstTheLimit() {
    World world = inInn("@set crowd = 256\n" + gossip("x", "#accepted"), 256);
    assertThat(Work.of(world, () -> world.advance(20_000)))
        .isLessThan(Limits.SOCIAL_WORK * 11L / 10);
    assertThat(Work.play(world, 1).get(0)).contains("`x`");
  }

  @Test
  void roundsThatComeTooFastArePutOffAlsoInARestoredWorld() {
    String source =
        "@set crowd = 64\n@set social-pace = 1ms\n@var actor.n = 0\n"
            + gossip("x", "# if me.n > 0");
    Tables tables = Work.load(source);
    World world = inInn(source, 64);
    world.advance(20);
    World restored = World.restore(tables, world.save());

    long work = Work.of(world, () -> world.advance(1000));
    restored.advance(1000);

    assertThat(work).isLessThan(Limits.SOCIAL_WORK / 2 + 1000L * Limits.WORK_PER_MILLI);
    assertThat(Work.play(world, 1).get(0)).contains("a round was put off");
    Work.play(restored, 1);
    assertThat(restored.save()).isEqualTo(world.save());
  }

  @Test
  void exchangesThatTakeNoTimeCountAsSignalsDo() {
    World world =
        inInn(
            """
            @set crowd = 256
            @set social-pace = 1ms
            @var actor.n = 0
            @exchange nod
            @want
            + 1
            #
            ~ set me.n += 1
            """,
            10_000);
    assertThat(Work.of(world, () -> world.advance(16)))
        .isLessThan(2L * Limits.WORK + Limits.SOCIAL_WORK);
    assertThat(Work.play(world, 1).get(0)).contains("`witnessed` went past the limit of work");
  }

  @Test
  void aTriggerOfThreeAmongAHundredFiresForAllAndIsRememberedInBits() {
    World world = inInn(TRIGGER_OF_THREE, 100);
    assertThat(Work.play(world, 22 * FRAMES_IN_A_SECOND)).isEmpty();
    for (Actor actor : actors(world, 100)) {
      assertThat(actor.getNumber(world.variable("actor.n"))).isEqualTo(100 * 99);
    }
    assertThat(world.save().length).isLessThan(200_000);

    long laterCheck = Work.of(world, () -> Work.play(world, 2 * FRAMES_IN_A_SECOND));
    assertThat(laterCheck).isIn(Range.open(100L * 100, 100L * 100 * 100));
  }

  @Test
  void aFiringAllocatesNothingOfItsOwn() {
    Tables tables = Work.load(TRIGGER_OF_THREE);
    long bytes = Snippets.allocatedBy(() -> fill(World.create(tables, 0), 64).advance(22_000));
    assertThat(bytes).isLessThan(16 * 64 * 64 * 64);
  }

  @Test
  void aTriggerThatNeedsARareFactOfThePairNeverLooksAtThirdParties() {
    World world = inInn(TRIGGER_OF_THREE.replace("not me.cross(them)", "me.cross(you)"), 256);
    world.advance(20_000);
    assertThat(Work.of(world, () -> world.advance(2000))).isIn(Range.open(256L, 256L * 256));
  }

  @Test
  void removingAnActorLooksOnlyAtItsOwnTies() {
    assertThat(workOfRemovalInARingOf(5000)).isEqualTo(workOfRemovalInARingOf(50));
  }

  private static long workOfRemovalInARingOf(int size) {
    World world = Work.crowd("@relation owes [lasts 1h]\n", size);
    List<Actor> actors = actors(world, size);
    for (int i = 0; i < 10 * size; i++) {
      actors.get(i / 10).tag(world.relation("owes"), actors.get((i / 10 + 1 + i % 10) % size));
    }
    long work = Work.of(world, actors.get(0)::remove);
    assertThat(work).isAtLeast(20);
    return work;
  }

  @Test
  void aPairPastTheLimitGetsNoTieUntilAnotherIsLetGo() {
    // So many relations leave room for 8,000 pairs.
    String relations =
        IntStream.range(0, 1000)
            .mapToObj(i -> "@relation r" + i + "\n")
            .collect(Collectors.joining());
    World world = Work.crowd(relations, 101);
    Relation first = world.relation("r0");
    List<Actor> actors = actors(world, 101);
    actors.subList(0, 80).forEach(me -> actors.forEach(you -> me.tag(first, you)));
    assertThat(Work.play(world, 1)).isEmpty();

    actors.get(100).tag(first, actors.get(0));
    actors.get(0).tag(world.relation("r1"), actors.get(100));
    assertThat(Work.play(world, 1))
        .containsExactly("`r0` was not written, at the limit of 8000 pairs with ties");
    assertThat(actors.get(100).has(first, actors.get(0))).isFalse();
    assertThat(actors.get(0).has(world.relation("r1"), actors.get(100))).isTrue();

    actors.get(1).untag(first, actors.get(0));
    actors.get(100).tag(first, actors.get(0));
    assertThat(actors.get(100).has(first, actors.get(0))).isTrue();
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"oneCrowd", "changingCrowds", "strangers"})
  void theLargestWorldsPlayAndSaveInASmallHeap(String game)
      throws IOException, InterruptedException {
    assertThat(Work.inSmallHeap(LargestSocialGames.class, game).strip()).isEqualTo("done");
  }

  /** Returns an exchange that everyone wants equally, with anyone and about anyone. */
  private static String gossip(String name, String header) {
    return "@exchange " + name + " [about them]\n@want\n+ 1\n" + header + "\nme: Hm.\n";
  }

  static World inInn(String source, int actors) {
    return fill(World.create(Work.load(source), 0), actors);
  }

  /** The player is busy, since an exchange that approached the player would wait for a reply. */
  private static World fill(World world, int actors) {
    Place inn = world.createPlace("inn");
    world.player().putIn(inn);
    world.player().setBusy(true);
    actors(world, actors).forEach(actor -> actor.putIn(inn));
    return world;
  }

  static List<Actor> actors(World world, int count) {
    return IntStream.range(0, count).mapToObj(i -> world.createActor("a" + i)).toList();
  }

  private static World withTemperaments(World world, int count) {
    List<String> tags =
        List.of(
            "friendly", "hostile", "attractive", "shy", "outgoing", "jealous", "gossip", "kind");
    Random random = new Random(1);
    for (Actor actor : actors(world, count)) {
      tags.stream().filter(unused -> random.nextInt(4) == 0).forEach(actor::tag);
      actor.setOpinion(world.tagNamed(tags.get(random.nextInt(tags.size()))), 1);
    }
    return world;
  }
}
