package dev.narc.bridge;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Controls;
import dev.narc.runtime.Exchange;
import dev.narc.runtime.Network;
import dev.narc.runtime.Outcome;
import dev.narc.runtime.Relation;
import org.teavm.interop.Address;
import org.teavm.interop.Export;

/** Feelings, relations, exchanges and talks. */
final class SocialCalls {
  private SocialCalls() {}

  @Export(name = "java_set_feeling")
  static void setFeeling(long actor, long network, long other, double value) {
    Handles.actor(actor).set(network(network), Handles.actor(other), value);
  }

  @Export(name = "java_get_feeling")
  static double getFeeling(long actor, long network, long other) {
    return Handles.actor(actor).getNumber(network(network), Handles.actor(other));
  }

  @Export(name = "java_set_related")
  static void setRelated(long actor, long relation, long other, boolean related) {
    if (related) {
      Handles.actor(actor).tag(relation(relation), Handles.actor(other));
    } else {
      Handles.actor(actor).untag(relation(relation), Handles.actor(other));
    }
  }

  @Export(name = "java_is_related")
  static boolean isRelated(long actor, long relation, long other) {
    return Handles.actor(actor).has(relation(relation), Handles.actor(other));
  }

  @Export(name = "java_start_exchange")
  static boolean startExchange(Address name, long initiator, long target, long about) {
    Actor me = Handles.actor(initiator);
    Actor you = Handles.actor(target);
    Actor them = Handles.actorOrNobody(about);
    Exchange exchange = Handles.session(initiator).world.exchange(Inputs.text(name));
    return (them == null ? exchange : exchange.about(them)).start(me, you);
  }

  @Export(name = "java_exchanges_with")
  static Address exchangesWith(long world, long target) {
    return Results.offers(
        Handles.session(world), controls(world).exchangesWith(Handles.actor(target)));
  }

  @Export(name = "java_take_exchange")
  static void takeExchange(long world, int outcome) {
    controls(world)
        .reply(
            switch (outcome) {
              case 0 -> Outcome.ACCEPTED;
              case 1 -> Outcome.NEUTRAL;
              case 2 -> Outcome.REJECTED;
              default -> throw new IllegalArgumentException("there is no such outcome");
            });
  }

  @Export(name = "java_start_talk")
  static boolean startTalk(long world, long actor, Address name) {
    return controls(world).startTalk(Handles.actor(actor), Inputs.text(name));
  }

  @Export(name = "java_pick")
  static void pick(long world, Address fragments, long count) {
    controls(world).pick(Inputs.ints(fragments, count));
  }

  @Export(name = "java_set_looking")
  static void setLooking(long world, boolean looking) {
    controls(world).setLooking(looking);
  }

  @Export(name = "java_end_talk")
  static void endTalk(long world) {
    controls(world).endTalk();
  }

  private static Controls controls(long world) {
    return Handles.world(world).controls();
  }

  private static Network network(long handle) {
    return Handles.get(handle, Network.class, "a network");
  }

  private static Relation relation(long handle) {
    return Handles.get(handle, Relation.class, "a relation");
  }
}
