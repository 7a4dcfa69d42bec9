package dev.narc.bench;

import static dev.narc.bench.Figures.rounded;
import static dev.narc.bench.Figures.row;

import dev.narc.bench.Probes.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The parts of the report that time a writer's tools. */
record ToolParts(Artifacts files) {

  static void start() throws IOException, InterruptedException {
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

  void limits() throws IOException, InterruptedException {
    Path file = files.folder().resolve("limit.txt");
    for (Map.Entry<String, String> excess : Workload.pastEachLimit().entrySet()) {
      Files.writeString(file, excess.getValue());
      List<String> check =
          List.of("env", "NARC_JAVA_OPTS=-Xmx256m", "./narc", "check", file.toString());
      System.out.printf(
          "| refusing %s | %s s | | |%n", excess.getKey(), rounded(Probes.run(check, 1).seconds()));
    }
  }

  void lsp() throws Exception {
    for (Typing.Timing timing : Typing.measure(files.folder().resolve("typing"))) {
      row(
          "diagnostics after " + timing.edit(),
          timing.diagnostics(),
          "ms",
          "a full compile",
          timing.compile());
    }
  }

  void check() throws IOException, InterruptedException {
    Workload.writeNarc(files.narcSource(Workload.CONCEPTS), Workload.CONCEPTS);
    Path game = files.folder().resolve("l4d2-" + System.currentTimeMillis());
    if (Files.exists(ValveBenchmark.ENTRY)) {
      Probes.run(
          List.of(
              "./narc", "import", "valve", ValveBenchmark.ENTRY.toString(), "-o", game.toString()));
    }
    for (Path source :
        Stream.of(game, files.narcSource(Workload.CONCEPTS)).filter(Files::exists).toList()) {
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

  /** Opening the large jar would slow the empty program, so it runs from the classes beside it. */
  private static String emptyProgram(String jar) {
    return Path.of(jar).resolveSibling("classes").toString();
  }
}
