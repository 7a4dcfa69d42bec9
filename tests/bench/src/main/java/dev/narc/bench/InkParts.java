package dev.narc.bench;

import static dev.narc.bench.Figures.row;
import static dev.narc.bench.Jmh.allocated;
import static dev.narc.bench.Jmh.jmh;
import static dev.narc.bench.Jmh.score;

import com.bladecoder.ink.runtime.Story;
import dev.narc.bench.Probes.Run;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** The parts of the report that run the 100,000-line workload, most of them beside ink. */
record InkParts(Artifacts files) {
  private static final int SMALL = Workload.CONCEPTS;
  private static final int LARGE = 10 * SMALL;

  void prepare() throws IOException, InterruptedException {
    Workload.writeNarc(files.narcSource(SMALL), SMALL);
    Probes.run(narcCompile(SMALL, "512m"));
    Workload.writeInk(files.inkSource());
    Probes.run(inkCompile());
  }

  void line() throws RunnerException {
    RunResult narc = jmh(Jmh.benchmark(files, "LineBenchmark.narc").addProfiler("gc"));
    RunResult ink = jmh(Jmh.benchmark(files, "LineBenchmark.ink").addProfiler("gc"));
    row("one line", score(narc), "ns", "blade-ink", score(ink));
    System.out.printf(
        Locale.ROOT,
        "| one line, allocated | %.3f bytes | blade-ink: %.0f bytes | |%n",
        allocated(narc),
        allocated(ink));
  }

  void load() throws Exception {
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

  void compile() throws IOException, InterruptedException {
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

  void scale() throws Exception {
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
    return Jmh.benchmark(files, "LoadBenchmark." + side)
        .forks(10)
        .warmupIterations(0)
        .measurementIterations(1);
  }

  private ChainedOptionsBuilder warm(String side, int loads) {
    return Jmh.benchmark(files, "LoadBenchmark." + side)
        .forks(2)
        .warmupIterations(loads)
        .measurementIterations(loads);
  }

  private static double megabytes(Path path) throws IOException {
    try (Stream<Path> all = Files.walk(path)) {
      return all.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum() / 1e6;
    }
  }
}
