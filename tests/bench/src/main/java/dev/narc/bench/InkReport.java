package dev.narc.bench;

import static dev.narc.bench.ReportFormat.compareSize;
import static dev.narc.bench.ReportFormat.compareTime;
import static dev.narc.bench.ReportFormat.pair;
import static dev.narc.bench.ReportFormat.row;
import static dev.narc.bench.ReportFormat.size;
import static dev.narc.bench.ReportFormat.table;
import static dev.narc.bench.ReportFormat.time;

import com.bladecoder.ink.runtime.Story;
import dev.narc.bench.ResourceMeter.Run;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** The parts of the report that run the 100,000-line workload, most of them beside ink. */
record InkReport(WorkloadFiles files) {
  private static final int SMALL = Workload.CONCEPTS;
  private static final int LARGE = 10 * SMALL;

  void prepareTables() throws IOException, InterruptedException {
    Workload.writeNarc(files.narcSource(SMALL), SMALL);
    ResourceMeter.run(narcCompile(SMALL, "512m"));
  }

  /** Compiles the ink story, unless its source is unchanged, since that takes half a minute. */
  void prepareStory(InkStory form) throws IOException, InterruptedException {
    String source = form.source();
    if (Files.notExists(files.inkStory(form))
        || !Files.readString(files.inkSource(form)).equals(source)) {
      Files.deleteIfExists(files.inkStory(form));
      Files.writeString(files.inkSource(form), source);
      ResourceMeter.run(inkCompile(form));
    }
  }

  void line() throws RunnerException {
    Timing narc = Jmh.brief(files, "LineBenchmark.narc");
    Timing ink = Jmh.sampled(Jmh.benchmark(files, "LineBenchmark.ink"));
    double narcBytes = Jmh.allocated(Jmh.benchmark(files, "LineBenchmark.narc"));
    double inkBytes = Jmh.allocated(Jmh.benchmark(files, "LineBenchmark.ink"));
    table("One line", Timing.HEADINGS, "Allocated", "narc is");
    row("narc", narc.cells(), size(narcBytes), "");
    row("ink", ink.cells(), size(inkBytes), compareTime(narc.mean(), ink.mean()));
  }

  void tags() throws IOException, InterruptedException, RunnerException {
    files.compile(ManyTagsWorkload.source(), files.manyTagsTables());
    double indexed = ManyTagsWorkload.shareBelowEdges(WorkloadFiles.read(files.manyTagsTables()));
    if (indexed < 1) {
      throw new IllegalStateException("some lines are reached without walking the index");
    }
    Timing narc = Jmh.brief(files, "LineBenchmark.manyTags");
    double bytes = Jmh.allocated(Jmh.benchmark(files, "LineBenchmark.manyTags"));
    table("One line", Timing.HEADINGS, "Allocated");
    row("narc, with " + ManyTagsWorkload.TAGS + " tags", narc.cells(), size(bytes));
  }

  void load() throws Exception {
    table("Loading", "narc", "ink", "narc is");
    compareTimes("warm", Jmh.mean(warm("narc", 40)), Jmh.mean(warm("ink", 4)));
    compareTimes("in a new JVM", Jmh.mean(cold("narc")), Jmh.mean(cold("ink")));
    compareSizes(
        "heap afterwards",
        heap(SMALL),
        ResourceMeter.retainedBytes(() -> new Story(files.readInkStory(InkStory.FLAT))));
  }

  void compile() throws IOException, InterruptedException {
    List<Run> runs =
        ResourceMeter.medians(5, List.of(narcCompile(SMALL, "512m"), inkCompile(InkStory.FLAT)));
    table("Compiling", "narc", "inkjs", "narc is");
    compareTimes("the whole process", runs.get(0).nanos(), runs.get(1).nanos());
    compareSizes("peak memory", runs.get(0).peakBytes(), runs.get(1).peakBytes());
    compareSizes(
        "the output, for " + size(bytes(files.narcSource(SMALL))) + " of narc",
        bytes(files.tables(SMALL)),
        bytes(files.inkStory(InkStory.FLAT)));
  }

  void scale() throws Exception {
    Workload.writeNarc(files.narcSource(LARGE), LARGE);
    List<Run> runs =
        ResourceMeter.medians(3, List.of(narcCompile(SMALL, "2g"), narcCompile(LARGE, "2g")));
    table("With ten times the lines", "99,900 lines", "999,000 lines", "Ratio");
    pair("compiling", ReportFormat::time, runs.get(0).nanos(), runs.get(1).nanos());
    pair(
        "compiling, peak memory",
        ReportFormat::size,
        runs.get(0).peakBytes(),
        runs.get(1).peakBytes());
    pair(
        "loading, warm",
        ReportFormat::time,
        Jmh.mean(warm("narc", 40)),
        Jmh.mean(warm("narc", 10).param("concepts", Integer.toString(LARGE))));
    pair("heap after loading", ReportFormat::size, heap(SMALL), heap(LARGE));
  }

  private static void compareTimes(String measure, double narc, double ink) {
    row(measure, time(narc), time(ink), compareTime(narc, ink));
  }

  private static void compareSizes(String measure, double narc, double ink) {
    row(measure, size(narc), size(ink), compareSize(narc, ink));
  }

  private List<String> narcCompile(int concepts, String heap) {
    String source = files.narcSource(concepts).toString();
    String tables = files.tables(concepts).toString();
    return List.of("env", "NARC_JAVA_OPTS=-Xmx" + heap, "./narc", "compile", source, "-o", tables);
  }

  private List<String> inkCompile(InkStory form) {
    Path compiler = files.folder().resolve("node_modules/inkjs/bin/inkjs-compiler.js");
    return List.of(
        "node",
        compiler.toString(),
        "-o",
        files.inkStory(form).toString(),
        files.inkSource(form).toString());
  }

  private double heap(int concepts) throws Exception {
    return ResourceMeter.retainedBytes(
        () -> World.create(Tables.load(files.readTables(concepts)), 1));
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

  private static double bytes(Path path) throws IOException {
    try (Stream<Path> all = Files.walk(path)) {
      return all.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum();
    }
  }
}
