package dev.narc.js;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Exchange;
import dev.narc.runtime.Outcome;
import dev.narc.runtime.World;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSArray;

/** The player's side of exchanges and talks. */
public final class Player {
  private Player() {}

  @JSExport
  public static JSArray<Object> exchangesWith(World world, Actor target) {
    return Lists.toArray(world.controls().exchangesWith(target));
  }

  @JSExport
  public static String exchangeName(Exchange exchange) {
    return exchange.name();
  }

  @JSExport
  public static @Nullable Actor about(Exchange exchange) {
    return exchange.about();
  }

  @JSExport
  public static void reply(World world, String outcome) {
    world.controls().reply(Outcome.valueOf(outcome));
  }

  @JSExport
  public static boolean startTalk(World world, Actor actor, String name) {
    return world.controls().startTalk(actor, name);
  }

  @JSExport
  public static void pick(World world, int[] fragments) {
    world.controls().pick(fragments);
  }

  @JSExport
  public static void setLooking(World world, boolean looking) {
    world.controls().setLooking(looking);
  }

  @JSExport
  public static void endTalk(World world) {
    world.controls().endTalk();
  }
}
