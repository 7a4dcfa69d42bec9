package dev.narc.compiler.conversation;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Concept;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Line;
import dev.narc.runtime.Peek;
import dev.narc.runtime.Signal;
import dev.narc.runtime.World;
import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.ScriptProgress;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.statistics.Statistics;

/** Properties of menus and peeks. {@link MenuPlayer} checks every menu and every answer. */
@PropertyDefaults(tries = 80, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class ConversationPropertiesTest {
  private static final int MOVES = 150;

  @Property(seed = "1")
  void aMenuIsTrueAndRunsOnlyWhatWasChosen(@ForAll long project, @ForAll long inputs) {
    List<String> log = play(project, inputs, player -> {});

    for (String sign : List.of("MENU_OFFERED", ": Say ", "too late", "LINE_CUT")) {
      Statistics.label(sign).collect(log.stream().anyMatch(line -> line.contains(sign)));
      Statistics.label(sign)
          .coverage(checker -> checker.check(true).percentage(share -> share > 15));
    }
  }

  @Tag("slow")
  @Property(seed = "2", tries = 40)
  void savingAndRestoringAnywhereChangesNothing(@ForAll long project, @ForAll long inputs) {
    assertThat(play(project, inputs, MenuPlayer::restore))
        .isEqualTo(play(project, inputs, player -> {}));
  }

  @Property(seed = "3", tries = 40)
  void anEditNeverRunsAnotherReplyOrHangsAScript(@ForAll long project, @ForAll long inputs) {
    Random when = new Random(inputs);
    List<String> log =
        play(
            project,
            inputs,
            player -> {
              if (when.nextInt(12) == 0) {
                player.edit();
              }
            });

    Statistics.collect(log.stream().anyMatch(line -> line.contains(": Say new-")));
    Statistics.coverage(checker -> checker.check(true).percentage(share -> share > 20));
  }

  @Property(seed = "4", tries = 60)
  void aPeekChangesNothingAndNamesWhatThenRuns(@ForAll long project, @ForAll long inputs) {
    Random when = new Random(inputs);
    play(
        project,
        inputs,
        player -> {
          if (when.nextInt(4) == 0) {
            peekAndRaise(player.world, player.signal(), player.asker());
            peekAndSay(player.world, player.asker());
            player.read();
          }
        });
  }

  private static void peekAndRaise(World world, Signal signal, Actor asker) {
    Inspector inspector = new Inspector(world);
    byte[] before = world.save();
    Peek peek = signal.peek(asker, world.player());
    assertThat(world.save()).isEqualTo(before);

    List<String> winners = new ArrayList<>();
    inspector.setTrace(
        new Trace() {
          @Override
          public void contestDecided(
              RaisedSignal raised, Entity me, int parent, ScriptProgress progress, int winner) {
            if (parent < 0 && me == Inspector.entityOf(asker)) {
              winners.add(
                  winner == Trace.MENU
                      ? "a menu"
                      : winner < 0
                          ? "nothing"
                          : inspector.parts().layout().identities().get(winner).pinned());
            }
          }
        });
    signal.raiseOn(asker, world.player());
    inspector.setTrace(Trace.NONE);

    assertThat(winners.get(0))
        .isEqualTo(peek == null ? "nothing" : peek.isMenu() ? "a menu" : peek.id());
  }

  private static void peekAndSay(World world, Actor speaker) {
    byte[] before = world.save();
    Peek peek = world.peek(speaker, world.concept("hi"), null);
    assertThat(world.save()).isEqualTo(before);

    Line line = world.say(speaker, world.concept("hi"));

    assertThat(peek == null ? null : peek.id())
        .isEqualTo(line == null ? null : line.text().equals("Hello.") ? "hi-a" : "hi-any");
  }

  @Example
  void aPeekAllowsForTheStartSignalAndDoesNotRaiseIt() {
    World world =
        Snippets.world(
            """
        @on start
        ~ tag world awake
        me: Morning.
        @on talk_to
        #awake [id up]
        me: Yes?
        """);
    Actor ann = world.createActor("ann");
    byte[] before = world.save();

    assertThat(world.signal("talk_to").peek(ann, null).id()).isEqualTo("up");

    assertThat(world.save()).isEqualTo(before);
    assertThat(Snippets.events(world)).containsExactly("LINE_STARTED: player: Morning.");
  }

  @Example
  void aPeekAllocatesNothing() {
    World world =
        Snippets.world(
            """
        @actor ann
        @clock run: talk_to
        @var world.asked = 0
        @on talk_to
        # [also]
        ~ set world.asked += 1
            ~ cancel shop
        ~ tag me asked for 1 run
        #asked_!seen.two [once, id one]
        me: One of {world.asked}, {you}.
        #seen.one [once, id two]
        me: Two.
        @on shop
        # [once]
        > Bread.
        @concept hi
        # [once]
        Hello.
        """);
    Actor ann = world.createActor("ann");
    Signal talkTo = world.signal("talk_to");
    Signal shop = world.signal("shop");
    Concept hi = world.concept("hi");
    int[] news = {0};
    world.advance(0);

    long bytes =
        Snippets.allocatedBy(
            () -> {
              for (int i = 0; i < 100; i++) {
                news[0] +=
                    talkTo.peek(ann, world.player()).isNew()
                            && shop.peek(ann, world.player()).isNew()
                            && world.peek(ann, hi, null).isNew()
                        ? 1
                        : 0;
              }
            });

    assertThat(bytes).isEqualTo(0);
    assertThat(news[0]).isEqualTo(500);
  }

  private static List<String> play(long project, long inputs, Consumer<MenuPlayer> beforeEachMove) {
    MenuPlayer player = new MenuPlayer(GeneratedConversation.of(project), inputs);
    for (int move = 0; move < MOVES; move++) {
      beforeEachMove.accept(player);
      player.move();
    }
    player.finish();
    return player.log;
  }
}
