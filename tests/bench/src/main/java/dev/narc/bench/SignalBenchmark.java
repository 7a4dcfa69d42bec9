package dev.narc.bench;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Concept;
import dev.narc.runtime.Event;
import dev.narc.runtime.Line;
import dev.narc.runtime.Signal;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The same branches as concepts and as responses. A signal's line is followed to its end. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(3)
@State(Scope.Thread)
public class SignalBenchmark {
  /** Longer than any line of the workload takes to say. */
  private static final int PAUSE_MILLIS = 5000;

  @Param("333")
  public int concepts;

  @Param("100")
  public int branches;

  private World world;
  private Actor[] speakers;
  private Concept[] asked;
  private Signal[] raised;
  private int request;

  @Setup
  public void load() {
    WorkloadFiles files = WorkloadFiles.inFork();
    world = World.create(Tables.load(WorkloadFiles.read(files.twinTables(concepts, branches))), 1);
    speakers = Workload.speakers(world, Workload.SPEAKERS, Workload::tagsOfSpeaker);
    asked = inRandomOrder(i -> world.concept(Workload.concept(i))).toArray(Concept[]::new);
    raised = inRandomOrder(i -> world.signal(Workload.signal(i))).toArray(Signal[]::new);
  }

  private <T> Stream<T> inRandomOrder(Function<Integer, T> handle) {
    return Workload.randomOrder(concepts)
        .mapToObj(IntStream.range(0, concepts).boxed().map(handle).toList()::get);
  }

  @Benchmark
  public @Nullable Line say() {
    int next = request++ & (Workload.REQUESTS - 1);
    Line line = world.say(speakers[next], asked[next]);
    world.advance(PAUSE_MILLIS);
    return line;
  }

  @Benchmark
  public void signal(Blackhole subtitles) {
    int next = request++ & (Workload.REQUESTS - 1);
    raised[next].raiseOn(speakers[next]);
    world.advance(PAUSE_MILLIS);
    for (Event event; (event = world.poll()) != null; ) {
      subtitles.consume(event.kind() == Event.Kind.LINE_STARTED ? event.line() : event);
    }
  }
}
