package dev.narc.bench;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Point;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Plays {@code samples/market} as its web page does, at 60 frames a second. Everyone walks where
 * narc sends them, in double precision, and the player strolls from stall to stall. It uses only
 * the API, so that a test can compile it alone.
 */
public final class MarketGame {
  static final int FRAMES_AN_HOUR = 60 * 3600;

  private static final double PLAYER_METRES_A_SECOND = 3;
  private static final double METRES_A_SECOND = 1.3;

  /** A point's name, kind, x, y and place, and then who starts there. One with a slot keeps it. */
  private static final List<String> POINTS =
      List.of(
          "sun patch 0 0 square quill:warden hetty osric lumb",
          "fenns mushrooms 16 0 square fenn:seller abery sallow",
          "dials sundials 32 0 square lovibond:seller prewitt winnie",
          "pot soup 32 16 square dorcas:cook noll bram sexton",
          "seat bench 16 16 lane ottilie eb mungo",
          "wash trough 0 16 lane peg marj tib jory");

  private static final class Person {
    final Actor actor;
    double x;
    double y;
    double goalX;
    double goalY;
    boolean isWalking;

    Person(Actor actor, double x, double y) {
      this.actor = actor;
      this.x = x;
      this.y = y;
      actor.moveTo(x, y);
    }

    void headFor(double toX, double toY) {
      goalX = toX;
      goalY = toY;
      isWalking = true;
    }

    void walk(double metres) {
      double dx = goalX - x;
      double dy = goalY - y;
      double left = Math.sqrt(dx * dx + dy * dy);
      isWalking = left > metres;
      x = isWalking ? x + dx * metres / left : goalX;
      y = isWalking ? y + dy * metres / left : goalY;
      actor.moveTo(x, y);
    }
  }

  private final World world;
  private final Random random = new Random(1);
  private final List<Person> people = new ArrayList<>();
  private final Person player;
  private final ByteArrayOutputStream file = new ByteArrayOutputStream();

  private int frames;
  private double clock;
  private long nextStroll;

  MarketGame(Tables tables, boolean records) {
    world = World.create(tables, 1);
    if (records) {
      world.startRecording();
    }
    player = enter("player", 8, 8);
    world.createRoute("round", 0, 4, 32, 4, 32, 12, 0, 12, 0, 4);
    POINTS.forEach(point -> layOut(point.split(" ", -1)));
    enter("cuddy", 8, 4);
    enter("isa", 24, 12);
  }

  /** Plays an hour, and returns its recording and its final save. */
  public static List<byte[]> recordAnHour(Tables tables) {
    MarketGame game = new MarketGame(tables, true);
    for (int frame = 0; frame < FRAMES_AN_HOUR; frame++) {
      game.frame();
    }
    return List.of(game.file.toByteArray(), game.world.save());
  }

  private void layOut(String[] words) {
    double x = Double.parseDouble(words[2]);
    double y = Double.parseDouble(words[3]);
    Point point = world.createPoint(words[0], words[1], x, y);
    point.putIn(world.createPlace(words[4]));
    for (int i = 5; i < words.length; i++) {
      String[] nameAndSlot = words[i].split(":", -1);
      Person person = enter(nameAndSlot[0], x, y);
      if (nameAndSlot.length > 1) {
        point.assign(person.actor, nameAndSlot[1]);
      }
    }
  }

  private Person enter(String name, double x, double y) {
    Person person = new Person(world.createActor(name), x, y);
    people.add(person);
    return person;
  }

  /**
   * Plays a frame, whose length wavers as a real one's does. The recording is taken each second.
   */
  void frame() {
    clock += 1000 / 60.0 + random.nextDouble() - 0.5;
    long millis = (long) clock - world.now();
    if (world.now() >= nextStroll) {
      stroll();
    }
    for (Person person : people) {
      if (person.isWalking) {
        person.walk((person == player ? PLAYER_METRES_A_SECOND : METRES_A_SECOND) * millis / 1000);
      }
    }
    world.advance(millis);
    for (Event event; (event = world.poll()) != null; ) {
      handle(event);
    }
    if (++frames % 60 == 0) {
      file.writeBytes(world.takeRecording());
    }
  }

  private void stroll() {
    player.headFor(
        16 * random.nextInt(3) + 2 * random.nextDouble(),
        16 * random.nextInt(2) + 2 * random.nextDouble());
    nextStroll = world.now() + 10_000 + random.nextInt(30_000);
    if (random.nextInt(8) == 0) {
      world.signal("queue_jumped").raiseOn(player.actor);
    }
  }

  private void handle(Event event) {
    switch (event.kind()) {
      case GO_TO -> personOf(event).headFor(event.x(), event.y());
      case ANIMATE, STOP -> personOf(event).isWalking = false;
      case PROBLEM -> throw new IllegalStateException(event.message());
      default -> {}
    }
  }

  private Person personOf(Event event) {
    return people.stream()
        .filter(each -> each.actor.equals(event.actor()))
        .findFirst()
        .orElseThrow();
  }
}
