package dev.narc.compiler.api;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.compiler.Snippets.allocatedBy;
import static dev.narc.compiler.Snippets.events;
import static dev.narc.compiler.Snippets.problems;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Controls;
import dev.narc.runtime.Event;
import dev.narc.runtime.Exchange;
import dev.narc.runtime.Network;
import dev.narc.runtime.Outcome;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.List;
import org.junit.jupiter.api.Test;

class SocialTest {
  private static final String SOURCE =
      """
      @tag rich
      @network trust [-5..5]
      @relation owes [lasts 10s]
      @actor ann: rich
      @actor bo
      @actor cy
      @exchange borrow if you.rich or you.player
      @accept
      + me.likes(you)
      #
      me: Well? {@lasts 1s}
      ##accepted
      you: Here.
      @exchange gossip [about them]
      #
      me: {them} snores.
      @emotion joy [0..10]
      @talk chat [joy 5]
      @node first -> glad, sad
      @pick
      Good {@feel joy +2}
      Bad {@feel joy -2}
      @pick
      day.
      @node glad [joy 7]
      me: It is.
      @node sad [joy 3]
      me: It is now.
      """;

  private final World world = Snippets.world(SOURCE);
  private final Controls controls = world.controls();
  private final Actor ann = world.createActor("ann");
  private final Actor bo = world.createActor("bo");

  @Test
  void listsWhatThePlayerCouldDo() {
    assertThat(controls.exchangesWith(bo).toString())
        .isEqualTo("[gossip about ann, gossip about cy]");
    List<Exchange> offers = controls.exchangesWith(ann);
    assertThat(offers.toString()).isEqualTo("[borrow, gossip about bo, gossip about cy]");

    assertThat(offers.get(2).start(world.player(), ann)).isTrue();
    assertThat(events(world)).containsExactly("LINE_STARTED: player: cy snores.");
    ann.setMuted(true);
    assertThat(controls.exchangesWith(ann)).isEmpty();
  }

  @Test
  void readsAndWritesTies() {
    ann.set(world.network("Trust"), bo, 9);
    ann.set(world.network("trust.belief"), bo, -1);
    ann.tag(world.relation("owes"), bo);

    assertThat(ann.getNumber(world.network("trust"), bo)).isEqualTo(5);
    assertThat(ann.getNumber(world.network("trust.belief"), bo)).isEqualTo(-1);
    assertThat(bo.getNumber(world.network("trust"), ann)).isEqualTo(0);
    assertThat(ann.has(world.relation("owes"), bo)).isTrue();
    world.advance(10_000);
    assertThat(ann.has(world.relation("owes"), bo)).isFalse();
  }

  @Test
  void anOpinionCountsAsALiking() {
    ann.setOpinion(world.tagNamed("bo"), 1);
    world.exchange("borrow").start(bo, ann);
    world.advance(1000);
    assertThat(events(world)).contains("LINE_STARTED: ann: Here.");
  }

  @Test
  void namesThatTheTablesLackAreHarmless() {
    ann.set(world.network("awe"), bo, 1);
    ann.tag(world.relation("wed"), bo);
    assertThat(ann.getNumber(world.network("awe"), bo)).isEqualTo(0);
    assertThat(world.exchange("duel").start(ann, bo)).isFalse();
    assertThat(controls.startTalk(ann, "trial")).isFalse();
    assertThat(problems(world)).hasSize(4);
  }

  @Test
  void aRefusedCallChangesNothing() {
    refused(
        IllegalStateException.class, () -> controls.reply(Outcome.ACCEPTED), "nobody is waiting");
    refused(IllegalStateException.class, () -> controls.pick(0, 0), "no picks");
    byte[] before = world.save();
    assertThat(world.exchange("borrow").start(ann, bo)).isFalse();
    assertThat(world.save()).isEqualTo(before);

    controls.startTalk(ann, "chat");
    refused(IllegalArgumentException.class, () -> controls.pick(2, 0), "0 to 1");
    refused(IllegalArgumentException.class, () -> controls.pick(0, -1), "-1");
    refused(IllegalArgumentException.class, () -> controls.pick(0), "2");
    refused(
        IllegalStateException.class, () -> controls.reply(Outcome.NEUTRAL), "nobody is waiting");
    controls.pick(1, 0);
    world.advance(60_000);
    assertThat(events(world))
        .containsAtLeast(
            "LINE_STARTED: player: Bad day.",
            "LINE_STARTED: ann: It is now.",
            "TALK_ENDED: ann: chat.sad")
        .inOrder();
  }

  private void refused(Class<? extends Exception> kind, Runnable call, String cause) {
    // Any request first does all that is due.
    controls.exchangesWith(bo);
    byte[] before = world.save();
    assertThat(assertThrows(kind, call::run)).hasMessageThat().contains(cause);
    assertThat(world.save()).isEqualTo(before);
  }

  @Test
  void aQuestionIsAskedAgainAfterARestore() {
    world.exchange("borrow").start(ann, world.player());
    world.advance(1000);
    assertThat(events(world)).contains("REPLY_WANTED: ann: borrow");

    World again = World.restore(Snippets.load(SOURCE), world.save());
    Event question = again.poll();
    assertThat(question.isRepeat()).isTrue();
    assertThat(question.topic()).isEqualTo("borrow");
    again.controls().reply(Outcome.ACCEPTED);
    assertThat(events(again))
        .containsExactly("CHOICE_CLOSED: ann: borrow", "LINE_STARTED: player: Here.")
        .inOrder();
  }

  @Test
  void anEditClampsNetworksAndClosesAQuestionThatIsGone() {
    ann.set(world.network("trust"), bo, 5);
    world.exchange("borrow").start(ann, world.player());
    world.advance(1000);
    events(world);

    world.reload(
        Snippets.load(
            "@network awe\n" + SOURCE.replace("-5..5", "-2..2").replace("borrow", "beg")));
    assertThat(ann.getNumber(world.network("trust"), bo)).isEqualTo(2);
    assertThat(events(world)).contains("CHOICE_CLOSED: ann: borrow");
    assertThat(world.exchange("beg").start(bo, ann)).isTrue();
  }

  /** All that is allocated is an upper bound on what is kept. */
  @Test
  void memoryGrowsWithThePairsThatHaveValues() {
    Tables tables = Snippets.load(SOURCE);
    long few = allocatedBy(() -> populate(tables, 1_000));
    long many = allocatedBy(() -> populate(tables, 10_000));
    assertThat(many).isLessThan(12 * few);
    assertThat(populate(tables, 10_000).save().length)
        .isLessThan(12 * populate(tables, 1_000).save().length);
  }

  /** Makes a crowded inn, in which each actor trusts one other, and lets a few rounds pass. */
  private static World populate(Tables tables, int actors) {
    World world = World.create(tables, 0);
    Network trust = world.network("trust");
    Actor last = world.player();
    last.putIn(world.createPlace("inn"));
    for (int i = 0; i < actors; i++) {
      Actor actor = world.createActor("a" + (100_000 + i));
      actor.putIn(world.createPlace("inn"));
      actor.set(trust, last, 1);
      last = actor;
    }
    world.advance(60_000);
    return world;
  }
}
