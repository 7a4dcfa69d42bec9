package dev.narc.bench;

import com.bladecoder.ink.runtime.Story;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Concept;
import dev.narc.runtime.Line;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.List;
import java.util.concurrent.TimeUnit;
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

/** One line of a random concept, for one of 16 speakers who each carry 8 tags. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 5, time = 2)
@Measurement(iterations = 5, time = 2)
@Fork(3)
public class LineBenchmark {
  private static final int REQUESTS = Workload.REQUESTS;
  private static final int FRAME_MILLIS = 16;

  /** Ink's tags are global variables. It changes speaker only this often, which favours it. */
  private static final int INK_TURN = 1024;

  /** A world, in which a frame passes between lines so that most branches are fading. */
  @State(Scope.Thread)
  public static class Narc {
    final World world =
        World.create(Tables.load(Artifacts.inFork().readTables(Workload.CONCEPTS)), 1);
    final Concept[] concepts =
        Workload.randomOrder(Workload.CONCEPTS)
            .boxed()
            .map(
                IntStream.range(0, Workload.CONCEPTS)
                        .mapToObj(i -> world.concept(Workload.concept(i)))
                        .toList()
                    ::get)
            .toArray(Concept[]::new);
    final Actor[] speakers = Workload.speakers(world);
    int request;
  }

  /** A story. */
  @State(Scope.Thread)
  public static class Ink {
    final Story story;
    final String[] concepts =
        Workload.randomOrder(Workload.CONCEPTS).mapToObj(Workload::concept).toArray(String[]::new);
    int request;

    public Ink() {
      try {
        story = new Story(Artifacts.inFork().readInkStory());
      } catch (Exception e) {
        throw new IllegalStateException(e);
      }
    }
  }

  @Benchmark
  public @Nullable Line narc(Narc state) {
    int request = state.request++ % REQUESTS;
    state.world.advance(FRAME_MILLIS);
    return state.world.say(state.speakers[request], state.concepts[request]);
  }

  @Benchmark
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
