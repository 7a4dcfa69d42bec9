package dev.narc.bench;

import static dev.narc.bench.ReportFormat.compareTime;
import static dev.narc.bench.ReportFormat.count;
import static dev.narc.bench.ReportFormat.pair;
import static dev.narc.bench.ReportFormat.row;
import static dev.narc.bench.ReportFormat.size;
import static dev.narc.bench.ReportFormat.table;
import static dev.narc.bench.ReportFormat.time;

import dev.narc.runtime.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** The parts of the report that time a running game. */
record GameReport(WorkloadFiles files) {

  void idle() throws Exception {
    compileTwins(1, 1);
    table("An idle frame", "10 actors", "10,000 actors", "Ratio");
    pair("time", ReportFormat::time, Jmh.mean(idleFrame(10)), Jmh.mean(idleFrame(10_000)));
    row(
        "allocated",
        size(Jmh.allocated(idleFrame(10))),
        size(Jmh.allocated(idleFrame(10_000))),
        "");
  }

  private ChainedOptionsBuilder idleFrame(int actors) {
    return benchmark("IdleBenchmark.frame", "actors", actors);
  }

  void signal() throws Exception {
    table("Blocks × branches", "`say`", "A signal", "Ratio");
    signal(Workload.CONCEPTS, Workload.BRANCHES);
    signal(1, Workload.BRANCHES);
    signal(1, 1);
  }

  private void signal(int concepts, int branches) throws Exception {
    compileTwins(concepts, branches);
    pair(
        concepts + " × " + branches,
        ReportFormat::time,
        Jmh.mean(twin("say", concepts, branches)),
        Jmh.mean(twin("signal", concepts, branches)));
  }

  private ChainedOptionsBuilder twin(String side, int concepts, int branches) {
    return benchmark("SignalBenchmark." + side, "concepts", concepts)
        .param("branches", Integer.toString(branches));
  }

  private void compileTwins(int concepts, int branches) throws IOException, InterruptedException {
    files.compile(Workload.twins(concepts, branches), files.twinTables(concepts, branches));
  }

  void peek() throws Exception {
    files.compile(PeekBenchmark.source(), files.storyTables());
    table("Each frame", Timing.HEADINGS, "Allocated", "The peeks are");
    Timing peeks = Jmh.brief(files, "PeekBenchmark.peeks");
    Timing says = Jmh.brief(files, "PeekBenchmark.says");
    row(
        PeekBenchmark.CHARACTERS + " peeks",
        peeks.cells(),
        size(Jmh.allocated(Jmh.benchmark(files, "PeekBenchmark.peeks"))),
        "");
    row(PeekBenchmark.SAYS + " lines", says.cells(), "", compareTime(peeks.mean(), says.mean()));
  }

  void city() throws Exception {
    files.compile(CityWorkload.SOURCE, files.cityTables());
    table("A frame", Timing.HEADINGS, "narc is");
    Timing narc = cityFrame("narc", 10_000);
    row("narc, 10,000 actors", narc.cells(), "");
    cityFrame("scan", 10_000).printBeside(narc, "a scan of every point");
    cityFrame("grid", 10_000).printBeside(narc, "a grid");
    for (int actors : List.of(1_000, 100_000)) {
      row("narc, " + count(actors) + " actors", cityFrame("narc", actors).cells(), "");
    }
  }

  private Timing cityFrame(String side, int actors) throws RunnerException {
    return Jmh.sampled(benchmark("CityBenchmark." + side, "actors", actors));
  }

  void round() throws Exception {
    table("A round", Timing.HEADINGS, "narc is");
    for (int shared : List.of(4_000, 0)) {
      files.compile(new SocialWorkload(shared).source(), files.socialTables(shared));
      Timing narc = Jmh.sampled(benchmark("RoundBenchmark.narc", "shared", shared));
      row("narc, " + count(shared) + " weights shared by an intent", narc.cells(), "");
      Jmh.sampled(benchmark("RoundBenchmark.loop", "shared", shared))
          .printBeside(narc, "a plain loop");
    }
  }

  void valve() throws RunnerException {
    if (!Files.exists(ValveBenchmark.ENTRY)) {
      System.err.println("Left 4 Dead 2's rules are not at " + ValveBenchmark.ENTRY);
      return;
    }
    table("One query", "All concepts", "narc is", "The largest concept", "narc is");
    double all = query("narc", false);
    double largest = query("narc", true);
    row("narc", time(all), "", time(largest), "");
    scorer("a scorer like Valve's", "engine", all, largest);
    scorer("a tuned scorer", "tuned", all, largest);
    scorer("Drools", "drools", all, largest);
  }

  private void scorer(String name, String side, double narcAll, double narcLargest)
      throws RunnerException {
    double all = query(side, false);
    double largest = query(side, true);
    row(
        name,
        time(all),
        compareTime(narcAll, all),
        time(largest),
        compareTime(narcLargest, largest));
  }

  private double query(String side, boolean largest) throws RunnerException {
    return Jmh.mean(benchmark("ValveBenchmark." + side, "largest", largest));
  }

  void growth() throws RunnerException {
    table("Branches differ by", "1,000", "100,000", "Ratio");
    for (String kind : GrowthBenchmark.HEADERS.keySet()) {
      pair(kind, ReportFormat::time, lineAmong(1_000, kind), lineAmong(100_000, kind));
    }
  }

  private double lineAmong(int branches, String kind) throws RunnerException {
    return Jmh.mean(benchmark("GrowthBenchmark.say", "branches", branches).param("kind", kind));
  }

  void campaign() throws Exception {
    Path file = files.folder().resolve("squad.narc");
    ResourceMeter.run(List.of("./narc", "compile", "samples/squad", "-o", file.toString()));
    Tables tables = Tables.load(WorkloadFiles.read(file));
    table("The sample squad", "After 10 hours", "After 1,000 hours", "Ratio");
    pair("a world", ReportFormat::size, bytesOfWorld(tables, 10), bytesOfWorld(tables, 1000));
    pair(
        "its save",
        ReportFormat::size,
        SquadCampaign.play(tables, 10).save().length,
        SquadCampaign.play(tables, 1000).save().length);
  }

  /**
   * Returns the heap that a world keeps after a campaign. One world is so small that stray objects
   * would drown it, so several are played.
   */
  private static double bytesOfWorld(Tables tables, int hours) throws Exception {
    int copies = 10;
    return ResourceMeter.retainedBytes(
            () -> Stream.generate(() -> SquadCampaign.play(tables, hours)).limit(copies).toList())
        / copies;
  }

  private ChainedOptionsBuilder benchmark(String name, String parameter, Object value) {
    return Jmh.benchmark(files, name).param(parameter, value.toString());
  }
}
