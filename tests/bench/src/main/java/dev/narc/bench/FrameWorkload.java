package dev.narc.bench;

import static dev.narc.bench.Scenario.PLAYER;
import static dev.narc.bench.Scenario.WORLD;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * A project, and a game that is played on it frame by frame.
 *
 * @param warmUp the same calls at a size that the earlier release gets through quickly
 * @param speaks whether a play must say something, which shows that it did the work it is meant to
 */
record FrameWorkload(String name, String source, Scenario warmUp, Scenario game, boolean speaks) {
  private static final int SOCIAL_ACTORS = 32;
  private static final int MINUTE_MILLIS = 60_000;
  private static final int SLEEP_MILLIS = 8 * 60 * MINUTE_MILLIS;
  private static final int OCCUPANTS = 12;
  private static final int CITY_FRAMES = 2_000;

  /** The metres between neighbours in the city, which gives each actor 100 m². */
  private static final int CITY_SPACING = 10;

  private static final String FIVE_ROLES =
      """
      @tag cook, bard
      @var world.clock = 0
      @var actor.rank = 0
      @point fair
      @slot queue: cook [count 12]
      @scenes fair
      %s [cast a b c d e]
      a: One, says {a}.
      b: Two, says {b}.
      c: Three, says {c}.
      d: Four, says {d}.
      e: Five, says {e}.
      """;

  /** Returns ten minutes of {@code @use social}, with its default crowd in one place. */
  static FrameWorkload social() {
    return new FrameWorkload("social", socialSource(), socialFrames(120), socialFrames(600), true);
  }

  /** Returns the same crowd, with eight hours passed in one call. */
  static FrameWorkload sleep() {
    return new FrameWorkload(
        "sleep", socialSource(), sleepFor(2 * MINUTE_MILLIS), sleepFor(SLEEP_MILLIS), true);
  }

  /** Returns the same crowd, with eight hours skipped in one frame between two busy minutes. */
  static FrameWorkload skip() {
    Scenario game = new Scenario();
    enterInn(game);
    game.advance(MINUTE_MILLIS);
    game.poll();
    game.frame(() -> game.skip(SLEEP_MILLIS));
    game.advance(MINUTE_MILLIS);
    game.poll();
    return new FrameWorkload("skip", socialSource(), game, game, true);
  }

  /** Returns a scene that nobody can play the last role of. */
  static FrameWorkload sceneWithoutLastRole() {
    return scene("last-role", "#e.bard");
  }

  /** Returns a scene whose header reads all five roles in one sum, which is too low. */
  static FrameWorkload sceneWithLowSum() {
    return scene("five-roles", "# if a.rank + b.rank + c.rank + d.rank + e.rank > 10");
  }

  /**
   * Returns a city in which one actor in each frame calls to {@code anyone} or {@code everyone}.
   */
  static FrameWorkload city(String audience, int actors) {
    String source =
        """
        @on shout
        ~ signal %s answer
        @on answer
        me: {me} here.
        """
            .formatted(audience);
    Scenario game = cityFrames(actors);
    return new FrameWorkload(audience + "-" + actors, source, cityFrames(1_000), game, true);
  }

  /** Returns an exchange, after which a trigger fires for every three actors of a crowd. */
  static FrameWorkload trigger(int crowd) {
    String source =
        """
        @relation cross
        @set crowd = 256
        @var actor.n = 0
        @exchange chat
        @want
        + 1
        #
        me: Hello, {you}.
        @trigger [about them]
        # if not me.cross(them) and not you.cross(them)
        ~ set me.n += 1
        """;
    return new FrameWorkload(
        "trigger-" + crowd, source, triggerFrames(24), triggerFrames(crowd), true);
  }

  /** Returns one frame, in which a signal is passed to {@code anyone} without end. */
  static FrameWorkload anyoneLoop() {
    String source = "@on again\n~ signal anyone again\n";
    return new FrameWorkload("anyone-loop", source, loop(10, 0), loop(1_000, 0), false);
  }

  /** Returns a loop among five actors that waits, and then signals the other four. */
  static FrameWorkload waitingLoop() {
    String source = "@on again\n~ wait 10ms\n~ signal everyone again\n";
    return new FrameWorkload("waiting-loop", source, loop(5, 10), loop(5, 60), false);
  }

