package dev.narc.bench;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Peek;
import dev.narc.runtime.Signal;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * The marks for news over every character of a long story that is half told, beside twice as many
 * lines of the {@link Workload}.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(2)
public class PeekBenchmark {
  static final int CHARACTERS = 30;
  static final int BEATS = 4_000;
  static final int SAYS = 2 * CHARACTERS;

  private static final int CHAINS_EACH = 4;

  /** Returns a story in which each beat follows the one before it in its chain. */
  static String source() {
    StringBuilder text = new StringBuilder();
    for (int character = 0; character < CHARACTERS; character++) {
      text.append("@actor person").append(character).append('\n');
    }
    text.append("@on talk_to\n#\nme: Nothing new.\n");
    for (int beat = 0; beat < BEATS; beat++) {
      int before = beat - CHARACTERS * CHAINS_EACH;
      text.append(
          "#person%d%s [once, id beat%d]\nme: This is beat %3$d.\n"
              .formatted(beat % CHARACTERS, before < 0 ? "" : "_seen.beat" + before, beat));
    }
    return text.toString();
  }

  /** A world in which half of the beats have been heard. */
  @State(Scope.Thread)
  public static class Story {
    final World world =
        World.create(Tables.load(WorkloadFiles.read(WorkloadFiles.inFork().storyTables())), 1);
    final Signal talkTo = world.signal("talk_to");
    final Actor[] characters =
        IntStream.range(0, CHARACTERS)
            .mapToObj(i -> world.createActor("person" + i))
            .toArray(Actor[]::new);

    public Story() {
      for (int beat = 0; beat < BEATS / 2; beat++) {
        talkTo.raiseOn(characters[beat % CHARACTERS], world.player());
        world.advance(10_000);
        while (world.poll() != null) {}
      }
      if (countNews() != CHARACTERS) {
        throw new IllegalStateException("a character has no news");
      }
    }

    final int countNews() {
      int news = 0;
      for (Actor character : characters) {
        Peek peek = talkTo.peek(character, world.player());
        news += peek != null && peek.isNew() ? 1 : 0;
      }
      return news;
    }
  }

  @Benchmark
  public int peeks(Story story) {
    return story.countNews();
  }

  @Benchmark
  public void says(LineBenchmark.Narc state, Blackhole subtitles) {
    for (int i = 0; i < SAYS; i++) {
      subtitles.consume(state.next());
    }
  }
}
