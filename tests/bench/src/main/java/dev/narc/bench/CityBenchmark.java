package dev.narc.bench;

import dev.narc.runtime.Event;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.Arrays;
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

/** A frame of the {@link City}, with the player pacing beside a point at which no scene fits. */
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(3)
@State(Scope.Thread)
public class CityBenchmark {
  private static final double REACH = 20;
  private static final int JUDGE = 4;

  @Param("10000")
  public int actors;

  private World world;
  private City city;

  /** For the baseline, each point's tags with a free slot and each stroller's own, as bits. */
  private int[] wanted;

  private int[] carried;
  private int frame;

  @Setup
  public void build() {
    world = World.create(Tables.load(Artifacts.read(Artifacts.inFork().cityTables())), 1);
    city = new City(world, actors);
    city.settle(world);
    wanted = new int[city.pointX.length];
    carried = new int[city.strollers.size()];
    Arrays.fill(wanted, JUDGE);
    Arrays.setAll(carried, who -> 1 + who % 2);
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

  /** Compares each idle actor who has no slot with each point, in flat arrays and with no roots. */
  @Benchmark
  public int scan() {
    for (int i = 0; i < city.moving; i++) {
      city.step();
    }
    int found = 0;
    for (int who = 0; who < carried.length; who++) {
      double least = REACH * REACH;
      int nearest = -1;
      for (int point = 0; point < wanted.length; point++) {
        double across = city.x[who] - city.pointX[point];
        double along = city.y[who] - city.pointY[point];
        double squared = across * across + along * along;
        if (squared <= least && (wanted[point] & carried[who]) != 0) {
          least = squared;
          nearest = point;
        }
      }
      found += nearest;
    }
    return found;
  }
}
