package dev.narc.bench;

import static dev.narc.bench.ReportFormat.compareTime;
import static dev.narc.bench.ReportFormat.row;
import static dev.narc.bench.ReportFormat.table;
import static dev.narc.bench.ReportFormat.time;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/**
 * The parts of the report that make {@link LineBenchmark}'s requests in Node, through C and in C#.
 * The sides take turns, so that noise falls on both alike.
 */
record PlatformReport(WorkloadFiles files) {
  private static final String SCRIPT = "tests/bench/src/main/node/line.mjs";
  private static final int FORKS = 2;

  void node() throws IOException, InterruptedException {
    Path workload = Files.writeString(files.folder().resolve("workload.json"), workload());
    double narc = 0;
    double ink = 0;
    for (int i = 0; i < FORKS; i++) {
      narc += fork("node", SCRIPT, "narc", workload.toString()) / FORKS;
      ink += fork("node", SCRIPT, "ink", workload.toString()) / FORKS;
    }
    table("In Node", "narc", "inkjs", "narc is");
    row("one line", time(narc), time(ink), compareTime(narc, ink));
  }

  void c() throws IOException, InterruptedException, RunnerException {
    Path requests = Files.write(files.folder().resolve("requests.txt"), requests());
    String program = Build.current(files).c("line").get(0);
    double jvm = 0;
    double c = 0;
    for (int i = 0; i < FORKS; i++) {
      jvm += Jmh.mean(Jmh.benchmark(files, "LineBenchmark.narc").forks(1)) / FORKS;
      c += fork(program, tables(), requests.toString()) / FORKS;
    }
    table("Through C", "narc", "On the JVM", "C is");
    row("one line", time(c), time(jvm), compareTime(c, jvm));
  }

  void csharp() throws IOException, InterruptedException {
    String dotnet = "runtime/csharp/dotnet";
    String program = "runtime/csharp/target/bin/Lines.dll";
    ResourceMeter.output(List.of(dotnet, "build", "tests/bench/src/main/csharp"));
    List<double[]> jvm = figures(Build.current(files).java(LinePlayer.class, 512));
    List<double[]> net = figures(List.of(dotnet, program));
    List<double[]> mono = figures(List.of("mono", program));
    List<String> calls = List.of("a save", "a line", "an idle frame");
    table("In C#", "Mean", "Worst", "Allocated", "On the JVM", "Its worst", "C# is");
    for (int call = 0; call < calls.size(); call++) {
      compare(calls.get(call) + ", on .NET", net.get(call), jvm.get(call));
      compare(calls.get(call) + ", on Mono", mono.get(call), jvm.get(call));
    }
  }

  private static void compare(String name, double[] own, double[] jvm) {
    row(
        name,
        time(own[0]),
        time(own[1]),
        ReportFormat.size(own[2]),
        time(jvm[0]),
        time(jvm[1]),
        compareTime(own[0], jvm[0]));
  }

  /** Runs a program that prints as {@link LinePlayer} does. */
  private List<double[]> figures(List<String> program) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(program);
    command.add(tables());
    command.add(Files.write(files.folder().resolve("requests.txt"), requests()).toString());
    return ResourceMeter.output(command)
        .lines()
        .map(line -> Stream.of(line.split(" ", -1)).mapToDouble(Double::parseDouble).toArray())
        .toList();
  }

  private String tables() {
    return files.tables(Workload.CONCEPTS).toString();
  }

  private String workload() {
    return new Gson()
        .toJson(
            Map.of(
                "tables", tables(),
                "story", files.inkStory(InkStory.NESTED).toString(),
                "tags", Workload.TAGS,
                "tagsOfSpeakers",
                    IntStream.range(0, Workload.SPEAKERS)
                        .mapToObj(Workload::tagsOfSpeaker)
                        .toList(),
                "speakers", Workload.randomOrder(Workload.SPEAKERS).toArray(),
                "concepts",
                    Workload.randomOrder(Workload.CONCEPTS).mapToObj(Workload::concept).toList()));
  }

  private static List<String> requests() {
    int[] concepts = Workload.randomOrder(Workload.CONCEPTS).toArray();
    int[] speakers = Workload.randomOrder(Workload.SPEAKERS).toArray();
    return IntStream.range(0, Workload.REQUESTS)
        .mapToObj(i -> request(concepts[i], speakers[i]))
        .toList();
  }

  private static String request(int concept, int speaker) {
    String tags = String.join(" ", Workload.tagsOfSpeaker(speaker));
    return Workload.concept(concept) + " speaker" + speaker + " " + tags;
  }

  /** Runs a program that prints the mean nanoseconds of a line. */
  private static double fork(String... command) throws IOException, InterruptedException {
    return Double.parseDouble(ResourceMeter.output(List.of(command)));
  }
}
