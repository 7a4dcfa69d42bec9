package dev.narc.compiler.api;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.narc.compiler.Snippets.events;
import static dev.narc.compiler.Snippets.load;
import static dev.narc.compiler.Snippets.problems;
import static dev.narc.compiler.Snippets.raise;
import static dev.narc.compiler.Snippets.say;
import static dev.narc.compiler.Snippets.world;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Concept;
import dev.narc.runtime.Event;
import dev.narc.runtime.LoadException;
import dev.narc.runtime.LoadException.Reason;
import dev.narc.runtime.Signal;
import dev.narc.runtime.Tables;
import dev.narc.runtime.Tag;
import dev.narc.runtime.Variable;
import dev.narc.runtime.World;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveTest {
  private static final String BUSY = "@action go() [waits]\n@on hi\n~ go()\nme: One.\nme: Two.";

  /** Each row says a line, is edited, and then says another. A semicolon ends a line of source. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          reordered      ! #?a_?b [once]; Old.; # [priority 9]; Else.     ! # [priority 9]; Else.; #?b ?a [once, priority 1]; New. ! Else.
          line added     ! #?a [once]; Old.                               ! #?a [once]; Old.; Added.; #?b [priority 9]; Else.      ! Else.
          header changed ! #?a [once, id x]; Old.                         ! #?b [id X, once]; New.; # [priority 9]; Else.          ! Else.
          id added       ! #?a [once]; Old.                               ! #?a [once, id x]; New.; # [priority 9]; Else.          ! Else.
          namesakes      ! # [once, priority 1]; A.; B.; # [once]; C.     ! # [once]; C.; # [once, priority 1]; New.; B.           ! C.
          lines swapped  ! # [once, priority 1]; A.; # [once]; C.         ! # [once, priority 1]; New.; # [once]; A.               ! New.
          namesake gone  ! # [once, priority 1]; A.; # [once]; C.         ! # [once]; C.                                           ! C.
          card added     ! # [deal order]; A.; B.; C.                     ! # [deal order]; A.; New.; B.; C.                       ! New.
          card removed   ! # [deal order]; A.; B.; C.                     ! # [deal order]; B.; C.                                 ! B.
          card reworded  ! # [deal order]; A. {@id a}; B.                 ! # [deal order]; Reworded. {@id a}; B.                  ! B.
          line moved     ! #?a; A. {@once} {@id a}                        ! #?a; B.; #?b [priority 1]; Moved. {@once} {@id a}      ! B.
          term added     ! #?a [once]; Old.                               ! #?a_?b [once]; Old.; # [priority 9]; Else.             ! Else.
          pinned line    ! #?a [once]; Old. {@id a}                       ! #?b [once]; New. {@id a}; More.; # [priority 9]; Else. ! Else.
          few in common  ! #?a [once]; A.; B.; C.                         ! #?b [once, deal order]; New.; More.; C.                ! New.
          header reused  ! #?a [once]; Old.                               ! #?a_?b [once, priority 1]; Old.; #?a [once]; New.      ! New.
          block shared   ! # [once]; Old.                                 ! @concept hi, ho; # [once]; Old.; # [priority 9]; Else. ! Else.
          namesake typo  ! # [once, priority 1]; Od.; # [once]; C.        ! # [once, priority 1]; Old.; # [once]; C.               ! C.
          look-alike     ! #?a [once, priority 1]; A.; #?b [once]; A.     ! #?b [once]; A.                                         ! A.
          once reworded  ! #?a; Od. {@once}; # [priority 9]; Else.        ! #?a; Old. {@once}; # [priority 9]; Else.                    ! Else.
          typo in a tale ! # [deal order]; Oen.; Two.                     ! # [deal order]; One.; Two.                             ! Two.
          other pinned id! # [deal order]; A. {@id a}; B.                 ! # [deal order]; New. {@id new}; B.                     ! New.
          each gained    ! # [once]; Old.                                 ! # [once each]; Old.; # [priority 9]; Else.             ! Else.
          limit gained   ! #; Old.                                        ! # [once each]; Old.; # [priority 9]; Else.             ! Else.
          """)
  void whatWasHeardStaysHeard(String edit, String before, String after, String next) {
    World world = world(before.replace("; ", "\n"));
    assertThat(say(world)).isNotNull();
    World edited = World.restore(load(after.replace("; ", "\n")), world.save());
    assertWithMessage(edit).that(say(edited)).isEqualTo(next);
  }

  @Test
  void cooldownsGoOnForEachSpeaker() {
    World world = world("#?a [cooldown 10s each]\nOld.");
    say(world);
    world.advance(4000);
    World edited =
        World.restore(load("#?b [priority 9]\nElse.\n#?a [cooldown 10s each]\nNew."), world.save());
    edited.advance(5999);
    assertThat(say(edited)).isEqualTo("Else.");
    edited.advance(1);
    assertThat(say(edited)).isEqualTo("New.");
    assertThat(problems(edited)).isEmpty();
  }

  @Test
  void aFollowUpIsKnownByItsParent() {
    World world = world("@on hi\n#?a [priority 1]\n## [once]\nme: A.\n#?b\n## [once]\nme: B.");
    raise(world, "hi");
    world.advance(9000);
    events(world);
    byte[] save = world.save();
    String edited =
        "@on hi\n#?b [priority %d]\n## [once]\nme: New B.\n#?a [priority 3]\n## [once]\nme: New A.";
    assertThat(raise(World.restore(load(edited.formatted(9)), save), "hi")).isEmpty();
    assertThat(raise(World.restore(load(edited.formatted(1)), save), "hi"))
        .containsExactly("LINE_STARTED: player: New B.");
  }

  @Test
  void namesakesThatDifferOnlyInTheirFollowUpsAreToldApart() {
    String story = "# [once]\n## [while]\nme: %s {@lasts 0}\n";
    World world = world("@on hi\n" + story.formatted("Old."));
    raise(world, "hi");
    World edited =
        World.restore(
            load("@on hi\n" + story.formatted("New.") + story.formatted("Old.")), world.save());
    assertThat(raise(edited, "hi")).contains("LINE_STARTED: player: New.");
    assertThat(raise(edited, "hi")).isEmpty();
  }

  @Test
  void anAlsoBranchIsNoNamesakeOfABark() {
    String source = "@on hi\n# [also]\n~ tag me seen\n# [once]\nme: %s {@lasts 0}";
    World world = world(source.formatted("A dor."));
    raise(world, "hi");
    assertThat(raise(World.restore(load(source.formatted("A door.")), world.save()), "hi"))
        .isEmpty();
  }

  @Test
  void aParameterOfAnotherTypeIsReported() {
    String source = "@signal hi(n: %s)\n@on hi\n~ wait 1s\nme: {n}";
    World world = world(source.formatted("number"));
    world.signal("hi").with("n", 1).raiseOn(world.player());
    assertThat(problems(World.restore(load(source.formatted("text")), world.save())))
        .containsExactly("a running response to `hi` has changed or is gone, so it was ended");
  }

  @Test
  void actorsWithBrokenNamesAndRemovedOnesOutlastAReload() {
    World world = world(BUSY);
    Actor halved = world.createActor("Bob\uD83D");
    Actor gone = world.createActor("gone");
    world.signal("hi").raiseOn(gone);
    gone.remove();
    world.reload(load(BUSY));
    assertThat(world.createActor("Bob\uD83D")).isSameInstanceAs(halved);
    assertThat(Stream.generate(world::poll).limit(3).map(Event::actor).distinct().toList())
        .containsExactly(gone);
  }

  @Test
  void valuesAreClampedDefaultedAndKeepTheirDeadlines() {
    World world =
        world(
            "@var world.a = 0\n@var world.b = 1\n@var world.c = 1\n~ set world.a = 50\n~ set world.c = 7 for 5s\n~ tag me hot for 5s");
    say(world);
    world.advance(3000);
    World edited =
        World.restore(
            load(
                "@var world.c = 3\n@var world.b = 2\n@var world.a = 0 [0..10]\n{world.a} {world.b} {world.c} {?me hot: hot | other: cold}"),
            world.save());
    edited.advance(1999);
    assertThat(say(edited)).isEqualTo("10 2 7 hot");
    edited.advance(1);
    assertThat(say(edited)).isEqualTo("10 2 3 cold");
  }

  @Test
  void declarationsApplyWhereTheGameChangedNothing() {
    World world = world("@actor mara \"Mara\": shy, tall, old\nHello.");
    world.createActor("mara").untag("tall");
    World edited =
        World.restore(load("@actor mara \"Old Mara\": bold, tall, old\nHello."), world.save());
    Actor mara = edited.createActor("mara");
    assertThat(mara.displayName()).isEqualTo("Old Mara");
    assertThat(
            Stream.of("shy", "tall", "old", "bold")
                .filter(tag -> mara.has(edited.tagNamed(tag)))
                .toList())
        .containsExactly("old", "bold");
  }

  @Test
  void whatNothingReadsYetIsKeptForALaterRelease() {
    World world = world("Hello.");
    world.player().tag("veteran");
    raise(world, "died");
    assertThat(say(World.restore(load("@signal died\n#veteran\n{times(died, me)}"), world.save())))
        .isEqualTo("1");
  }

  @Test
  void whatCannotBeKeptIsReported() {
    World world =
        world(
            "@var world.a = 0\n@var world.b = 0\n#?x [once]\n~ set world.a = 1\n~ set world.b = 1\n{#aside} {@once}\n@concept aside\nHm.\n@on go\nme: Going.\nme: Gone.");
    say(world);
    raise(world, "go");
    World edited =
        World.restore(load("@var world.b = \"\"\n#?y\nHello.\n@on go\nme: Gone."), world.save());
    List<String> events = events(edited);
    assertThat(events.subList(5, events.size()))
        .containsExactly("LINE_STARTED: player: Going.", "LINE_CUT: player: Going.")
        .inOrder();
    assertThat(events.subList(0, 5).stream().map(line -> line.replace("PROBLEM: ", "")).toList())
        .containsExactly(
            "the variable `world.a` is gone, so what was saved of it is set aside",
            "the variable `world.b` has another type now, so what was saved of it is set aside",
            "the branch `hi #?x` is gone, so that it was used is set aside",
            "the concept `aside` is gone, so what was saved of it is set aside",
            "a running response to `go` has changed or is gone, so it was ended");
  }

  @Test
  void currentLinesAndUnfinishedActionsAreToldAgain() {
    World world = world(BUSY);
    world.signal("hi").raiseOn(world.player());
    List<Event> told = List.of(world.poll(), world.poll());
    world.advance(500);
    World again = World.restore(load(BUSY), world.save());
    for (Event first : told) {
      Event repeat = again.poll();
      assertThat(List.of(repeat.toString(), repeat.ticket(), repeat.time(), repeat.isRepeat()))
          .containsExactly(first.toString(), first.ticket(), 0L, true)
          .inOrder();
    }
    assertThat(events(again)).isEmpty();
  }

  @Test
  void aReloadKeepsHandlesAndCutsOnlyWhatChanged() {
    String kept =
        "@query q(): text\n@var actor.hp = 1\n@on hi\nme: One.\nme: Two {q()} {me.hp}.\n@concept bye\n#hot\nBye.\n";
    World world = world(kept + "@on other\nme: Old.\nme: New.");
    world.answer("q", question -> question.reply("answered"));
    Actor finn = world.createActor("finn");
    Variable hp = world.variable("actor.hp");
    Concept bye = world.concept("bye");
    Tag hot = world.tagNamed("hot");
    Signal added = world.signal("added");
    world.signal("hi").raiseOn(finn);
    raise(world, "other");

    world.reload(
        load(
            "@var actor.a = 0\n@concept a\n#cold\nA.\n@on added\nme: Added.\n@on other\nme: New.\n"
                + kept));
    finn.set(hp, 5);
    finn.tag(hot);
    added.raiseOn(world.player());
    world.advance(1200);
    assertThat(world.createActor("finn")).isSameInstanceAs(finn);
    assertThat(world.say(finn, bye).text()).isEqualTo("Bye.");
    assertThat(events(world))
        .containsExactly(
            "PROBLEM: a running response to `other` has changed or is gone, so it was ended",
            "LINE_CUT: player: Old.",
            "LINE_STARTED: player: Added.",
            "LINE_ENDED: finn: One.",
            "LINE_STARTED: finn: Two answered 5.")
        .inOrder();
  }

  @Test
  void aSaveThatIsNotWholeIsRefusedByName() {
    Tables tables = load(BUSY);
    World world = World.create(tables, 0);
    raise(world, "hi");
    byte[] save = world.save();
    for (int at = 0; at < save.length; at++) {
      assertThat(refusal(tables, Arrays.copyOf(save, at))).isEqualTo(Reason.TRUNCATED);
    }
    for (int at = 12; at < save.length; at++) {
      byte[] damaged = save.clone();
      damaged[at] ^= 4;
      assertThat(refusal(tables, damaged)).isEqualTo(Reason.DAMAGED);
    }
    assertThat(refusal(tables, Snippets.tables(BUSY))).isEqualTo(Reason.FOREIGN);
    CRC32 checksum = new CRC32();
    checksum.update(ByteBuffer.wrap(save).putShort(6, (short) 2).array(), 0, save.length - 4);
    assertThat(
            refusal(
                tables,
                ByteBuffer.wrap(save).putInt(save.length - 4, (int) checksum.getValue()).array()))
        .isEqualTo(Reason.NEWER);
  }

  private static Reason refusal(Tables tables, byte[] save) {
    return assertThrows(LoadException.class, () -> World.restore(tables, save)).reason();
  }
}
