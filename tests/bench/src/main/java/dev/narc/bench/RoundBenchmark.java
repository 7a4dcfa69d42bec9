package dev.narc.bench;

import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.social.Matchmaker;
import dev.narc.runtime.social.Volition;
import dev.narc.runtime.stage.Saves;
import dev.narc.runtime.stage.Stage;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.table.Layout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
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

/** One round of volitions in the {@link Court}. Both sides must find the same, or neither runs. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(2)
@State(Scope.Thread)
public class RoundBenchmark {
  @Param("0")
  public int shared;

  private Matchmaker matchmaker;
  private List<Entity> present;

  /** The luck that breaks each actor's ties, so that the baseline breaks them alike. */
  private final Map<Entity, Long> lucks = new HashMap<>();

  @Setup
  public void build() {
    byte[] tables = Artifacts.read(Artifacts.inFork().courtTables(shared));
    World world = World.create(Tables.load(tables), 1);
    Court.populate(world);
    Stage stage = Saves.read(Layout.read(tables), world.save());
    matchmaker = stage.society().matchmaker();
    present = matchmaker.companyOf(stage.state().cast().player());
    present.remove(stage.state().cast().player());

    List<Volition> found = narc();
    found.forEach(volition -> lucks.put(volition.me(), volition.luck()));
    if (found.size() != Court.ACTORS || !found.equals(everyWeight())) {
      throw new IllegalStateException("the two sides differ");
    }
  }

  @Benchmark
  public List<Volition> narc() {
    return matchmaker.round(present);
  }

  /**
   * Sums each exchange's weights for each pair, from the same tables and with the same evaluator.
   */
  @Benchmark
  public List<Volition> everyWeight() {
    List<Volition> found = new ArrayList<>();
    for (Entity me : present) {
      long luck = lucks.getOrDefault(me, 0L);
      Volition best = null;
      for (Volition each : matchmaker.volitions(me, present)) {
        Volition rolled = new Volition(each.exchange(), me, each.you(), null, each.sum(), luck);
        best = each.sum() > 0 && matchmaker.weigher().beats(rolled, best) ? rolled : best;
      }
      if (best != null) {
        found.add(best);
      }
    }
    found.sort(Comparator.comparingDouble(Volition::sum).reversed());
    return found;
  }
}
