package dev.narc.bench;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.concurrent.TimeUnit;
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

/** A frame with nothing due. Every actor has a timer running, and is in the middle of a line. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(3)
@State(Scope.Thread)
public class IdleBenchmark {
  private static final int MOST_ACTORS = 10_000;
  private static final long NOT_IN_THIS_RUN = Long.MAX_VALUE / 8;

  @Param("10")
  public int actors;

  private World world;

  @Setup
  public void load() {
    // The JIT compiler must see the same past on both sides, so that only the size differs.
    populated(MOST_ACTORS - actors);
    world = populated(actors);
  }

  private static World populated(int actors) {
    World world =
        World.create(Tables.load(WorkloadFiles.read(WorkloadFiles.inFork().twinTables(1, 1))), 1);
    world.setEngineTiming(true);
    for (int i = 0; i < actors; i++) {
      Actor actor = world.createActor("actor" + i);
      actor.tag(world.tagNamed("dazed"), NOT_IN_THIS_RUN);
      world.signal(Workload.signal(0)).raiseOn(actor);
      if (world.poll() == null) {
        throw new IllegalStateException("no line started");
      }
    }
    return world;
  }

  @Benchmark
  public @Nullable Event frame() {
    world.advance(16);
    return world.poll();
  }
}
