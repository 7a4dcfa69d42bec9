package dev.narc.bench;

import static java.util.Objects.requireNonNull;

import com.bladecoder.ink.runtime.Story;
import dev.narc.bench.Probes.Run;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs both sides of each comparison, and prints a row for each. Run it from the project's root.
 */
public final class Report {
  private static final int SMALL = Workload.CONCEPTS;
  private static final int LARGE = 10 * SMALL;

  /** The campaign's heaps are small, so it comes before JMH has left anything on this one. */
  private static final List<String> PARTS =
      List.of(
          "campaign",
          "line",
          "load",
          "compile",
          "scale",
          "start",
          "limits",
          "lsp",
          "frame",
          "signal",
          "city",
          "round",
          "valve",
          "growth",
          "check");

  private final Artifacts files;

  private Report(Artifacts files) {
    this.files = files;
  }

  public static void main(String[] arguments) throws Exception {
    Report report = new Report(new Artifacts(Path.of(arguments[0]).toAbsolutePath()));
    List<String> parts = List.of(arguments).subList(1, arguments.length);
    if (parts.isEmpty()
        || parts.stream().anyMatch(List.of("line", "load", "compile", "scale")::contains)) {
      report.prepare();
    }
    System.out.println("| Measure | narc | Beside | Ratio |\n|---|---|---|---|");
    for (String part : parts.isEmpty() ? PARTS : parts) {
      switch (part) {
        case "line" -> report.line();
        case "load" -> report.load();
        case "compile" -> report.compile();
        case "scale" -> report.scale();
        case "start" -> start();
        case "limits" -> report.limits();
        case "lsp" -> report.lsp();
        case "frame" -> report.frame();
        case "signal" -> report.signal();
        case "city" -> report.city();
        case "round" -> report.round();
        case "valve" -> report.valve();
        case "growth" -> report.growth();
        case "check" -> report.check();
        case "campaign" -> report.campaign();
        default -> throw new IllegalArgumentException("there is no part called " + part);
      }
    }
  }

  private void prepare() throws IOException, InterruptedException {
    Workload.writeNarc(files.narcSource(SMALL), SMALL);
    Probes.run(narcCompile(SMALL, "512m"));
    Workload.writeInk(files.inkSource());
    Probes.run(inkCompile());
  }

  private void line() throws RunnerException {
    RunResult narc = jmh(benchmark("LineBenchmark.narc").addProfiler("gc"));
    RunResult ink = jmh(benchmark("LineBenchmark.ink").addProfiler("gc"));
    row("one line", score(narc), "ns", "blade-ink", score(ink));
    System.out.printf(
        Locale.ROOT,
        "| one line, allocated | %.3f bytes | blade-ink: %.0f bytes | |%n",
        allocated(narc),
        allocated(ink));
  }

  private void load() throws Exception {
    row(
        "loading, in a new JVM",
        score(jmh(cold("narc"))),
        "ms",
        "blade-ink",
        score(jmh(cold("ink"))));
    row(
        "loading, warm",
        score(jmh(warm("narc", 40))),
        "ms",
        "blade-ink",
        score(jmh(warm("ink", 4))));
    double ink = Probes.retainedMegabytes(() -> new Story(files.readInkStory()));
    row("heap after loading", heap(SMALL), "MB", "blade-ink", ink);
  }

  private void compile() throws IOException, InterruptedException {
    List<Run> runs = Probes.medians(5, List.of(narcCompile(SMALL, "512m"), inkCompile()));
    row("compiling, whole process", runs.get(0).seconds(), "s", "inkjs", runs.get(1).seconds());
    row(
        "compiling, peak memory",
        runs.get(0).peakMegabytes(),
        "MB",
        "inkjs",
        runs.get(1).peakMegabytes());
    double tables = megabytes(files.tables(SMALL));
    row("size", tables, "MB", "its source", megabytes(files.narcSource(SMALL)));
    row("size", tables, "MB", "ink's JSON", megabytes(files.inkStory()));
  }

