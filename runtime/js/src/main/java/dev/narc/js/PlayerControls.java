package dev.narc.js;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Exchange;
import dev.narc.runtime.Outcome;
import dev.narc.runtime.World;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int32Array;

/** The player's side of exchanges and talks. */
public final class PlayerControls {
  private PlayerControls() {}

  @JSExport
  public static JsArray exchangesWith(World world, Actor target) {
    return JsArray.of(world.controls().exchangesWith(target), (items, each) -> items.push(each));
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
    world
        .controls()
        .reply(
            switch (outcome) {
              case "accepted" -> Outcome.ACCEPTED;
              case "neutral" -> Outcome.NEUTRAL;
              case "rejected" -> Outcome.REJECTED;
              default ->
                  throw new IllegalArgumentException("there is no outcome called " + outcome);
            });
  }

  @JSExport
  public static boolean startTalk(World world, Actor actor, String name) {
    return world.controls().startTalk(actor, name);
  }

  @JSExport
  public static void pick(World world, Int32Array fragments) {
    world.controls().pick(fragments.copyToJavaArray());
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
