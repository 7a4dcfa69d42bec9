package dev.narc.bench;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Plays games with and without recording, by turns, and compares their frames. */
final class RecordingReport {
  private static final int WARM_UPS = 5;
  private static final int PLAYS = 21;

  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private RecordingReport() {}

  static void print() throws IOException {
    Tables market = compile(ProjectFiles.read(Path.of("samples/market")));
    Tables inn = compile(List.of(SourceFile.of("inn.txt", FrameWorkload.social().source())));
    ReportFormat.table("A frame", "Not recording", "Recording", "Added");
    compare(
        "the market", MarketGame.FRAMES_AN_HOUR, records -> new MarketGame(market, records)::frame);
    compare("a social crowd", MarketGame.FRAMES_AN_HOUR / 6, records -> crowd(inn, records));
    System.out.println(
        "\nAn hour of the market takes "
            + ReportFormat.size(MarketGame.recordAnHour(market).get(0).length)
            + ".");
  }

  private static Tables compile(List<SourceFile> files) {
    return Tables.load(Compilation.of(files, Set.of()).tables(false).orElseThrow());
  }

  /** Returns what plays a frame of a crowd in which nobody walks. */
  private static Runnable crowd(Tables tables, boolean records) {
    World world = World.create(tables, 1);
    if (records) {
      world.startRecording();
    }
    world.player().putIn(world.createPlace("inn"));
    world.player().setBusy(true);
    return () -> {
      world.advance(Scenario.FRAME_MILLIS);
      while (world.poll() != null) {
        // A game would show the event.
      }
      if (world.now() % 1000 < Scenario.FRAME_MILLIS) {
        world.takeRecording();
      }
    };
  }

  /**
   * Prints the rows of a game, which is given as what plays its next frame, with or without
   * recording.
   */
  private static void compare(String name, int frames, Function<Boolean, Runnable> game) {
    double[][] means = new double[2][PLAYS];
    for (int play = -WARM_UPS; play < PLAYS; play++) {
      for (int side = 0; side < 2; side++) {
        means[side][Math.max(0, play)] = meanFrame(game.apply(side == 1), frames);
      }
    }
    row(name + ", mean", median(means[0]), median(means[1]));
    row(
        name + ", worst",
        worstFrame(game.apply(false), frames),
        worstFrame(game.apply(true), frames));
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
  private static double meanFrame(Runnable game, int frames) {
    long start = THREADS.getCurrentThreadCpuTime();
    for (int frame = 0; frame < frames; frame++) {
      game.run();
    }
    return (double) (THREADS.getCurrentThreadCpuTime() - start) / frames;
  }

  private static double worstFrame(Runnable game, int frames) {
    long worst = 0;
    for (int frame = 0; frame < frames; frame++) {
      long start = THREADS.getCurrentThreadCpuTime();
      game.run();
      worst = Math.max(worst, THREADS.getCurrentThreadCpuTime() - start);
    }
    return (double) worst;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