  private void scale() throws Exception {
    Workload.writeNarc(files.narcSource(LARGE), LARGE);
    List<Run> runs = Probes.medians(3, List.of(narcCompile(SMALL, "2g"), narcCompile(LARGE, "2g")));
    String large = "ten times the lines";
    row("compiling", runs.get(0).seconds(), "s", large, runs.get(1).seconds());
    row(
        "compiling, peak memory",
        runs.get(0).peakMegabytes(),
        "MB",
        large,
        runs.get(1).peakMegabytes());
    double loadSmall = score(jmh(warm("narc", 40)));
    double loadLarge = score(jmh(warm("narc", 10).param("concepts", Integer.toString(LARGE))));
    row("loading, warm", loadSmall, "ms", large, loadLarge);
    row("heap after loading", heap(SMALL), "MB", large, heap(LARGE));
  }

  private static void start() throws IOException, InterruptedException {
    String classPath = System.getProperty("java.class.path");
    List<Run> runs =
        Probes.medians(
            21,
            List.of(
                List.of("./narc", "say", "samples/town", "hello", "--as", "sailor,gloomy"),
                List.of("java", "-cp", emptyProgram(classPath), Probes.Empty.class.getName())));
    row(
        "`narc say` on the sample",
        runs.get(0).seconds(),
        "s",
        "an empty program",
        runs.get(1).seconds());
  }

  private void limits() throws IOException, InterruptedException {
    Path file = files.folder().resolve("limit.txt");
    for (Map.Entry<String, String> excess : Workload.pastEachLimit().entrySet()) {
      Files.writeString(file, excess.getValue());
      List<String> check =
          List.of("env", "NARC_JAVA_OPTS=-Xmx256m", "./narc", "check", file.toString());
      System.out.printf(
          "| refusing %s | %s s | | |%n", excess.getKey(), rounded(Probes.run(check, 1).seconds()));
    }
  }

  private void lsp() throws Exception {
    for (Typing.Timing timing : Typing.measure(files.folder().resolve("typing"))) {
      row(
          "diagnostics after " + timing.edit(),
          timing.diagnostics(),
          "ms",
          "a full compile",
          timing.compile());
    }
  }

  private void frame() throws Exception {
    compileTwins(1, 1);
    RunResult few = jmh(benchmark("FrameBenchmark.frame").addProfiler("gc"));
    RunResult many =
        jmh(benchmark("FrameBenchmark.frame").param("actors", "10000").addProfiler("gc"));
    row("an idle frame, 10 actors", score(few), "ns", "10,000 actors", score(many));
    System.out.printf(
        Locale.ROOT,
        "| an idle frame, allocated | %.3f bytes | 10,000 actors: %.3f bytes | |%n",
        allocated(few),
        allocated(many));
  }

