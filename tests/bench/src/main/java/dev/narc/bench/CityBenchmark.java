package dev.narc.bench;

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

/**
 * A frame of the {@link CityWorkload}, with the player pacing beside a point at which no scene
 * fits.
 */
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(2)
@State(Scope.Thread)
public class CityBenchmark {
  @Param("10000")
  public int actors;

  private World world;
  private CityWorkload city;

  private PlainSlotSearch search;
  private int frame;

  @Setup
  public void build() {
    world = World.create(Tables.load(WorkloadFiles.read(WorkloadFiles.inFork().cityTables())), 1);
    city = new CityWorkload(world, actors);
    city.settle(world);
    search = new PlainSlotSearch(city);
    for (int who = 0; who < city.moving; who++) {
      if (search.byScan(city.x[who], city.y[who], PlainSlotSearch.JUDGE)
          != search.byGrid(city.x[who], city.y[who], PlainSlotSearch.JUDGE)) {
        throw new IllegalStateException("the baselines differ");
      }
    }
  }

  @Benchmark
  public @Nullable Event narc() {
    for (int i = 0; i < city.moving; i++) {
      int who = city.step();
      city.strollers.get(who).moveTo(city.x[who], city.y[who]);
    }
    world.player().moveTo(city.pointX[0] + (frame++ & 7), city.pointY[0]);
    world.advance(16);
    return world.poll();
  }

  /** Like narc, the baselines search only for the actors who have moved. */
  @Benchmark
  public int scan() {
    int found = 0;
    for (int i = 0; i < city.moving; i++) {
      int who = city.step();
      found += search.byScan(city.x[who], city.y[who], tagOf(who));
    }
    return found;
  }

  @Benchmark
  public int grid() {
    int found = 0;
    for (int i = 0; i < city.moving; i++) {
      int who = city.step();
      found += search.byGrid(city.x[who], city.y[who], tagOf(who));
    }
    return found;
  }

  private static int tagOf(int stroller) {
    return stroller % 2 == 0 ? PlainSlotSearch.COOK : PlainSlotSearch.GROOM;
  }
}
