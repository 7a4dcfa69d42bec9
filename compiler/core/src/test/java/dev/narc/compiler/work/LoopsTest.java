package dev.narc.compiler.work;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Event;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.core.table.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LoopsTest {
  private static final String HEARTBEAT =
      """
      @var world.ticks = 0
      @on tick
      ~ set world.ticks += 1
      ~ wait 1s
      ~ signal me tick
      """;

  /** Each is raised once as {@code loop}, among five actors. */
  static List<String> multiplying() {
    return List.of(
        "@on loop\n~ wait 10ms\n~ signal everyone loop",
        "@on loop\n~ signal everyone loop [after 1s]",
        "@on loop\n~ signal everyone echo\n@on echo\n~ wait 10ms\n~ signal me loop",
        "@on loop\n~ signal me fork\n~ wait 10ms\n~ go loop\n@on fork\n~ wait 10ms\n~ go loop",
        "@on loop\nme: Hey. {@then everyone loop at 10ms} {@lasts 0ms}",
        "@on loop\n~ signal me nap\n~ wait 10ms\n~ signal everyone loop\n@on nap\n~ wait 5s");
  }

  @ParameterizedTest
  @MethodSource("multiplying")
  void aLoopThatMultipliesIsStoppedByNameAndOtherLoopsGoOn(String source) {
    World world = Work.crowd(HEARTBEAT + source, 5);
    world.signal("tick").raiseOn(world.player());
    world.advance(3);
    world.signal("loop").raiseOn(world.player());

    assertThat(String.join("\n", Work.play(world, 1250)))
        .containsMatch("`(loop|echo|fork)` leads back to itself, and that loop was stopped");
    assertThat(Work.of(world, () -> Work.play(world, 625))).isLessThan(1000);
    assertThat(world.getNumber(world.variable("world.ticks"))).isEqualTo(31);
  }

  @ParameterizedTest
  @MethodSource("multiplying")
  void aRestoredLoopIsStoppedJustWhereItWouldHaveBeen(String source) {
    Tables tables = Work.load(source);
    World steady = Work.crowd(source, 5);
    steady.signal("loop").raiseOn(steady.player());
    World restored = World.restore(tables, steady.save());
    for (int millis : new int[] {25, 30, 20, 20, 100, 5000, 3000}) {
      steady.advance(millis);
      restored.advance(millis);
      assertThat(Work.play(restored, 1)).isEqualTo(Work.play(steady, 1));
      byte[] save = restored.save();
      assertThat(Arrays.mismatch(save, steady.save())).isEqualTo(-1);
      restored = World.restore(tables, save);
    }
  }

  @Test
  void aLoopOfAnyoneIsChargedForEachActorThatItAsks() {
    World world = Work.crowd("@on rumour\n~ signal anyone rumour", 1000);
    long work = Work.of(world, () -> world.signal("rumour").raiseOn(world.player()));
    assertThat(Work.play(world, 1))
        .containsExactly(
            "`rumour` leads back to itself, and that loop was stopped at the limit of work");
    assertThat(work).isLessThan(Limits.WORK * 11L / 10);
  }

  @Test
  void aLoopOfAnyoneLeavesWorkForTheSignalsThatItRaised() {
    World world =
        Work.crowd(
            """
            @var world.raised = 0
            @var world.heard = 0
            @on rumour
            ~ signal anyone rumour
            ~ signal me news
            ~ set world.raised += 1
            @on news
            ~ set world.heard += 1
            """,
            1000);
    world.signal("rumour").raiseOn(world.player());
    assertThat(world.getNumber(world.variable("world.heard")))
        .isEqualTo(world.getNumber(world.variable("world.raised")));
  }

  @Test
  void loopsThatTogetherTakeTooMuchOfEachFrameAreStopped() {
    World world = Work.crowd("@on rumour\n~ wait 2ms\n~ signal anyone rumour", 500);
    for (int i = 0; i < 50; i++) {
      world.signal("rumour").raiseOn(world.player());
    }
    assertThat(Work.play(world, 10))
        .contains("`rumour` leads back to itself, and that loop was stopped at the limit of work");
    assertThat(Work.of(world, () -> Work.play(world, 1))).isLessThan(18L * Limits.WORK_PER_MILLI);
  }

  @Test
  void signalsThatSpreadWithNoLoopAreCutOffToo() {
    World world =
        Work.crowd(
            "@on fire\n~ signal everyone flee\n@on flee\n~ signal anyone help\n@on help\nme: No.",
            2000);
    long work = Work.of(world, () -> world.signal("fire").raiseOn(world.player()));
    assertThat(Work.play(world, 1))
        .containsExactly("`help` went past the limit of work, and the rest were dropped");
    assertThat(work).isLessThan(Limits.WORK * 22L / 10);
  }

  @Test
  void aHeartbeatOnEachOfThousandsIsNoFault() {
    World world = Work.crowd(HEARTBEAT + "@on start\n~ signal everyone tick", 5000);
    assertThat(Work.play(world, 1250)).isEmpty();
    assertThat(world.getNumber(world.variable("world.ticks"))).isEqualTo(21 * 5000);
  }

  @Test
  void longLinesThatNobodyReadsAreLimitedByTheirLength() {
    World world = Work.crowd("@on hi\nme: {me} " + "la ".repeat(10_000) + "{@lasts 1ms}", 0);
    for (int i = 0; i < 1000; i++) {
      world.signal("hi").raiseOn(world.player());
      world.advance(1);
    }
    assertThat(Work.play(world, 1))
        .containsExactly(
            "events were dropped, because the game left the limit of 16 MB of lines unread");
    world.signal("hi").raiseOn(world.player());
    assertThat(world.poll().kind()).isEqualTo(Event.Kind.LINE_STARTED);
  }

  @Test
  void longLinesUnderWayAreLimitedAndDoNotSilenceShortOnes() {
    World world =
        Work.crowd("@on drone\nme: {me} " + "la ".repeat(10_000) + "\n@on hi\nme: Hi.", 300);
    List<String> problems = new ArrayList<>();
    for (int round = 0; round < 2; round++) {
      for (int i = 0; i < 300; i++) {
        world.signal("drone").raiseOn(world.createActor("a" + i));
        problems.addAll(Work.play(world, 1));
      }
      assertThat(Snippets.raise(world, "hi")).containsExactly("LINE_STARTED: player: Hi.");
      world.skip(3_600_000);
      Work.play(world, 1);
    }
    // Of 60 KB each, 266 fit, and as many again once those are over.
    assertThat(problems)
        .isEqualTo(
            Collections.nCopies(
                2 * 34,
                "the long lines under way take 16 MB, which is the limit, so some for `drone` were dropped"));
  }

  @Test
  void scriptsThatWakeTogetherAreCutOffToo() {
    World world =
        Work.crowd(
            "@on nap\n~ wait 1s\n" + "~ cancel other\n".repeat(20) + "@on other\nme: No.", 0);
    for (int i = 0; i < 5000; i++) {
      world.signal("nap").raiseOn(world.player());
    }
    assertThat(Work.of(world, () -> world.advance(1000))).isLessThan(Limits.WORK * 31L / 10);
    assertThat(Work.play(world, 1))
        .containsExactly("`nap` went past the limit of work, and the rest were dropped");
  }

  @Test
  void skippingCostsTheSameHoweverLong() {
    World world = Work.crowd(HEARTBEAT + "@on start\n~ signal everyone tick", 100);
    world.advance(1);
    long minute = Work.of(world, () -> world.skip(60_000));
    assertThat(minute).isGreaterThan(0);
    assertThat(Work.of(world, () -> world.skip(Long.MAX_VALUE / 8))).isEqualTo(minute);
  }
}
