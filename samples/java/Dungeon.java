import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.LoadException;
import dev.narc.runtime.Signal;
import dev.narc.runtime.Tables;
import dev.narc.runtime.Variable;
import dev.narc.runtime.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Ten minutes of a dungeon crawl, as subtitles. The game says what happens and never starts a line:
 * every word comes from {@code samples/squad}.
 */
public final class Dungeon {
  private static final long FRAME = 20;
  private static final long SESSION = 10 * 60_000;
  private static final long WALK = 1500;
  private static final long RECORDING_PERIOD = 5000;

  private final World world;
  private final Random random;
  private final List<Actor> squad;
  private final Variable health;
  private final Signal hurt;

  /** When each walk that a script waits for will be over, by its ticket. */
  private final Map<Long, Long> walks = new HashMap<>();

  private String enemy = "";
  private long nextTurn;

  /** The file to which a playtest is appended, or null. */
  private final Path playtest;

  private Dungeon(World world, Path playtest) {
    this.world = world;
    this.playtest = playtest;
    if (playtest != null) {
      world.startRecording();
    }
    this.random = new Random(world.now());
    this.squad = Stream.of("brann", "ysolde", "pip").map(world::createActor).toList();
    this.health = world.variable("actor.health");
    this.hurt = world.signal("hurt");
    this.nextTurn = world.now() + 20_000;
    squad.forEach(companion -> companion.putIn(world.createPlace("dungeon")));
    world.player().putIn(world.createPlace("dungeon"));
  }

  /**
   * Takes the tables, a save to go on from if it exists and to write at the end, and any file to
   * record in.
   */
  public static void main(String[] arguments) throws IOException {
    if (arguments.length < 2 || arguments.length > 3) {
      System.err.println("usage: Dungeon TABLES.narc GAME.sav [PLAYTEST.rec]");
      System.exit(2);
    }
    Path save = Path.of(arguments[1]);
    try {
      Tables tables = Tables.load(Files.readAllBytes(Path.of(arguments[0])));
      World world =
          Files.exists(save)
              ? World.restore(tables, Files.readAllBytes(save))
              : World.create(tables, 1);
      new Dungeon(world, arguments.length > 2 ? Path.of(arguments[2]) : null).play();
      replace(save, world.save());
    } catch (LoadException e) {
      System.err.println("cannot load: " + e.getMessage());
      System.exit(1);
    }
  }

  /** A real game would draw and sleep here too. This one ends only between fights. */
  private void play() throws IOException {
    for (long end = world.now() + SESSION; world.now() < end || !enemy.isEmpty(); ) {
      if (world.now() >= nextTurn) {
        nextTurn = world.now() + (enemy.isEmpty() ? explore() : fight());
      }
      for (long ticket : walks.keySet().stream().sorted().toList()) {
        if (walks.get(ticket) <= world.now()) {
          walks.remove(ticket);
          world.finish(ticket);
        }
      }
      world.advance(FRAME);
      for (Event event; (event = world.poll()) != null; ) {
        handle(event);
      }
      if (world.now() % RECORDING_PERIOD == 0) {
        keepRecording();
      }
    }
    keepRecording();
  }

  /** Appends what has happened since the last time, so that a crash loses only a few seconds. */
  private void keepRecording() throws IOException {
    if (playtest != null) {
      Files.write(
          playtest, world.takeRecording(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
  }

  private void handle(Event event) {
    switch (event.kind()) {
      case LINE_STARTED -> show(event, event.actor().displayName() + ": " + event.line().text());
      case LINE_CUT -> show(event, "(" + event.actor().displayName() + " is cut off)");
      case ACTION -> {
        if (event.action().equals("sound")) {
          show(event, "(" + event.text(0) + ")");
        } else if (event.waits()) {
          walks.put(event.ticket(), world.now() + WALK);
        }
      }
      case PROBLEM -> System.err.println("narc: " + event.message());
      default -> {}
    }
  }

  /** Like the next, it returns the milliseconds until something else happens. */
  private long explore() {
    Actor companion = anyOf(squad);
    switch (random.nextInt(6)) {
      case 0, 1 -> world.signal("door_opened").raiseOn(companion);
      case 2 -> {
        String loot = anyOf(List.of("gold", "potion", "nothing"));
        world.signal("chest_opened").with("loot", loot).raiseOn(companion);
      }
      case 3 -> {
        enemy = anyOf(List.of("skeleton", "spider", "ogre"));
        world.tag("in-combat");
        world.signal("enemy_seen").with("kind", enemy).raiseOn(companion);
        return 4000;
      }
      default -> {
        world.signal("lull").raiseOn(companion);
        return 6000 + random.nextInt(24_000);
      }
    }
    return 15_000;
  }

  private long fight() {
    List<Actor> standing = squad.stream().filter(each -> each.getNumber(health) > 0).toList();
    Actor companion = anyOf(standing);
    if (standing.size() < squad.size() || random.nextInt(4) == 0) {
      win(companion);
      return 25_000;
    }
    int amount = 10 + random.nextInt(50);
    companion.set(health, companion.getNumber(health) - amount);
    if (companion.getNumber(health) > 0) {
      hurt.with("amount", amount).raiseOn(companion);
    } else {
      world.signal("downed").raiseOn(companion);
      companion.setMuted(true);
    }
    return 4000;
  }

  private void win(Actor victor) {
    world.signal("enemy_killed").with("kind", enemy).raiseOn(victor);
    enemy = "";
    world.untag("in-combat");
    for (Actor companion : squad) {
      boolean wasDown = companion.getNumber(health) == 0;
      companion.set(health, Math.max(60, companion.getNumber(health)));
      if (wasDown) {
        companion.setMuted(false);
        world.signal("revived").raiseOn(companion, victor);
      }
    }
    world.signal("combat_ended").raiseOn(victor);
  }

  private <T> T anyOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static void show(Event event, String text) {
    long seconds = event.time() / 1000;
    System.out.printf("%02d:%02d  %s%n", seconds / 60, seconds % 60, text);
  }

  /** A crash in mid-write must leave the old save whole. */
  private static void replace(Path file, byte[] bytes) throws IOException {
    Path draft = Files.createTempFile(file.toAbsolutePath().getParent(), "save", null);
    Files.write(draft, bytes, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
