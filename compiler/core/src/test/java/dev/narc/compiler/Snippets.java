package dev.narc.compiler;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.Event;
import dev.narc.runtime.Line;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Compiles source that a test holds in a string, as the file {@code hi.txt}. */
public final class Snippets {
  private Snippets() {}

  public static Compilation compile(String source) {
    return Compilation.of(List.of(SourceFile.of("hi.txt", source)), Set.of());
  }

  /** Compiles source that may have warnings, and fails the test if it has errors. */
  public static Compilation withoutErrors(String source) {
    Compilation compilation = compile(source);
    assertWithMessage("%s", source)
        .that(
            compilation.diagnostics().stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::message)
                .toList())
        .isEmpty();
    return compilation;
  }

  public static byte[] tables(String source) {
    Compilation compilation = compile(source);
    assertThat(compilation.diagnostics().stream().map(each -> each.message()).toList()).isEmpty();
    return compilation.tables(false).orElseThrow();
  }

  public static Tables load(String source) {
    return Tables.load(tables(source));
  }

  public static World world(String source) {
    return World.create(load(source), 0);
  }

  /** Raises a signal on the player, and returns the events that are then unread. */
  public static List<String> raise(World world, String signal) {
    world.signal(signal).raiseOn(world.player());
    return events(world);
  }

  public static List<String> events(World world) {
    List<String> events = new ArrayList<>();
    for (Event event; (event = world.poll()) != null; ) {
      events.add(event.toString());
    }
    return events;
  }

  public static long allocatedBy(Runnable work) {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    // The first round warms up, and the JIT compiler may allocate a little in any one of the rest.
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      work.run();
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return least;
  }

  /** Returns what the player says for {@code hi}, or null. */
  public static String say(World world) {
    Line line = line(world);
    return line == null ? null : line.text();
  }

  public static Line line(World world) {
    return world.say(world.player(), world.concept("hi"));
  }

  public static List<String> problems(World world) {
    List<String> messages = new ArrayList<>();
    for (Event event; (event = world.poll()) != null; ) {
      assertThat(event.kind()).isEqualTo(Event.Kind.PROBLEM);
      messages.add(event.message());
    }
    return messages;
  }
}
