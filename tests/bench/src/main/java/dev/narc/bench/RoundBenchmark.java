package dev.narc.bench;

import static java.util.stream.Collectors.toMap;

import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.SaveFile;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.social.ExchangeFinder;
import dev.narc.runtime.social.Volition;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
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
 * One round of volitions in the {@link SocialWorkload}. Both sides must find the same, or neither
 * runs.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
@State(Scope.Thread)
public class RoundBenchmark {
  @Param("0")
  public int shared;

  private ExchangeFinder matchmaker;
  private Clock clock;
  private List<Entity> present;

  private PlainVolitionRound plain;

  @Setup
  public void build() {
    byte[] tables = WorkloadFiles.read(WorkloadFiles.inFork().socialTables(shared));
    World world = World.create(Tables.load(tables), 1);
    SocialWorkload workload = new SocialWorkload(shared);
    workload.populate(world);
    plain = new PlainVolitionRound(workload);
    WorldParts parts = SaveFile.read(TableFile.read(tables), world.save());
    matchmaker = parts.addOns().openSocial().finder();
    clock = parts.state().clock();
    present = matchmaker.actorsWith(parts.state().cast().player());
    present.remove(parts.state().cast().player());

    Map<String, Double> sums =
        narc().stream().collect(toMap(each -> each.me().name(), Volition::sum));
    double[] found =
        IntStream.range(0, SocialWorkload.ACTORS)
            .mapToDouble(i -> sums.getOrDefault(SocialWorkload.name(i), 0.0))
            .toArray();
    if (sums.size() != SocialWorkload.ACTORS || !Arrays.equals(found, loop())) {
      throw new IllegalStateException("the two sides differ");
    }
  }

  @Benchmark
  public List<Volition> narc() {
    // Rounds with no time between them would soon meet the limit of work, and stop early.
    clock.moveTo(clock.after(20_000));
    return matchmaker.round(present);
  }

  @Benchmark
  public double[] loop() {
    return plain.highest();
  }
}
