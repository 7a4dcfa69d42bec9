package dev.narc.bench;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.StringJoiner;

/**
 * Says lines on the JVM, and then times saving and restoring. {@code save.mjs} and {@code save.c}
 * do the same elsewhere.
 *
 * <p>The arguments are the tables, those tables after an edit, and a file of requests. Each request
 * is a line: a concept, a speaker and that speaker's tags. The output is a line {@code bytes SIZE
 * HASH} for the save, and then the lines {@code save}, {@code restore} and {@code edited}, each
 * with the nanoseconds of its calls.
 */
final class SavePlayer {
  /** The CPU time for which each call is warmed up, and then measured. */
  private static final long PHASE_NANOS = 1_000_000_000;

  private static final int LEAST_CALLS = 3;

  private SavePlayer() {}

  public static void main(String[] arguments) throws IOException {
    Tables tables = Tables.load(Files.readAllBytes(Path.of(arguments[0])));
    Tables edited = Tables.load(Files.readAllBytes(Path.of(arguments[1])));
    World world = World.create(tables, 1);
    for (String request : Files.readAllLines(Path.of(arguments[2]))) {
      String[] words = request.split(" ", -1);
      Actor speaker = world.createActor(words[1]);
      Arrays.stream(words, 2, words.length).forEach(speaker::tag);
      world.advance(Scenario.FRAME_MILLIS);
      world.say(speaker, world.concept(words[0]));
    }
    byte[] save = world.save();
    System.out.println("bytes " + save.length + " " + Arrays.hashCode(save));
    FrameClock clock = new FrameClock();
    measure("save", world::save, clock);
    measure("restore", () -> World.restore(tables, save), clock);
    measure("edited", () -> World.restore(edited, save), clock);
  }

  private static void measure(String name, Runnable call, FrameClock clock) {
    for (long end = clock.now() + PHASE_NANOS; clock.now() < end; ) {
      call.run();
    }
    StringJoiner line = new StringJoiner(" ").add(name);
    long end = clock.now() + PHASE_NANOS;
    for (int calls = 0; calls < LEAST_CALLS || clock.now() < end; calls++) {
      long start = clock.now();
      call.run();
      line.add(String.valueOf(clock.now() - start));
    }
    System.out.println(line);
  }
}
