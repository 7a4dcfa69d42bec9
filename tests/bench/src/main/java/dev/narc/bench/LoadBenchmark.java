package dev.narc.bench;

import com.bladecoder.ink.runtime.Story;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** From a file's contents in memory to something that can say a line. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class LoadBenchmark {
  /** The workload's compiled tables, for narc to load. */
  @State(Scope.Benchmark)
  public static class Narc {
    @Param("333")
    public int concepts;

    byte[] bytes = new byte[0];

    @Setup
    public void read() {
      bytes = WorkloadFiles.inFork().readTables(concepts);
    }
  }

  /** The workload as a story's JSON, for ink to load. */
  @State(Scope.Benchmark)
  public static class Ink {
    final String json = WorkloadFiles.inFork().readInkStory(InkStory.FLAT);
  }

  @Benchmark
  public World narc(Narc state) {
    return World.create(Tables.load(state.bytes), 1);
  }

  @Benchmark
  public Story ink(Ink state) throws Exception {
    return new Story(state.json);
  }
}
