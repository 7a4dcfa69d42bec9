package dev.narc.bench;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Signal;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Plays {@code samples/squad} for hours, with a new monster made and removed for every fight. */
final class SquadCampaign {
  private final World world;
  private final Random random = new Random(1);
  private final List<Actor> squad;
  private int monsters;

  private SquadCampaign(Tables tables) {
    this.world = World.create(tables, 1);
    this.squad = Stream.of("brann", "ysolde", "pip").map(world::createActor).toList();
    squad.forEach(companion -> companion.putIn(world.createPlace("dungeon")));
    world.player().putIn(world.createPlace("dungeon"));
  }

  static World play(Tables tables, int hours) {
    SquadCampaign campaign = new SquadCampaign(tables);
    while (campaign.world.now() < hours * 3_600_000L) {
      campaign.explore();
      campaign.fight();
    }
    campaign.pass(600_000);
    return campaign.world;
  }

  private void explore() {
    raise(world.signal("door_opened"));
    raise(world.signal("chest_opened").with("loot", any("gold", "potion", "nothing")));
    raise(world.signal("lull"));
  }

  private void fight() {
    Actor monster = world.createActor("monster" + monsters++);
    Actor fallen = squad.get(random.nextInt(squad.size()));
    String kind = any("skeleton", "spider", "ogre");
    world.tag("in-combat");
    world.signal("enemy_seen").with("kind", kind).raiseOn(fallen, monster);
    fallen.set(world.variable("actor.health"), random.nextInt(100));
    raise(world.signal("hurt").with("amount", random.nextInt(60)));
    world.signal("downed").raiseOn(fallen, monster);
    fallen.setMuted(true);
    monster.remove();
    raise(world.signal("enemy_killed").with("kind", kind));
    world.untag("in-combat");
    fallen.setMuted(false);
    world.signal("revived").raiseOn(fallen, world.player());
    raise(world.signal("combat_ended"));
  }

  private void raise(Signal signal) {
    signal.raiseOn(squad.get(random.nextInt(squad.size())));
    pass(random.nextInt(20_000));
  }

  private void pass(long millis) {
    world.advance(millis);
    for (Event event; (event = world.poll()) != null; ) {
      if (event.kind() == Event.Kind.PROBLEM) {
        throw new IllegalStateException(event.message());
      } else if (event.kind() == Event.Kind.ACTION) {
        world.finish(event.ticket());
      }
    }
  }

  private String any(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