  private void signal() throws Exception {
    signal(SMALL, Workload.BRANCHES);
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
                  benchmark("SignalBenchmark." + side)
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

  private void city() throws Exception {
    Path source = Files.writeString(files.folder().resolve("city.txt"), City.SOURCE);
    Probes.run(
        List.of("./narc", "compile", source.toString(), "-o", files.cityTables().toString()));
    RunResult narc = jmh(benchmark("CityBenchmark.narc"));
    RunResult scan = jmh(benchmark("CityBenchmark.scan"));
    row("a frame of 10,000 actors", score(narc), "µs", "a scan", score(scan));
    row("its 99th percentile", slowest(narc), "µs", "a scan", slowest(scan));
    for (String actors : List.of("1000", "100000")) {
      RunResult other = jmh(benchmark("CityBenchmark.narc").param("actors", actors));
      row("a frame of 10,000 actors", score(narc), "µs", actors + " actors", score(other));
      row("its 99th percentile", slowest(narc), "µs", actors + " actors", slowest(other));
    }
    // Sampling allocates, so this is measured apart.
    RunResult counted =
        jmh(benchmark("CityBenchmark.narc").mode(Mode.AverageTime).forks(1).addProfiler("gc"));
    System.out.printf(Locale.ROOT, "| a frame, allocated | %.3f bytes | | |%n", allocated(counted));
  }

  private void round() throws Exception {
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
                    benchmark("RoundBenchmark." + side)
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

  private void valve() throws RunnerException {
    if (!Files.exists(ValveBenchmark.ENTRY)) {
      System.out.println(
          "| no figures for Left 4 Dead 2, whose rules are not at "
              + ValveBenchmark.ENTRY
              + " | | | |");
      return;
    }
    Map<String, RunResult> results = new HashMap<>();
    for (RunResult result :
        new Runner(benchmark("ValveBenchmark.*").addProfiler("gc").build()).run()) {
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

  private void check() throws IOException, InterruptedException {
    Workload.writeNarc(files.narcSource(SMALL), SMALL);
    Path game = files.folder().resolve("l4d2-" + System.currentTimeMillis());
    if (Files.exists(ValveBenchmark.ENTRY)) {
      Probes.run(
          List.of(
              "./narc", "import", "valve", ValveBenchmark.ENTRY.toString(), "-o", game.toString()));
    }
    for (Path source : Stream.of(game, files.narcSource(SMALL)).filter(Files::exists).toList()) {
      List<Run> runs =
          Probes.medians(
              5,
              List.of(
                  List.of(
                      "./narc",
                      "compile",
                      source.toString(),
                      "-o",
                      files.folder().resolve("checked.narc").toString()),
                  List.of("./narc", "check", source.toString())));
      row(
          "compiling " + source.getFileName(),
          runs.get(0).seconds(),
          "s",
          "checking",
          runs.get(1).seconds());
    }
  }

  private void growth() throws RunnerException {
    for (String kind : GrowthBenchmark.HEADERS.keySet()) {
      List<Double> times = new ArrayList<>();
      for (String branches : List.of("1000", "100000")) {
        times.add(
            score(
                jmh(
                    benchmark("GrowthBenchmark.say")
                        .param("kind", kind)
                        .param("branches", branches))));
      }
      row("1,000 branches, by " + kind, times.get(0), "ns", "100,000", times.get(1));
    }
  }

  private static double slowest(RunResult result) {
    return result.getPrimaryResult().getStatistics().getPercentile(99);
  }

  private void campaign() throws Exception {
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

  /** Opening the large jar would slow the empty program, so it runs from the classes beside it. */
  private static String emptyProgram(String jar) {
    return Path.of(jar).resolveSibling("classes").toString();
  }

  private List<String> narcCompile(int concepts, String heap) {
    String source = files.narcSource(concepts).toString();
    String tables = files.tables(concepts).toString();
    return List.of("env", "NARC_JAVA_OPTS=-Xmx" + heap, "./narc", "compile", source, "-o", tables);
  }

  private List<String> inkCompile() {
    Path compiler = files.folder().resolve("node_modules/inkjs/bin/inkjs-compiler.js");
    return List.of(
        "node",
        compiler.toString(),
        "-o",
        files.inkStory().toString(),
        files.inkSource().toString());
  }

  private double heap(int concepts) throws Exception {
    return Probes.retainedMegabytes(() -> World.create(Tables.load(files.readTables(concepts)), 1));
  }

  private ChainedOptionsBuilder cold(String side) {
    return benchmark("LoadBenchmark." + side)
        .forks(10)
        .warmupIterations(0)
        .measurementIterations(1);
  }

  private ChainedOptionsBuilder warm(String side, int loads) {
    return benchmark("LoadBenchmark." + side)
        .forks(2)
        .warmupIterations(loads)
        .measurementIterations(loads);
  }

  private ChainedOptionsBuilder benchmark(String name) {
    return new OptionsBuilder()
        .include(name + "$")
        .jvmArgs("-D" + Artifacts.PROPERTY + "=" + files.folder())
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  private static RunResult jmh(ChainedOptionsBuilder options) throws RunnerException {
    return new Runner(options.build()).runSingle();
  }

  private static double score(RunResult result) {
    return result.getPrimaryResult().getScore();
  }

  private static double allocated(RunResult result) {
    return Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
        .getScore();
  }

  private static double megabytes(Path path) throws IOException {
    try (Stream<Path> all = Files.walk(path)) {
      return all.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum() / 1e6;
    }
  }

  private static void row(String measure, double narc, String unit, String peer, double other) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %s %s | %s: %s %s | %s× as much |%n",
        measure,
        rounded(narc),
        unit,
        peer,
        rounded(other),
        unit,
        rounded(other / narc));
  }

  private static String rounded(double value) {
    return String.format(Locale.ROOT, value >= 100 ? "%,.0f" : "%.3g", value);
  }
}
