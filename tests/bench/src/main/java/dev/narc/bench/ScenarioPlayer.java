package dev.narc.bench;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Holder;
import dev.narc.runtime.Place;
import dev.narc.runtime.Signal;
import dev.narc.runtime.Tables;
import dev.narc.runtime.Tag;
import dev.narc.runtime.Variable;
import dev.narc.runtime.World;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Plays a {@link Scenario} on the JVM, with whichever release's runtime is on the class path.
 *
 * <p>{@code ScenarioPlayer TABLES WARM-UP SCENARIO MILLIS PLAYS} plays the warm-up until it has
 * used so much CPU time. It then plays the scenario for as long again, at least once and at most so
 * many times. Each play is in a new world, and prints a line: {@code play}, the number of lines
 * said, their checksum, and the nanoseconds of each frame. The other two players do the same. Only
 * this one ends with {@code world}, the heap that the last world keeps, and the size of its save.
 */
final class ScenarioPlayer {
  private record Call(String verb, String name, int a, int b, int c) {
    static Call parse(String line) {
      String[] fields = line.split(" ", -1);
      return new Call(
          fields[0].intern(),
          fields[1],
          Integer.parseInt(fields[2]),
          Integer.parseInt(fields[3]),
          Integer.parseInt(fields[4]));
    }
  }

  private static final FrameClock CLOCK = new FrameClock();

  private final World world;
  private final List<Object> things = new ArrayList<>();
  private final long[] nanos;
  private int frames;
  private int lines;
  private int checksum;

  private ScenarioPlayer(Tables tables, List<Call> calls) {
    world = World.create(tables, 1);
    things.add(world);
    things.add(world.player());
    nanos = new long[calls.size()];
    calls.forEach(this::perform);
  }

  public static void main(String[] arguments) throws IOException {
    Tables tables = Tables.load(Files.readAllBytes(Path.of(arguments[0])));
    List<Call> warmUp = read(arguments[1]);
    List<Call> calls = read(arguments[2]);
    long phaseNanos = Long.parseLong(arguments[3]) * 1_000_000;
    int playsLeft = Integer.parseInt(arguments[4]);

    for (long end = CLOCK.now() + phaseNanos; CLOCK.now() < end; ) {
      var unused = new ScenarioPlayer(tables, warmUp);
    }
    List<World> last = new ArrayList<>();
    for (long end = CLOCK.now() + phaseNanos; CLOCK.now() < end && playsLeft > 0; playsLeft--) {
      last.clear();
      last.add(new ScenarioPlayer(tables, calls).print());
    }
    try {
      long heapWithWorld = ResourceMeter.usedHeap();
      int saveSize = last.remove(0).save().length;
      System.out.println("world " + (heapWithWorld - ResourceMeter.usedHeap()) + " " + saveSize);
    } finally {
      // Only the world may be freed between the two readings of the heap.
      Reference.reachabilityFence(List.of(tables, warmUp, calls));
    }
  }

  private static List<Call> read(String file) throws IOException {
    return Files.readAllLines(Path.of(file)).stream().map(Call::parse).toList();
  }

  private void perform(Call call) {
    switch (call.verb) {
      case "actor" -> things.add(world.createActor(call.name));
      case "place" -> things.add(world.createPlace(call.name));
      case "point" -> things.add(world.createPoint(call.name, call.name, 0, 0));
      case "signal" -> things.add(world.signal(call.name));
      case "variable" -> things.add(world.variable(call.name));
      case "tag" -> things.add(world.tagNamed(call.name));
      case "put" -> actor(call.a).putIn((Place) things.get(call.b));
      case "move" -> actor(call.a).moveTo(call.b, call.c);
      case "busy" -> actor(call.a).setBusy(true);
      case "add" -> holder(call.a).tag((Tag) things.get(call.b));
      case "set" -> holder(call.a).set((Variable) things.get(call.b), call.c);
      case "raise" -> ((Signal) things.get(call.a)).raiseOn(actor(call.b));
      case "advance" -> world.advance(call.a);
      case "skip" -> world.skip(call.a);
      case "poll" -> poll();
      case "start" -> nanos[frames] = CLOCK.now();
      case "stop" -> {
        nanos[frames] = CLOCK.now() - nanos[frames];
        frames++;
      }
      default -> throw new IllegalArgumentException("no such call: " + call);
    }
  }

  private Actor actor(int number) {
    return (Actor) things.get(number);
  }

  private Holder holder(int number) {
    return (Holder) things.get(number);
  }

  private void poll() {
    for (Event event = world.poll(); event != null; event = world.poll()) {
      if (event.kind() == Event.Kind.LINE_STARTED) {
        addToChecksum((int) event.time(), event.line().text());
      }
    }
  }

  /** Only ASCII counts, since it is the same in the UTF-8 that C reads. */
  private void addToChecksum(int time, String text) {
    lines++;
    checksum = 31 * checksum + time;
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < 128) {
        checksum = 31 * checksum + text.charAt(i);
      }
    }
  }

  private World print() {
    String times =
        Arrays.stream(nanos, 0, frames).mapToObj(Long::toString).collect(Collectors.joining(" "));
    System.out.println("play " + lines + " " + checksum + " " + times);
    return world;
  }
}
