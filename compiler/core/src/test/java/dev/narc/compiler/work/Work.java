package dev.narc.compiler.work;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Event;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Measures what calls cost a world. */
final class Work {
  private Work() {}

  static long of(World world, Runnable calls) {
    Inspector inspector = new Inspector(world);
    long before = inspector.work();
    calls.run();
    return inspector.work() - before;
  }

  /** Plays so many frames of 16 ms, and returns the problems that were reported. */
  static List<String> play(World world, int frames) {
    List<String> problems = new ArrayList<>();
    for (int frame = 0; frame < frames; frame++) {
      world.advance(16);
      for (Event event; (event = world.poll()) != null; ) {
        if (event.kind() == Event.Kind.PROBLEM) {
          problems.add(event.message());
        }
      }
    }
    return problems;
  }

  /** Makes a world of source that may have warnings, with so many actors besides the player. */
  static World crowd(String source, int actors) {
    World world = World.create(load(source), 0);
    for (int i = 0; i < actors; i++) {
      world.createActor("a" + i);
    }
    return world;
  }

  static Tables load(String source) {
    return Tables.load(Snippets.withoutErrors(source).tables(false).orElseThrow());
  }

  /** Runs a program, which must succeed in a heap of 256 MB, and returns what it printed. */
  static String inSmallHeap(Class<?> program, String... arguments)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                program.getName()));
    command.addAll(List.of(arguments));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage("%s", printed).that(process.waitFor()).isEqualTo(0);
    return printed;
  }
}
