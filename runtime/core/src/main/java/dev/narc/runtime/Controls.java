package dev.narc.runtime;

import dev.narc.runtime.assembly.AddOns;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.recording.EntryKind;
import dev.narc.runtime.social.SocialAddOn;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.social.Volition;
import dev.narc.runtime.talks.TalkTable;
import dev.narc.runtime.talks.TalksAddOn;
import java.util.ArrayList;
import java.util.List;

/**
 * The player's side of exchanges and talks, from {@link World#controls}. A call that throws changes
 * nothing.
 */
public final class Controls {
  private final World world;

  Controls(World world) {
    this.world = world;
  }

  /**
   * Returns what the player could try on an actor just now. An exchange with a third role comes
   * once for each actor whom it could be about.
   */
  public List<Exchange> exchangesWith(Actor target) {
    Entity you = target.entityIn(world);
    world.checkNotAnswering();
    if (AddOns.areIncluded() && world.recorder != null) {
      world.recorder.begin(EntryKind.LIST_EXCHANGES).entity(you).end();
    }
    List<Exchange> exchanges = new ArrayList<>();
    world.runDue();
    SocialAddOn social = world.parts.addOns().social();
    if (social == null) {
      return exchanges;
    }
    for (Volition offer : social.finder().offers(world.state.cast().player(), you)) {
      String name = world.state.history().name(offer.exchange().event());
      Entity them = offer.them();
      exchanges.add(new Exchange(world, name, them == null ? null : world.actorFor(them)));
    }
    return exchanges;
  }

  /**
   * Answers an {@link Event.Kind#REPLY_WANTED}.
   *
   * @throws IllegalStateException if none stands
   */
  public void reply(Outcome outcome) {
    String word =
        switch (outcome) {
          case ACCEPTED -> "accepted";
          case NEUTRAL -> "neutral";
          case REJECTED -> "rejected";
        };
    world.checkNotAnswering();
    if (AddOns.areIncluded() && world.recorder != null) {
      world.recorder.begin(EntryKind.REPLY).name(outcome.name()).end();
    }

    world.runDue();
    SocialAddOn social = world.parts.addOns().social();
    if (social == null || social.question() == null) {
      throw new IllegalStateException("nobody is waiting for the player's reply");
    }
    social.reply(SocialTable.OUTCOMES.indexOf(word));
    world.runDue();
  }

  /**
   * Starts a talk with an actor, in place of any other. Returns false if the actor is muted or is
   * the player, or if the tables lack the talk.
   */
  public boolean startTalk(Actor actor, String name) {
    Entity character = actor.entityIn(world);
    world.checkNotAnswering();
    if (AddOns.areIncluded() && world.recorder != null) {
      world.recorder.begin(EntryKind.START_TALK).entity(character).name(Caseless.fold(name)).end();
    }

    world.runDue();
    TalkTable.Talk talk =
        TalkTable.in(world.tables.layout).talkOf(world.state.history().find(Caseless.fold(name)));
    if (talk == null) {
      world.reportUnknown("talk", name);
    }
    boolean started = talk != null && world.parts.addOns().openTalks().begin(talk, character);
    world.runDue();
    return started;
  }

  /**
   * Answers an {@link Event.Kind#PICKS_OFFERED}, with the position of one fragment in each pick,
   * counted from 0.
   *
   * @throws IllegalStateException if none stands
   * @throws IllegalArgumentException if there are too few or too many, or one is out of range
   */
  public void pick(int... fragments) {
    world.checkNotAnswering();
    if (AddOns.areIncluded() && world.recorder != null) {
      world.recorder.begin(EntryKind.PICK);
      for (int fragment : fragments) {
        world.recorder.number(fragment);
      }
      world.recorder.end();
    }
    world.runDue();
    TalksAddOn talks = world.parts.addOns().talks();
    if (talks == null || talks.prompt() == null) {
      throw new IllegalStateException("no picks are on offer");
    }
    talks.pick(fragments);
    world.runDue();
  }

  /** Says whether the player is looking at whoever a talk is with. It holds until said again. */
  public void setLooking(boolean looking) {
    world.checkNotAnswering();

    if (AddOns.areIncluded() && world.recorder != null) {
      world.recorder.begin(EntryKind.SET_LOOKING).flag(looking).end();
    }
    world.parts.addOns().openTalks().setLooking(looking);
  }

  /** Ends the talk, if one is running, as when the player walks away. */
  public void endTalk() {
    world.checkNotAnswering();
    if (AddOns.areIncluded() && world.recorder != null) {
      world.recorder.begin(EntryKind.END_TALK).end();
    }

    world.runDue();
    TalksAddOn talks = world.parts.addOns().talks();
    if (talks != null) {
      talks.end();
    }
    world.runDue();
  }
}
