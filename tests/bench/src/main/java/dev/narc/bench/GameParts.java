package dev.narc.bench;

import static dev.narc.bench.Figures.row;
import static dev.narc.bench.Jmh.allocated;
import static dev.narc.bench.Jmh.jmh;
import static dev.narc.bench.Jmh.score;
import static dev.narc.bench.Jmh.slowest;
import static java.util.Objects.requireNonNull;

import dev.narc.runtime.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;

/** The parts of the report that time a running game. */
record GameParts(Artifacts files) {

  void frame() throws Exception {
    compileTwins(1, 1);
    RunResult few = jmh(Jmh.benchmark(files, "FrameBenchmark.frame").addProfiler("gc"));
    RunResult many =
        jmh(
            Jmh.benchmark(files, "FrameBenchmark.frame")
                .param("actors", "10000")
                .addProfiler("gc"));
    row("an idle frame, 10 actors", score(few), "ns", "10,000 actors", score(many));
    System.out.printf(
        Locale.ROOT,
        "| an idle frame, allocated | %.3f bytes | 10,000 actors: %.3f bytes | |%n",
        allocated(few),
        allocated(many));
  }

  void signal() throws Exception {
    signal(Workload.CONCEPTS, Workload.BRANCHES);
    signal(1, Workload.BRANCHES);
    signal(1, 1);
  }

  private void signal(int concepts, int branches) throws Exception {
    compileTwins(concepts, branches);
    List<Double> times = new ArrayList<>();
    for (String side : List.of("signal", "say")) {
      times.add(
          score(
              jmh(
                  Jmh.benchmark(files, "SignalBenchmark." + side)
                      .param("concepts", Integer.toString(concepts))
                      .param("branches", Integer.toString(branches)))));
    }
    row("a signal, " + concepts + " × " + branches, times.get(0), "ns", "say", times.get(1));
  }

  private void compileTwins(int concepts, int branches) throws IOException, InterruptedException {
    Path source = files.folder().resolve("twins.txt");
    Workload.writeTwins(source, concepts, branches);
    Probes.run(
        List.of(
            "./narc",
            "compile",
            source.toString(),
            "-o",
            files.twinTables(concepts, branches).toString()));
  }

  void city() throws Exception {
    Path source = Files.writeString(files.folder().resolve("city.txt"), City.SOURCE);
    Probes.run(
        List.of("./narc", "compile", source.toString(), "-o", files.cityTables().toString()));
    RunResult narc = jmh(Jmh.benchmark(files, "CityBenchmark.narc"));
    RunResult scan = jmh(Jmh.benchmark(files, "CityBenchmark.scan"));
    row("a frame of 10,000 actors", score(narc), "µs", "a scan", score(scan));
    row("its 99th percentile", slowest(narc), "µs", "a scan", slowest(scan));
    for (String actors : List.of("1000", "100000")) {
      RunResult other = jmh(Jmh.benchmark(files, "CityBenchmark.narc").param("actors", actors));
      row("a frame of 10,000 actors", score(narc), "µs", actors + " actors", score(other));
      row("its 99th percentile", slowest(narc), "µs", actors + " actors", slowest(other));
    }
    // Sampling allocates, so this is measured apart.
    RunResult counted =
        jmh(
            Jmh.benchmark(files, "CityBenchmark.narc")
                .mode(Mode.AverageTime)
                .forks(1)
                .addProfiler("gc"));
    System.out.printf(Locale.ROOT, "| a frame, allocated | %.3f bytes | | |%n", allocated(counted));
  }

  void round() throws Exception {
    for (int shared : List.of(4_000, 0)) {
      Path source = Files.writeString(files.folder().resolve("court.txt"), Court.source(shared));
      Probes.run(
          List.of(
              "./narc", "compile", source.toString(), "-o", files.courtTables(shared).toString()));
      List<Double> times = new ArrayList<>();
      for (String side : List.of("narc", "everyWeight")) {
        times.add(
            score(
                jmh(
                    Jmh.benchmark(files, "RoundBenchmark." + side)
                        .param("shared", Integer.toString(shared)))));
      }
      row(
          "a round, " + shared + " weights shared",
          times.get(0),
          "ms",
          "every weight",
          times.get(1));
    }
  }

  void valve() throws RunnerException {
    if (!Files.exists(ValveBenchmark.ENTRY)) {
      System.out.println(
          "| no figures for Left 4 Dead 2, whose rules are not at "
              + ValveBenchmark.ENTRY
              + " | | | |");
      return;
    }
    Map<String, RunResult> results = new HashMap<>();
    for (RunResult result :
        new Runner(Jmh.benchmark(files, "ValveBenchmark.*").addProfiler("gc").build()).run()) {
      results.put(
          result.getPrimaryResult().getLabel() + result.getParams().getParam("largest"), result);
    }
    for (boolean largest : List.of(false, true)) {
      RunResult narc = requireNonNull(results.get("narc" + largest));
      String measure = largest ? "a query to the largest concept" : "a query";
      for (String side : List.of("engine", "tuned", "drools")) {
        row(measure, score(narc), "ns", side, score(requireNonNull(results.get(side + largest))));
      }
      System.out.printf(
          Locale.ROOT, "| %s, allocated | %.3f bytes | | |%n", measure, allocated(narc));
    }
  }

  void growth() throws RunnerException {
    for (String kind : GrowthBenchmark.HEADERS.keySet()) {
      List<Double> times = new ArrayList<>();
      for (String branches : List.of("1000", "100000")) {
        times.add(
            score(
                jmh(
                    Jmh.benchmark(files, "GrowthBenchmark.say")
                        .param("kind", kind)
                        .param("branches", branches))));
      }
      row("1,000 branches, by " + kind, times.get(0), "ns", "100,000", times.get(1));
    }
  }

  void campaign() throws Exception {
    Path file = files.folder().resolve("squad.narc");
    Probes.run(List.of("./narc", "compile", "samples/squad", "-o", file.toString()));
    Tables tables = Tables.load(Artifacts.read(file));
    row(
        "a world after 10 hours",
        kilobytesOfWorld(tables, 10),
        "KB",
        "1,000 hours",
        kilobytesOfWorld(tables, 1000));
    row(
        "its save",
        Campaign.play(tables, 10).save().length,
        "bytes",
        "1,000 hours",
        Campaign.play(tables, 1000).save().length);
  }

  /** One world is so small that stray objects would drown it, so several are played. */
  private static double kilobytesOfWorld(Tables tables, int hours) throws Exception {
    int copies = 10;
    return 1000.0
        / copies
        * Probes.retainedMegabytes(
            () -> Stream.generate(() -> Campaign.play(tables, hours)).limit(copies).toList());
  }
}
