package dev.narc.bench;

import static dev.narc.bench.ReportFormat.compareSize;
import static dev.narc.bench.ReportFormat.compareTime;
import static dev.narc.bench.ReportFormat.count;
import static dev.narc.bench.ReportFormat.ratio;
import static dev.narc.bench.ReportFormat.row;
import static dev.narc.bench.ReportFormat.size;
import static dev.narc.bench.ReportFormat.table;
import static dev.narc.bench.ReportFormat.time;

import dev.narc.bench.FrameRunner.Result;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The parts of the report that time whole frames, on each platform, beside the earlier release. */
record FrameReport(WorkloadFiles files) {
  private static final int SMALL_HEAP_MEGABYTES = 256;

  /** One workload's results on one platform. There is no earlier one if the run leaves that out. */
  private record Sides(Platform platform, Result now, Optional<Result> earlier) {
    String earlierCell(Function<Result, String> cell) {
      return earlier.map(cell).orElse("");
    }

    /** Returns three cells: a time now, that time in the earlier release, and how they compare. */
    String timeCells(ToDoubleFunction<FrameTimes> figure) {
      double nanos = figure.applyAsDouble(now.times());
      return String.join(
          " | ",
          time(nanos),
          earlierCell(result -> time(figure.applyAsDouble(result.times()))),
          earlierCell(result -> compareTime(nanos, figure.applyAsDouble(result.times()))));
    }

    void printSize(String name, ToDoubleFunction<Result> figure) {
      double bytes = figure.applyAsDouble(now);
      row(
          name,
          size(bytes),
          earlierCell(result -> size(figure.applyAsDouble(result))),
          earlierCell(result -> compareSize(bytes, figure.applyAsDouble(result))));
    }
  }

  void social() throws IOException, InterruptedException {
    printFrames("32 social actors", measure(FrameWorkload.social()));
  }

  void casting() throws IOException, InterruptedException {
    table(
        "The scene",
        "On",
        "First frame",
        "Earlier",
        "It is now",
        "Later frames",
        "Earlier",
        "It is now");
    printScene("lacks its last role", FrameWorkload.sceneWithoutLastRole());
    printScene("has too low a sum", FrameWorkload.sceneWithLowSum());
  }

  private void printScene(String name, FrameWorkload scene)
      throws IOException, InterruptedException {
    for (Sides sides : measure(scene)) {
      row(
          name,
          sides.platform.title(),
          sides.timeCells(times -> times.first().mean()),
          sides.timeCells(times -> times.later().mean()));
    }
  }

  void earshot() throws IOException, InterruptedException {
    table(
        "A signal to",
        "On",
        "Mean, 1,000 actors",
        "Mean, 10,000 | 99.9th percentile | Worst",
        "Growth",
        "Earlier mean, 10,000",
        "Earlier growth");
    for (String audience : List.of("anyone", "everyone")) {
      List<Sides> towns = measure(FrameWorkload.city(audience, 1_000));
      List<Sides> cities = measure(FrameWorkload.city(audience, 10_000));
      for (int i = 0; i < towns.size(); i++) {
        Sides town = towns.get(i);
        Sides city = cities.get(i);
        row(
            "`" + audience + "`",
            town.platform.title(),
            time(town.now.times().mean()),
            city.now.times().cells(),
            growth(town.now, city.now),
            city.earlierCell(result -> time(result.times().mean())),
            city.earlierCell(result -> growth(town.earlier.orElseThrow(), result)));
      }
    }
  }

  private static String growth(Result small, Result large) {
    return ratio(large.times().mean() / small.times().mean());
  }

  void trigger() throws IOException, InterruptedException {
    List<Sides> hundred = measure(FrameWorkload.trigger(100));
    printFrames("A trigger among 100", hundred);
    for (Sides sides : hundred) {
      if (sides.platform == Platform.JVM) {
        table("Afterwards", "Size", "Earlier", "It is now");
        sides.printSize("the world, on the JVM", Result::heapBytes);
        sides.printSize("its save", Result::saveBytes);
        printLargestCrowd();
      }
    }
  }

  private void printLargestCrowd() throws IOException, InterruptedException {
    FrameRunner runner = new FrameRunner(files, FrameWorkload.trigger(256));
    table("Among 256, under `-Xmx" + SMALL_HEAP_MEGABYTES + "m`", "Worst", "The world", "Its save");
    printInSmallHeap("now", runner, Build.current(files));
    Optional<Build> earlier = Build.earlier(files);
    if (earlier.isPresent()) {
      printInSmallHeap("earlier", runner, earlier.get());
    }
  }

  private static void printInSmallHeap(String name, FrameRunner runner, Build build)
      throws IOException, InterruptedException {
    try {
      Result result = runner.playInHeapOf(SMALL_HEAP_MEGABYTES, build);
      row(name, time(result.times().worst()), size(result.heapBytes()), size(result.saveBytes()));
    } catch (ResourceMeter.FailedRun failure) {
      if (!failure.ranOutOfMemory()) {
        throw failure;
      }
      row(name, "out of memory", "", "");
    }
  }

  void loops() throws IOException, InterruptedException {
    table("A loop of", "On", "Worst", "Earlier", "It is now", "Mean", "Earlier", "It is now");
    printLoop("`anyone`, among " + count(1_000), FrameWorkload.anyoneLoop());
    printLoop("`everyone`, with a `wait`", FrameWorkload.waitingLoop());
    printLoop("`everyone`, with `after`", FrameWorkload.delayedLoop());
  }

  private void printLoop(String name, FrameWorkload loop) throws IOException, InterruptedException {
    for (Sides sides : measure(loop)) {
      row(
          name,
          sides.platform.title(),
          sides.timeCells(FrameTimes::worst),
          sides.timeCells(FrameTimes::mean));
    }
  }

  void sleep() throws IOException, InterruptedException {
    table("Eight hours", "`advance`", "Earlier", "It is now", "`skip`");
    FrameRunner skipper = new FrameRunner(files, FrameWorkload.skip());
    for (Sides sides : measure(FrameWorkload.sleep())) {
      Result skipped = skipper.play(Build.current(files), sides.platform);
      row(
          sides.platform.title(),
          sides.timeCells(FrameTimes::worst),
          time(skipped.times().worst()));
    }
  }

  private static void printFrames(String title, List<Sides> platforms) {
    table(title, FrameTimes.HEADINGS, "The worst is now");
    for (Sides sides : platforms) {
      FrameTimes now = sides.now.times();
      String name = sides.platform.title();
      row(
          name,
          now.cells(),
          sides.earlierCell(result -> compareTime(now.worst(), result.times().worst())));
      sides.earlier.ifPresent(result -> row(name + ", earlier", result.times().cells(), ""));
    }
  }

  /** The releases take turns, so that a slow spell of the machine falls on both alike. */
  private List<Sides> measure(FrameWorkload workload) throws IOException, InterruptedException {
    FrameRunner runner = new FrameRunner(files, workload);
    Optional<Build> earlier = Build.earlier(files);
    List<Sides> results = new ArrayList<>();
    for (Platform platform : Platform.chosen()) {
      results.add(
          new Sides(
              platform,
              runner.play(Build.current(files), platform),
              earlier.isPresent()
                  ? Optional.of(runner.play(earlier.get(), platform))
                  : Optional.empty()));
    }
    return results;
  }
}
