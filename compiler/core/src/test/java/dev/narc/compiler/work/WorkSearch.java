package dev.narc.compiler.work;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Signal;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Plays made-up games on {@link DemandingProject}s, and prints the costliest call of each. It is a
 * program, so that it can be given a small heap.
 */
final class WorkSearch {
  private static final int CALLS = 60;

  private final Random dice;
  private final Tables tables;
  private final List<String> actors = new ArrayList<>(List.of("player"));
  private final int spread;
  private World world;
  private long most;
  private String costliest = "";

  private WorkSearch(long seed) {
    this.dice = new Random(~seed);
    this.tables = Work.load(DemandingProject.write(seed));
    this.world = World.create(tables, seed);
    this.spread = List.of(0, 5, 100, 1000).get(dice.nextInt(4));
  }

  /**
   * Takes the first seed and the one after the last. Each line is the work, the seed and the call.
   */
  public static void main(String[] arguments) {
    for (long seed = Long.parseLong(arguments[0]); seed < Long.parseLong(arguments[1]); seed++) {
      WorkSearch search = new WorkSearch(seed);
      search.play();
      System.out.println(search.most + " seed " + seed + ": " + search.costliest);
    }
  }

  private void play() {
    world.player().putIn(world.createPlace("square"));
    world.player().moveTo(0, 0);
    for (int left = List.of(5, 100, 1000, 10_000).get(dice.nextInt(4)); left > 0; left--) {
      addActor();
    }
    for (int left = List.of(1, 1, 20).get(dice.nextInt(3)); left > 0; left--) {
      world.createPoint("fair-" + left, "fair", dice.nextInt(5), dice.nextInt(5));
    }
    for (int call = 0; call < CALLS; call++) {
      makeCall();
      if (dice.nextInt(4) > 0) {
        readEvents();
      }
    }
  }

  private void addActor() {
    String name = "a" + dice.nextInt(Integer.MAX_VALUE);
    Actor actor = world.createActor(name);
    actors.add(name);
    actor.putIn(world.createPlace(dice.nextInt(4) > 0 ? "square" : "yard"));
    actor.tag("t" + dice.nextInt(DemandingProject.TAGS));
    actor.set(world.variable("actor.n"), dice.nextInt(4));
    if (spread > 0) {
      actor.moveTo(dice.nextDouble(spread), dice.nextDouble(spread));
    }
  }

  private void makeCall() {
    Actor actor = world.createActor(actors.get(dice.nextInt(actors.size())));
    Signal signal = world.signal("s" + dice.nextInt(DemandingProject.SIGNALS));
    switch (dice.nextInt(16)) {
      case 0, 1, 2 -> measure("raise " + signal, () -> signal.raiseOn(actor, world.player()));
      case 3 -> measure("say", () -> world.say(actor, world.concept("c0")));
      case 4 -> measure("peek", () -> signal.peek(actor, null));
      case 5 -> measure("remove", actor::remove);
      case 6 -> measure("mute", () -> actor.setMuted(dice.nextBoolean()));
      case 7 -> measure("skip", () -> world.skip(dice.nextBoolean() ? 20_000 : 28_800_000));
      case 8 -> world = World.restore(tables, world.save());
      case 9 -> addActor();
      default -> {
        world.set(world.variable("world.n"), dice.nextInt(100));
        measure("frame", () -> world.advance(16));
      }
    }
  }

  /** Reads some events, and does at once most of what they ask for. */
  private void readEvents() {
    Event[] next = new Event[1];
    for (int read = 0; read < 200_000; read++) {
      measure("poll", () -> next[0] = world.poll());
      Event event = next[0];
      if (event == null) {
        return;
      } else if (event.kind() == Event.Kind.GO_TO
          && read < 500
          && actors.contains(event.actor().name())) {
        world.createActor(event.actor().name()).moveTo(event.x(), event.y());
      } else if (event.kind() == Event.Kind.ACTION && read < 20) {
        measure("finish", () -> world.finish(event.ticket()));
      } else if (event.kind() == Event.Kind.MENU_OFFERED && read < 20) {
        measure("choose", () -> world.choose(event.ticket(), 0));
      }
    }
  }

  private void measure(String name, Runnable call) {
    long work = Work.of(world, call);
    if (work > most) {
      most = work;
      costliest = name;
    }
  }
}
