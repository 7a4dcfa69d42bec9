package dev.narc.compiler.scripts;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Signal;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** A game that makes random calls, logs its events, and checks that no two lines overlap. */
final class RandomGame {
  private static final List<String> ACTORS = List.of("ann", "bo", "cy", "dee", "player");

  final List<String> log = new ArrayList<>();
  World world;

  /** How the game passes time. */
  BiConsumer<World, Long> clock = World::advance;

  private final Random random;

  /** The lines and the actions that have started and not ended, by ticket. */
  private final Map<Long, Event> open = new TreeMap<>();

  private final Set<String> told = new HashSet<>();
  private final RandomPoints points;
  private final RandomPlayer player;

  /** Whether the game places points at all. Without them, more of its calls bear on responses. */
  boolean hasPoints;

  private boolean lucky;

  RandomGame(Tables tables, long seed) {
    this.random = new Random(seed);
    this.world = World.create(tables, seed);
    this.points = new RandomPoints(random);
    this.player = new RandomPlayer(random);
    this.hasPoints = random.nextBoolean();
    world.setEngineTiming(random.nextInt(3) == 0);
    connect();
  }

  void restore(Tables tables) {
    world = World.restore(tables, world.save());
    connect();
  }

  private void connect() {
    world.answer("lucky", question -> question.reply(lucky));
  }

  /** Makes one call, and may leave its events unread. */
  void move() {
    if (hasPoints) {
      points.move(world, actor());
    }
    if (hasPoints && random.nextInt(3) == 0) {
      read();
      points.walk(world);
    }
    if (random.nextInt(3) == 0) {
      read();
      log.add(player.move(world, actor(), actor()));
    }
    Actor actor = actor();
    switch (random.nextInt(16)) {
      case 0, 1, 2, 3, 4 -> raise(actor);
      case 5, 6, 7, 8 ->
          clock.accept(
              world, List.of(1L, 499L, 500L, 1000L, 2500L, 12_000L).get(random.nextInt(6)));
      case 9 ->
          actor.tag(
              world.tagNamed(random.nextBoolean() ? "hot" : "cold"), 1000L * random.nextInt(9));
      case 10 -> actor.untag("hot");
      case 11 -> actor.setMuted(random.nextInt(4) == 0);
      case 12 -> finishOne();
      case 13 -> lucky = !lucky;
      case 14 -> log.add("say " + world.say(actor, world.concept("quip"), actor()));
      default -> rearrange(actor);
    }
    if (random.nextInt(3) > 0) {
      read();
    }
  }

  private void raise(Actor actor) {
    int number = random.nextInt(ScriptProjectGenerator.SIGNALS);
    Signal signal = world.signal("s" + number);
    if (number < 2) {
      signal = signal.with("n", random.nextInt(4)).with("who", actor());
    }
    signal.raiseOn(actor, random.nextBoolean() ? actor() : null);
  }

  private void rearrange(Actor actor) {
    switch (random.nextInt(3)) {
      case 0 -> {
        String name = random.nextBoolean() ? "cy" : "dee";
        world.createActor(name).remove();
        read();
        points.forget(name);
      }
      case 1 -> actor.putIn(random.nextBoolean() ? world.createPlace("inn") : null);
      default -> actor.moveTo(random.nextInt(15), 0);
    }
  }

  private void finishOne() {
    read();
    List<Long> tickets = new ArrayList<>(open.keySet());
    if (!tickets.isEmpty()) {
      long ticket = tickets.get(random.nextInt(tickets.size()));
      world.finish(ticket);
      open.computeIfPresent(
          ticket, (unused, event) -> event.kind() == Event.Kind.ACTION ? null : event);
    }
  }

  private Actor actor() {
    return world.createActor(ACTORS.get(random.nextInt(ACTORS.size())));
  }

  /** Mutes everyone, after which every line must have been ended or cut. */
  void close() {
    ACTORS.forEach(name -> world.createActor(name).setMuted(true));
    read();
    assertThat(open.values().stream().filter(event -> event.kind() != Event.Kind.ACTION).toList())
        .isEmpty();
    player.close();
  }

  void read() {
    for (Event event; (event = world.poll()) != null; ) {
      if (event.kind() == Event.Kind.PROBLEM) {
        log.add(event.toString());
      } else if (event.isRepeat()) {
        assertThat(told).contains(event.ticket() + " " + event);
      } else {
        log.add(event.time() + " #" + event.ticket() + " " + event);
        told.add(event.ticket() + " " + event);
        track(event);
        points.track(event);
        player.track(event);
      }
    }
  }

  /** Reads all events, and checks the slots. */
  void checkPoints() {
    read();
    points.check(world);
  }

  private void track(Event event) {
    switch (event.kind()) {
      case LINE_STARTED -> {
        for (Event other : open.values()) {
          assertWithMessage("%s during %s", event, other)
              .that(other.kind() == Event.Kind.LINE_STARTED && clash(event, other))
              .isFalse();
        }
        assertThat(open.put(event.ticket(), event)).isNull();
      }
      case LINE_ENDED, LINE_CUT ->
          assertThat(open.remove(event.ticket()).message()).isEqualTo(event.message());
      case ACTION -> {
        if (event.waits()) {
          open.put(event.ticket(), event);
        }
      }
      default -> {}
    }
  }

  private static boolean clash(Event one, Event other) {
    return one.actor().name().equals(other.actor().name())
        || (!one.channel().isEmpty() && one.channel().equals(other.channel()));
  }
}