  /** Returns a loop among five actors that signals the other four a second later. */
  static FrameWorkload delayedLoop() {
    String source =
        "@var world.n = 0\n@on again\n~ set world.n += 1\n~ signal everyone again [after 1s]\n";
    return new FrameWorkload("delayed-loop", source, loop(5, 400), loop(5, 1_000), false);
  }

  private static String socialSource() {
    List<String> temperaments =
        Arrays.asList(
            "friendly hostile attractive shy outgoing jealous gossip proud kind forgiving"
                .split(" ", -1));
    Random random = new Random(1);
    StringBuilder source = new StringBuilder("@use social\n@place inn\n");
    for (int i = 0; i < SOCIAL_ACTORS; i++) {
      Collections.shuffle(temperaments, random);
      source.append(
          "@actor guest%d in inn: %s, %s, %s [likes %s, dislikes %s]\n"
              .formatted(
                  i,
                  i % 2 == 0 ? "male" : "female",
                  temperaments.get(0),
                  temperaments.get(1),
                  temperaments.get(2),
                  temperaments.get(3)));
    }
    return source.toString();
  }

  private static Scenario socialFrames(int seconds) {
    Scenario game = new Scenario();
    enterInn(game);
    game.framesFor(seconds);
    return game;
  }

  private static Scenario sleepFor(int millis) {
    Scenario game = new Scenario();
    enterInn(game);
    game.timed(() -> game.advance(millis));
    return game;
  }

  /** The player is busy, since an exchange that approached the player would wait for a reply. */
  private static int enterInn(Scenario game) {
    int inn = game.place("inn");
    game.put(PLAYER, inn);
    game.makeBusy(PLAYER);
    return inn;
  }

  private static FrameWorkload scene(String name, String header) {
    return new FrameWorkload(
        name, FIVE_ROLES.formatted(header), sceneFrames(4), sceneFrames(30), true);
  }

  /** The player comes near in the first frame. After the last, the scene is made to fit. */
  private static Scenario sceneFrames(int laterFrames) {
    Scenario game = new Scenario();
    game.point("fair");
    game.move(PLAYER, 1_000, 0);
    int cook = game.tag("cook");
    int clock = game.variable("world.clock");
    int[] cooks = actors(game, OCCUPANTS);
    for (int actor : cooks) {
      game.addTag(actor, cook);
      game.move(actor, 0, 0);
    }
    game.advance(1_000);
    game.poll();
    game.frame(() -> game.move(PLAYER, 1, 0));
    IntStream.rangeClosed(1, laterFrames).forEach(i -> game.frame(() -> game.set(WORLD, clock, i)));
    game.addTag(cooks[0], game.tag("bard"));
    game.set(cooks[0], game.variable("actor.rank"), 11);
    game.advance(MINUTE_MILLIS);
    game.poll();
    return game;
  }

  /** The actor who shouts takes a step first, so that keeping track of positions is timed too. */
  private static Scenario cityFrames(int population) {
    Scenario game = new Scenario();
    int shout = game.signal("shout");
    int[] actors = actors(game, population);
    int side = (int) Math.ceil(Math.sqrt(population));
    Random random = new Random(1);
    IntConsumer step =
        i ->
            game.move(
                actors[i],
                i % side * CITY_SPACING + random.nextInt(CITY_SPACING),
                i / side * CITY_SPACING + random.nextInt(CITY_SPACING));
    game.move(PLAYER, -1_000, 0);
    IntStream.range(0, population).forEach(step);
    game.advance(Scenario.FRAME_MILLIS);
    for (int frame = 0; frame < CITY_FRAMES; frame++) {
      int shouter = random.nextInt(population);
      game.frame(
          () -> {
            step.accept(shouter);
            game.raise(shout, actors[shouter]);
          });
    }
    return game;
  }

  /** The first exchange starts after 20 s, and the triggers run when it ends. */
  private static Scenario triggerFrames(int crowd) {
    Scenario game = new Scenario();
    int inn = enterInn(game);
    for (int actor : actors(game, crowd)) {
      game.put(actor, inn);
    }
    game.framesFor(22);
    return game;
  }

  private static Scenario loop(int population, int laterFrames) {
    Scenario game = new Scenario();
    int again = game.signal("again");
    int first = actors(game, population)[0];
    game.frame(() -> game.raise(again, first));
    for (int frame = 0; frame < laterFrames; frame++) {
      game.frame(() -> {});
    }
    return game;
  }

  private static int[] actors(Scenario game, int count) {
    return IntStream.range(0, count).map(i -> game.actor("extra" + i)).toArray();
  }
}
