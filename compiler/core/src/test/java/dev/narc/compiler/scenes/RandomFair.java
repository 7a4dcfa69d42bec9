package dev.narc.compiler.scenes;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Holder;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A game that changes at random whatever a {@link SceneProjectGenerator}'s scenes can read. */
final class RandomFair {
  /** Enough for five roles to have a choice, and few enough to try every order. */
  private static final int AT_FIRST_POINT = 6;

  private static final int ACTORS = AT_FIRST_POINT + 3;

  /** The two points are both in hearing, and each is the nearer for its own actors. */
  private static final double APART = 6;

  final List<String> log = new ArrayList<>();
  World world;

  private final Tables tables;
  private final Random random;
  private int sight = 1;

  RandomFair(Tables tables, long seed) {
    this.tables = tables;
    this.random = new Random(seed);
    this.world = World.create(tables, seed);
    answerQueries();
    world.createPoint("p", "fair", 0, 0).putIn(world.createPlace("square"));
    world.createPoint("q", "fair", APART, 0);
    for (int i = 0; i < ACTORS; i++) {
      actor(i).tag(i % 3 == 2 ? "groom" : "cook");
      actor(i).set(world.variable("actor.rank"), random.nextInt(4));
      actor(i).set(world.variable("actor.friend"), actor(random.nextInt(i + 1)));
      actor(i).moveTo(i < AT_FIRST_POINT ? 0 : APART, 0);
    }
    world.player().moveTo(APART / 2, 0);
  }

  /** Goes on in a world that has no cache, and has told of nothing new. */
  void restore() {
    world = World.restore(tables, world.save());
    answerQueries();
    while (world.poll() != null) {}
  }

  /** Makes one change, and lets the world act on it. */
  void step() {
    Actor actor = actor(random.nextInt(ACTORS));
    Holder holder =
        List.of(
                actor,
                actor,
                actor,
                world,
                world.player(),
                world.createPlace("square"),
                world.createPlace("town"))
            .get(random.nextInt(7));
    String tag = SceneProjectGenerator.TAGS.get(random.nextInt(SceneProjectGenerator.TAGS.size()));
    switch (random.nextInt(22)) {
      case 0, 1, 2 -> actor.set(world.variable("actor.rank"), random.nextInt(13) / 2.0 - 1);
      case 3 -> world.set(world.variable("world.goal"), random.nextInt(14));
      case 4 ->
          actor.set(
              world.variable("actor.friend"),
              random.nextInt(3) == 0 ? null : actor(random.nextInt(ACTORS)));
      case 5 -> actor.set(world.network("trust"), actor(random.nextInt(ACTORS)), random.nextInt(6));
      case 6, 7 -> holder.tag(tag);
      case 8 -> holder.tag(world.tagNamed(tag), 700);
      case 9 -> holder.untag(tag);
      case 10 -> actor.setMuted(random.nextInt(3) == 0);
      case 11 -> actor.setBusy(random.nextInt(3) == 0);
      case 12 -> world.signal("dawn").raiseOn(world.player());
      case 13 -> world.say(actor, world.concept("hail"));
      case 14 ->
          world
              .createPlace("square")
              .putIn(random.nextBoolean() ? world.createPlace("town") : null);
      case 15 ->
          world
              .createPoint("q", "fair", APART, 0)
              .putIn(random.nextBoolean() ? world.createPlace("town") : null);
      case 16 -> world.player().moveTo(random.nextInt(3) == 0 ? 500 : APART / 2, 0);
      case 17 -> {
        sight = random.nextInt(5);
        world.advance(100);
      }
      default -> world.advance(100L * random.nextInt(10));
    }
    for (Event event; (event = world.poll()) != null; ) {
      log.add(event.time() + " " + event);
    }
  }

  private void answerQueries() {
    world.answer(
        "sees",
        question ->
            question.reply((question.actor(0) + " " + question.actor(1)).hashCode() % 7 == sight));
  }

  private Actor actor(int number) {
    return world.createActor("actor" + number);
  }
}
