package dev.narc.bench;

import com.sun.management.ThreadMXBean;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Concept;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Times a save, a line and an idle frame by the same plain loop as {@code Lines.cs}, so that the
 * JVM and C# can be compared. For each it prints the mean and the worst in nanoseconds, and the
 * bytes allocated.
 */
public final class LinePlayer {
  private static final int SAID_BEFORE_SAVING = 30_000;
  private static final int FRAME_MILLIS = 16;
  private static final double PHASE_NANOS = 3e9;

  private final World world;
  private final Concept[] concepts;
  private final Actor[] speakers;
  private int next;

  private record Times(double mean, double worst) {}

  /** Each request is a concept, a speaker and that speaker's tags. */
  private LinePlayer(Tables tables, List<String> requests) {
    this.world = World.create(tables, 1);
    this.concepts = new Concept[requests.size()];
    this.speakers = new Actor[requests.size()];
    for (int i = 0; i < requests.size(); i++) {
      List<String> words = List.of(requests.get(i).split(" ", -1));
      concepts[i] = world.concept(words.get(0));
      speakers[i] = world.createActor(words.get(1));
      words.subList(2, words.size()).forEach(speakers[i]::tag);
    }
  }

  /** Takes the tables, and a file of requests. */
  public static void main(String[] arguments) throws IOException {
    LinePlayer player =
        new LinePlayer(
            Tables.load(Files.readAllBytes(Path.of(arguments[0]))),
            Files.readAllLines(Path.of(arguments[1])));
    for (int i = 0; i < SAID_BEFORE_SAVING; i++) {
      player.say();
    }
    measure(player.world::save);
    measure(player::say);
    measure(player::idle);
  }

  private void say() {
    world.advance(FRAME_MILLIS);
    world.say(speakers[next], concepts[next]);
    next = (next + 1) % concepts.length;
  }

  private void idle() {
    world.advance(FRAME_MILLIS);
    if (world.poll() != null) {
      throw new IllegalStateException("the frame was not idle");
    }
  }

  /**
   * The first phase warms up. The mean is of batches, so that reading the clock counts for little.
   */
  private static void measure(Runnable call) {
    int batch = (int) Math.max(1, 1e5 / repeat(call, 1).mean);
    double worst = repeat(call, 1).worst;
    double mean = repeat(call, batch).mean;
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < batch; i++) {
      call.run();
    }
    long allocated = (threads.getCurrentThreadAllocatedBytes() - before) / batch;
    System.out.println(mean + " " + worst + " " + allocated);
  }

  private static Times repeat(Runnable call, int batch) {
    long start = System.nanoTime();
    long now = start;
    long worst = 0;
    double calls = 0;
    for (; now - start < PHASE_NANOS; calls += batch) {
      long before = now;
      for (int i = 0; i < batch; i++) {
        call.run();
      }
      now = System.nanoTime();
      worst = Math.max(worst, now - before);
    }
    return new Times((now - start) / calls, (double) worst);
  }
}
