package dev.narc.runtime;

import dev.narc.runtime.assembly.AddOns;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.recording.EntryKind;
import dev.narc.runtime.social.SocialAddOn;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.social.Volition;
import org.jspecify.annotations.Nullable;

/**
 * Something that one actor can try on another, from {@link World#exchange} or {@link
 * Controls#exchangesWith}. It is immutable, and may be kept.
 */
public final class Exchange {
  private final Handle name;
  private final @Nullable Actor third;

  private static final class Name extends Handle {
    Name(World world, String name) {
      super(world, name);
    }

    @Override
    int lookUp(String name) {
      int event = world.state.history().find(Caseless.fold(name));
      return world.known(
          SocialTable.in(world.tables.layout).exchangeOf(event) == null ? -1 : event,
          "exchange",
          name);
    }
  }

  Exchange(World world, String name, @Nullable Actor third) {
    this(World.lookedUp(new Name(world, name)), third);
  }

  private Exchange(Handle name, @Nullable Actor third) {
    this.name = name;
    this.third = third;
  }

  /** Returns its name, in lower case. */
  public String name() {
    return Caseless.fold(name.toString());
  }

  /** Returns whom it is about, or null if that is nobody or is left to the weights. */
  public @Nullable Actor about() {
    return third;
  }

  /**
   * Returns a copy that is about a third party. Only one declared {@code [about them]} heeds that.
   */
  public Exchange about(Actor actor) {
    actor.entityIn(name.world);
    return new Exchange(name, actor);
  }

  /**
   * Starts it, whatever the initiator wants, or gives it the next turn if another is running.
   * Returns false, and changes nothing, if it cannot be played by these two just now.
   */
  public boolean start(Actor initiator, Actor target) {
    World world = name.world;
    world.checkNotAnswering();
    Entity me = initiator.entityIn(world);
    Entity you = target.entityIn(world);
    SocialTable.Exchange exchange =
        SocialTable.in(world.tables.layout).exchangeOf(name.numberIn(world));

    if (AddOns.areIncluded() && world.recorder != null) {
      world
          .recorder
          .begin(EntryKind.START_EXCHANGE)
          .entity(me)
          .entity(you)
          .name(name())
          .entity(third == null ? null : third.entity)
          .flag(third != null)
          .end();
    }
    if (exchange == null) {
      return false;
    }
    world.runDue();
    SocialAddOn social = world.parts.addOns().openSocial();
    Volition volition =
        social.finder().propose(exchange, me, you, third == null ? null : third.entity).volition();
    if (volition != null) {
      social.start(volition);
      world.runDue();
    }
    return volition != null;
  }

  @Override
  public String toString() {
    return name() + (third == null ? "" : " about " + third);
  }
}
