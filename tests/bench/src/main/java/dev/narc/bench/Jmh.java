package dev.narc.bench;

import java.util.Objects;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs JMH quietly, and reads its results. */
final class Jmh {
  private Jmh() {}

  static double slowest(RunResult result) {
    return result.getPrimaryResult().getStatistics().getPercentile(99);
  }

  static ChainedOptionsBuilder benchmark(Artifacts files, String name) {
    return new OptionsBuilder()
        .include(name + "$")
        .jvmArgs("-D" + Artifacts.PROPERTY + "=" + files.folder())
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  static RunResult jmh(ChainedOptionsBuilder options) throws RunnerException {
    return new Runner(options.build()).runSingle();
  }

  static double score(RunResult result) {
    return result.getPrimaryResult().getScore();
  }

  static double allocated(RunResult result) {
    return Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
        .getScore();
  }
}
