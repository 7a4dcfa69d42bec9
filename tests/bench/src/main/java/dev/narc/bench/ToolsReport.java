package dev.narc.bench;

import static dev.narc.bench.ReportFormat.compareTime;
import static dev.narc.bench.ReportFormat.pair;
import static dev.narc.bench.ReportFormat.row;
import static dev.narc.bench.ReportFormat.table;
import static dev.narc.bench.ReportFormat.time;

import dev.narc.bench.ResourceMeter.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The parts of the report that time a writer's tools. */
record ToolsReport(WorkloadFiles files) {

  static void start() throws IOException, InterruptedException {
    List<Run> runs =
        ResourceMeter.medians(
            21,
            List.of(
                List.of("./narc", "say", "samples/town", "hello", "--as", "sailor,gloomy"),
                emptyProgram()));
    double narc = runs.get(0).nanos();
    double empty = runs.get(1).nanos();
    table("Starting", "narc", "An empty Java program", "narc is");
    row("`narc say` on the sample town", time(narc), time(empty), compareTime(narc, empty));
  }

  void limits() throws IOException, InterruptedException {
    Path file = files.folder().resolve("limit.txt");
    table("Past a limit", "Refused in");
    for (Map.Entry<String, String> excess : Workload.pastEachLimit().entrySet()) {
      Files.writeString(file, excess.getValue());
      List<String> check =
          List.of("env", "NARC_JAVA_OPTS=-Xmx256m", "./narc", "check", file.toString());
      row(excess.getKey(), time(ResourceMeter.run(check, 1).nanos()));
    }
  }

  void lsp() throws Exception {
    List<EditLatency.Waits> edits = EditLatency.measure(files.folder().resolve("typing"));
    table("The edit", "Median", "Worst", "Checking every file", "The server is");
    for (EditLatency.Waits each : edits) {
      row(
          each.edit(),
          time(each.median()),
          time(each.worst()),
          time(each.check()),
          compareTime(each.median(), each.check()));
    }
  }

  /** The script drives Chromium, and prints its own table. */
  static void playground() throws IOException, InterruptedException {
    if (new ProcessBuilder("node", "tests/playground/latency.js").inheritIO().start().waitFor()
        != 0) {
      throw new IllegalStateException("the playground could not be timed");
    }
  }

  void check() throws IOException, InterruptedException {
    table("Project", "`narc compile`", "`narc check`", "Ratio");
    if (Files.exists(ValveBenchmark.ENTRY)) {
      Path game = files.folder().resolve("l4d2-" + System.currentTimeMillis());
      ResourceMeter.run(
          List.of(
              "./narc", "import", "valve", ValveBenchmark.ENTRY.toString(), "-o", game.toString()));
      check("Left 4 Dead 2, imported", game);
    }
    Workload.writeNarc(files.narcSource(Workload.CONCEPTS), Workload.CONCEPTS);
    check("the workload", files.narcSource(Workload.CONCEPTS));
  }

  private void check(String name, Path source) throws IOException, InterruptedException {
    String tables = files.folder().resolve("checked.narc").toString();
    List<Run> runs =
        ResourceMeter.medians(
            5,
            List.of(
                List.of("./narc", "compile", source.toString(), "-o", tables),
                List.of("./narc", "check", source.toString())));
    pair(name, ReportFormat::time, runs.get(0).nanos(), runs.get(1).nanos());
  }

  /**
   * Returns the command that runs an empty Java program with the launcher's options. It runs from
   * the classes and not the large jar, which would slow it.
   */
  private static List<String> emptyProgram() {
    return List.of(
        "java",
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-cp",
        Path.of(System.getProperty("java.class.path")).resolveSibling("classes").toString(),
        ResourceMeter.Empty.class.getName());
  }
}
