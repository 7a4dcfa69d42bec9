package dev.narc.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;

/** Measures what JMH cannot: whole processes, and the heap that an object keeps. */
final class ResourceMeter {
  /** One run of a process. */
  record Run(double nanos, double peakBytes) {}

  /** A process ended with an exit code that was not expected. */
  static final class FailedRun extends IOException {
    private static final long serialVersionUID = 1;

    /** The exit code that {@code -XX:+ExitOnOutOfMemoryError} gives. */
    private static final int OUT_OF_MEMORY = 3;

    private final int exitCode;

    FailedRun(List<String> command, int exitCode) {
      super(command + " exited with " + exitCode);
      this.exitCode = exitCode;
    }

    boolean ranOutOfMemory() {
      return exitCode == OUT_OF_MEMORY;
    }
  }

  /** The least that Java can do, for comparison. */
  static final class Empty {
    private Empty() {}

    public static void main(String[] arguments) {}
  }

  private ResourceMeter() {}

  /** Runs the commands in turn, so that noise falls on all alike, and returns each one's median. */
  static List<Run> medians(int rounds, List<List<String>> commands)
      throws IOException, InterruptedException {
    List<List<Run>> runs = commands.stream().<List<Run>>map(each -> new ArrayList<>()).toList();
    for (int round = 0; round < rounds; round++) {
      for (int i = 0; i < commands.size(); i++) {
        runs.get(i).add(run(commands.get(i)));
      }
    }
    runs.forEach(each -> each.sort(Comparator.comparingDouble(Run::nanos)));
    return runs.stream().map(each -> each.get(rounds / 2)).toList();
  }

  static Run run(List<String> command) throws IOException, InterruptedException {
    return run(command, 0);
  }

  static Run run(List<String> command, int expectedExitCode)
      throws IOException, InterruptedException {
    Path peak = Files.createTempFile("narc-bench", null);
    List<String> timed =
        new ArrayList<>(List.of("/usr/bin/time", "-q", "-f", "%M", "-o", peak.toString()));
    timed.addAll(command);
    long start = System.nanoTime();
    int exitCode =
        new ProcessBuilder(timed)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(
                expectedExitCode == 0
                    ? ProcessBuilder.Redirect.INHERIT
                    : ProcessBuilder.Redirect.DISCARD)
            .start()
            .waitFor();
    long nanos = System.nanoTime() - start;
    if (exitCode != expectedExitCode) {
      throw new FailedRun(command, exitCode);
    }
    double kibibytes = Double.parseDouble(Files.readString(peak).strip());
    Files.delete(peak);
    return new Run(nanos, kibibytes * 1024);
  }

  /** Runs a command, and returns what it prints. */
  static String output(List<String> command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new FailedRun(command, process.exitValue());
    }
    return output;
  }

  /**
   * Returns the heap that a loaded object keeps. It takes the median of three, since whatever ran
   * before may let go of memory during one.
   */
  static double retainedBytes(Callable<Object> load) throws Exception {
    double[] sizes = {growth(load), growth(load), growth(load)};
    Arrays.sort(sizes);
    return sizes[1];
  }

  private static double growth(Callable<Object> load) throws Exception {
    long before = usedHeap();
    Object loaded = load.call();
    try {
      return usedHeap() - before;
    } finally {
      Reference.reachabilityFence(loaded);
    }
  }

  static long usedHeap() {
    System.gc();
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
