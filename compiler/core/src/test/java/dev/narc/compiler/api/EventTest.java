package dev.narc.compiler.api;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.compiler.Snippets.events;
import static dev.narc.compiler.Snippets.raise;
import static dev.narc.compiler.Snippets.world;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Signal;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventTest {
  @Test
  void aLineHasItsSpeakerChannelTicketAndTimes() {
    World world = world("@on hi [channel Radio]\n~ wait 1s\nme: Over. {@id over} {@lasts 2s}");
    world.signal("HI").raiseOn(world.player());
    world.advance(60_000);
    Event start = world.poll();
    Event end = world.poll();
    assertThat(start.actor()).isSameInstanceAs(world.player());
    assertThat(List.of(start.line().id(), start.channel(), start.time(), start.isRepeat()))
        .containsExactly("over", "radio", 1000L, false)
        .inOrder();
    assertThat(List.of(end.kind(), end.ticket(), end.time()))
        .containsExactly(Event.Kind.LINE_ENDED, start.ticket(), 3000L)
        .inOrder();
    assertThrows(IllegalStateException.class, start::action);
  }

  @Test
  void anEngineCanTimeLinesAndStaleTicketsAreIgnored() {
    World world = world("@on hi\nme: One.\nme: Two.");
    world.setEngineTiming(true);
    world.signal("hi").raiseOn(world.player());
    long first = world.poll().ticket();
    world.advance(3_600_000);
    assertThat(events(world)).isEmpty();
    world.finish(first);
    assertThat(events(world))
        .containsExactly("LINE_ENDED: player: One.", "LINE_STARTED: player: Two.")
        .inOrder();
    world.finish(first);
    world.finish(-1);
    assertThat(events(world)).isEmpty();
  }

  @Test
  void aFollowUpWaitsForTheEngineButTheNextLineDoesNot() {
    World world =
        world(
            "@action go(place: text, who: actor) [waits]\n@on hi\n#\n~ go(\"inn\", me)\nme: Going.\n##\nme: Here.");
    world.signal("hi").raiseOn(world.player());
    Event go = world.poll();
    assertThat(List.of(go.action(), go.text(0), go.actor(1), go.waits()))
        .containsExactly("go", "inn", world.player(), true)
        .inOrder();
    world.advance(60_000);
    assertThat(events(world))
        .containsExactly("LINE_STARTED: player: Going.", "LINE_ENDED: player: Going.")
        .inOrder();
    world.finish(go.ticket());
    assertThat(events(world)).containsExactly("LINE_STARTED: player: Here.");
  }

  @Test
  void argumentsThatDoNotMatchAreProblemsOnce() {
    World world =
        world(
            "@signal hi(n: number, b: bool, t: text, a: actor)\n@on hi\nme: {n} {b} {t} {@lasts 0}");
    Signal hi = world.signal("hi").with("N", 1).with("n", 2).with("b", "yes").with("x", true);
    hi.raiseOn(world.player());
    hi.with("t", "{you}").raiseOn(world.player());
    assertThat(events(world).stream().filter(line -> !line.startsWith("LINE_ENDED")).toList())
        .containsExactly(
            "PROBLEM: the signal `hi` has a parameter `b` that has the type bool, but the game used it as text",
            "PROBLEM: the signal `hi` was raised without its `t`",
            "PROBLEM: the signal `hi` has no parameter called `x`",
            "LINE_STARTED: player: 2 false",
            "LINE_STARTED: player: 2 false {you}")
        .inOrder();
  }

  @Test
  void startWaitsUntilTheCastIsMade() {
    World world = world("@on start\n~ signal anyone hi\n@on hi\n#early\nme: Morning.");
    world.createActor("finn").tag("early");
    world.player().setMuted(true);
    assertThat(events(world)).containsExactly("LINE_STARTED: finn: Morning.");
  }

  @Test
  void removingAnActorCutsItsLineAndFreesTheChannel() {
    World world = world("@on hi [channel radio]\nme: {me} here.");
    Actor finn = world.createActor("Finn");
    world.signal("hi").raiseOn(finn);
    world.signal("hi").raiseOn(world.player());
    finn.remove();
    assertThat(world.poll().actor().displayName()).isEqualTo("Finn");
    assertThat(events(world))
        .containsExactly("LINE_CUT: finn: Finn here.", "LINE_STARTED: player: player here.")
        .inOrder();
  }

  @Test
  void aSignalThatRaisesItselfTwiceIsStoppedAndTheGameGoesOn() {
    World world =
        world(
            "@var world.n = 0\n@on boom\n~ set world.n += 1\n~ signal me boom\n~ signal me boom\n@on hi\nme: Still here.");
    assertThat(raise(world, "boom"))
        .containsExactly(
            "PROBLEM: `boom` leads back to itself, and that loop was stopped at the limit of 100000 signals in one instant");
    assertThat(world.getNumber(world.variable("world.n"))).isEqualTo(100_000);
    assertThat(raise(world, "hi")).containsExactly("LINE_STARTED: player: Still here.");
  }

  @Test
  void scriptsPastTheLimitAreDropped() {
    World world = world("@var world.n = 0\n@on hi\n~ wait 1s\n~ set world.n += 1");
    for (int i = 0; i < 10_005; i++) {
      world.signal("hi").raiseOn(world.player());
    }
    world.advance(1000);
    assertThat(Snippets.problems(world)).hasSize(1);
    assertThat(world.getNumber(world.variable("world.n"))).isEqualTo(10_000);
  }

  @Test
  void aSignalThatDoublesSlowlyCannotSilenceTheRest() {
    World world =
        world("@on boom\n~ wait 1s\n~ signal me boom\n~ signal me boom\n@on hi\nme: Still here.");
    raise(world, "boom");
    world.advance(15_500);
    assertThat(Snippets.problems(world))
        .contains(
            "`boom` leads back to itself, and that loop was stopped at the limit of 10000 running scripts");
    assertThat(raise(world, "hi")).contains("LINE_STARTED: player: Still here.");
  }

  @Test
  void aLoopThroughTheEngineIsStoppedToo() {
    World world = world("@action go() [waits]\n@on hi\n#\n~ go()\n##\n~ signal me hi");
    world.signal("hi").raiseOn(world.player());
    Event event = world.poll();
    for (int left = 200_000; left > 0 && event.kind() == Event.Kind.ACTION; left--) {
      world.finish(event.ticket());
      event = world.poll();
    }
    assertThat(event.message()).contains("limit of 100000 signals");
    assertThat(raise(world, "hi")).containsExactly("ACTION: player: go");
  }

  @Test
  void aGameThatNeverPollsStillGetsAnEndForEachStart() {
    World world = world("@on hi\nme: Again. {@lasts 1ms}\n~ signal me hi");
    world.signal("hi").raiseOn(world.player());
    world.advance(200_000);
    world.player().setMuted(true);
    List<String> events = events(world);
    assertThat(events.get(0)).contains("limit of 100000 unread");
    assertThat(events.stream().filter(line -> line.startsWith("LINE_STARTED")).count())
        .isEqualTo(50_000);
    assertThat(events).hasSize(100_001);
  }

  @Test
  void anyCallIsSafeWhileHandlingAnEvent() {
    String source =
        "@on hi\nme: One.\nme: Two.\n@on stop [priority 1]\nme: Stop.\n@concept aside\nHm.";
    World world = world(source);
    Actor finn = world.createActor("finn");
    world.signal("hi").raiseOn(finn);
    List<String> seen = new ArrayList<>();
    for (Event event; (event = world.poll()) != null; ) {
      seen.add(event.toString());
      switch (event.toString()) {
        case "LINE_STARTED: finn: One." -> world.finish(event.ticket());
        case "LINE_ENDED: finn: One." -> world.reload(Snippets.load("\n" + source));
        case "LINE_STARTED: finn: Two." -> world.signal("stop").raiseOn(event.actor());
        case "LINE_CUT: finn: Two." -> seen.add(world.say(finn, world.concept("aside")).text());
        case "LINE_STARTED: finn: Stop." -> world.advance(60_000);
        default -> event.actor().remove();
      }
      world.save();
    }
    assertThat(seen)
        .containsExactly(
            "LINE_STARTED: finn: One.",
            "LINE_ENDED: finn: One.",
            "LINE_STARTED: finn: Two.",
            "LINE_CUT: finn: Two.",
            "Hm.",
            "LINE_STARTED: finn: Stop.",
            "LINE_ENDED: finn: Stop.")
        .inOrder();
  }

  @Test
  void anAnswerThatThrowsLeavesNoScriptInMidStep() {
    World world = world("@query q(): bool\n@on hi\n# if q()\nme: Yes.\n#\nme: No.");
    world.answer("q", question -> world.signal("hi").raiseOn(world.player()));
    assertThrows(IllegalStateException.class, () -> world.signal("hi").raiseOn(world.player()));
    assertThat(events(world)).containsExactly("LINE_STARTED: player: No.");
    world.answer(
        "q",
        question -> {
          throw new AssertionError();
        });
    assertThrows(AssertionError.class, () -> world.signal("hi").raiseOn(world.createActor("finn")));
    assertThat(events(world)).containsExactly("LINE_STARTED: finn: No.");
  }

  @Test
  void aPausedScriptNoticesAQuery() {
    World world =
        world("@query calm(): bool\n@on hi\n# if calm() [while, resume 1h]\n~ wait 1s\nme: Now.");
    boolean[] calm = {true};
    world.answer("calm", question -> question.reply(calm[0]));
    world.signal("hi").raiseOn(world.player());
    calm[0] = false;
    world.advance(5_010);
    calm[0] = true;
    world.advance(1000);
    assertThat(world.poll().time()).isEqualTo(5_100);
  }

  @Test
  void aFrameWithNothingDueAllocatesNothing() {
    World world =
        world("@on hi\n#!hot [while, resume 1d]\n~ tag me hot\nme: Later.\n@on nap\n~ wait 1d");
    raise(world, "hi");
    raise(world, "nap");
    Runnable frames =
        () -> {
          for (int i = 0; i < 2000; i++) {
            world.player().moveTo(i, 0);
            world.advance(16);
            world.poll();
          }
        };
    assertThat(Snippets.allocatedBy(frames)).isEqualTo(0);
  }

  @Test
  void sequelsPastTheLimitAreDroppedWithAProblem() {
    World game =
        Snippets.world(
            "Hi. {@then me tick after 1min}\n@on tick\n# if times(tick) == 9999\nme: Last.\n");
    for (int i = 0; i < 10_005; i++) {
      Snippets.line(game);
    }
    assertThat(Snippets.problems(game).toString()).contains("10000 `{@then}` signals are waiting");
    game.advance(120_000);
    assertThat(Snippets.events(game))
        .containsExactly("LINE_STARTED: player: Last.", "LINE_ENDED: player: Last.");
  }

  @Test
  void aSequelThatAnEditMadeAConceptIsDropped() {
    World game = Snippets.world("Hi. {@then me tick}\n");
    Snippets.line(game);
    game.reload(Snippets.load("Hi.\n@concept tick\nTock.\n"));
    game.advance(60_000);
    assertThat(Snippets.problems(game))
        .contains("`tick` is no longer a signal, so it will not be raised");
  }
}
