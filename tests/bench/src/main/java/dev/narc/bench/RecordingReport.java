package dev.narc.bench;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.runtime.Tables;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;

/** Plays an hour of the market with and without recording, by turns, and compares their frames. */
final class RecordingReport {
  private static final int WARM_UPS = 5;
  private static final int PLAYS = 21;

  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private RecordingReport() {}

  static void print() throws IOException {
    Tables tables =
        Tables.load(
            Compilation.of(ProjectFiles.read(Path.of("samples/market")), Set.of())
                .tables(false)
                .orElseThrow());
    double[][] means = new double[2][PLAYS];
    for (int play = -WARM_UPS; play < PLAYS; play++) {
      for (int side = 0; side < 2; side++) {
        means[side][Math.max(0, play)] = meanFrame(new MarketGame(tables, side == 1));
      }
    }
    MarketGame recorded = new MarketGame(tables, true);
    double worstOff = worstFrame(new MarketGame(tables, false));
    double worstOn = worstFrame(recorded);

    ReportFormat.table("An hour of the market", "Not recording", "Recording", "Added");
    row("mean frame", median(means[0]), median(means[1]));
    row("worst frame", worstOff, worstOn);
    ReportFormat.row(
        ReportFormat.count(recorded.moves())
            + " moves and "
            + ReportFormat.count(recorded.lines())
            + " lines",
        "",
        ReportFormat.size(recorded.recordedBytes()),
        "");
  }

  private static void row(String measure, double off, double on) {
    ReportFormat.row(
        measure,
        ReportFormat.time(off),
        ReportFormat.time(on),
        Math.round(100 * (on - off) / off) + "%");
  }

  /**
   * Reading the clock costs as much as a frame, so the mean comes from plays that read it twice.
   */
  private static double meanFrame(MarketGame game) {
    long start = THREADS.getCurrentThreadCpuTime();
    for (int frame = 0; frame < MarketGame.FRAMES_AN_HOUR; frame++) {
      game.frame();
    }
    return (double) (THREADS.getCurrentThreadCpuTime() - start) / MarketGame.FRAMES_AN_HOUR;
  }

  private static double worstFrame(MarketGame game) {
    long worst = 0;
    for (int frame = 0; frame < MarketGame.FRAMES_AN_HOUR; frame++) {
      long start = THREADS.getCurrentThreadCpuTime();
      game.frame();
      worst = Math.max(worst, THREADS.getCurrentThreadCpuTime() - start);
    }
    return (double) worst;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
