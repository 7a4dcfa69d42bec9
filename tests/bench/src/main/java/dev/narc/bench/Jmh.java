package dev.narc.bench;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** Runs JMH quietly, and reads its results. Times are in nanoseconds. */
final class Jmh {
  private Jmh() {}

  static ChainedOptionsBuilder benchmark(WorkloadFiles files, String name) {
    return new OptionsBuilder()
        .include(name + "$")
        .jvmArgs("-D" + WorkloadFiles.PROPERTY + "=" + files.folder())
        .timeUnit(TimeUnit.NANOSECONDS)
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  static double mean(ChainedOptionsBuilder options) throws RunnerException {
    return run(options).getPrimaryResult().getScore();
  }

  /** Times single calls, and so can tell the worst. It suits calls of ten microseconds or more. */
  static Timing sampled(ChainedOptionsBuilder options) throws RunnerException {
    Statistics calls = run(options.mode(Mode.SampleTime)).getPrimaryResult().getStatistics();
    return new Timing(calls.getMean(), calls.getPercentile(99), calls.getMax());
  }

  /**
   * Times a very short call. Timing each call would distort the mean, so only the slowest times
   * come from sampling.
   */
  static Timing brief(WorkloadFiles files, String name) throws RunnerException {
    Timing sample = sampled(benchmark(files, name).forks(1));
    return new Timing(mean(benchmark(files, name)), sample.percentile99(), sample.worst());
  }

  /** Returns the bytes that a call allocates. Sampling allocates too, so this is a run apart. */
  static double allocated(ChainedOptionsBuilder options) throws RunnerException {
    RunResult result =
        run(options.mode(Mode.AverageTime).forks(1).measurementIterations(1).addProfiler("gc"));
    return requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore();
  }

  private static RunResult run(ChainedOptionsBuilder options) throws RunnerException {
    return new Runner(options.build()).runSingle();
  }
}
