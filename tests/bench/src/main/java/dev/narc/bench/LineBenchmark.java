package dev.narc.bench;

import com.bladecoder.ink.runtime.Story;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Concept;
import dev.narc.runtime.Line;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One line of a random concept, for a random speaker. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(2)
public class LineBenchmark {
  private static final int REQUESTS = Workload.REQUESTS;
  private static final int FRAME_MILLIS = 16;

  /**
   * How many requests ink makes before it changes speaker. Its tags are global variables, so
   * changing seldom favours it.
   */
  private static final int INK_TURN = 1024;

  /** A world, in which a frame passes between lines so that most branches are fading. */
  private static final class Requests {
    private final World world;
    private final Concept[] concepts;
    private final Actor[] speakers;
    private int count;

    Requests(Path tables, int concepts, int speakers, IntFunction<List<String>> tags) {
      this.world = World.create(Tables.load(WorkloadFiles.read(tables)), 1);
      List<Concept> handles =
          IntStream.range(0, concepts).mapToObj(i -> world.concept(Workload.concept(i))).toList();
      this.concepts = Workload.randomOrder(concepts).mapToObj(handles::get).toArray(Concept[]::new);
      this.speakers = Workload.speakers(world, speakers, tags);
      if (IntStream.range(0, REQUESTS).filter(unused -> next() != null).count() < 0.99 * REQUESTS) {
        throw new IllegalStateException("too many requests get no line");
      }
    }

    @Nullable Line next() {
      int request = count++ % REQUESTS;
      world.advance(FRAME_MILLIS);
      return world.say(speakers[request], concepts[request]);
    }
  }

  /** A narc world that plays the {@link Workload}. */
  @State(Scope.Thread)
  public static class Narc {
    private final Requests requests =
        new Requests(
            WorkloadFiles.inFork().tables(Workload.CONCEPTS),
            Workload.CONCEPTS,
            Workload.SPEAKERS,
            Workload::tagsOfSpeaker);

    @Nullable Line next() {
      return requests.next();
    }
  }

  /** The dialogue of {@link ManyTagsWorkload}. */
  @State(Scope.Thread)
  public static class Tagged {
    private final Requests requests =
        new Requests(
            WorkloadFiles.inFork().manyTagsTables(),
            ManyTagsWorkload.CONCEPTS,
            ManyTagsWorkload.SPEAKERS,
            ManyTagsWorkload::tagsOfSpeaker);
  }

  /** The {@link Workload} as an ink story. */
  @State(Scope.Thread)
  public static class Ink {
    final Story story;
    final String[] concepts =
        Workload.randomOrder(Workload.CONCEPTS).mapToObj(Workload::concept).toArray(String[]::new);
    int request;

    public Ink() {
      try {
        story = new Story(WorkloadFiles.inFork().readInkStory(InkStory.NESTED));
      } catch (Exception e) {
        throw new IllegalStateException(e);
      }
    }
  }

  @Benchmark
  public @Nullable Line narc(Narc state) {
    return state.next();
  }

  @Benchmark
  public @Nullable Line manyTags(Tagged state) {
    return state.requests.next();
  }

  /** Ink looks each divert up when it is first taken, so it needs longer to warm up. */
  @Benchmark
  @Warmup(iterations = 8, time = 1)
  public String ink(Ink state) throws Exception {
    int request = state.request++ % REQUESTS;
    if (request % INK_TURN == 0) {
      List<String> carried = Workload.tagsOfSpeaker(request / INK_TURN);
      for (String tag : Workload.TAGS) {
        state.story.getVariablesState().set(tag, carried.contains(tag));
      }
    }
    state.story.choosePathString(state.concepts[request]);
    return state.story.Continue();
  }
}
