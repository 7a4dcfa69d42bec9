package dev.narc.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.runner.RunnerException;

/** One line through the C library, beside the same on the JVM. */
record NativePart(Artifacts files) {
  private static final int FORKS = 3;
  private static final Path DIST = Path.of("runtime/native/target/dist").toAbsolutePath();
  private static final String BUILD_LIBRARY =
      "mvn -B -q -Dquick -Dmaven.test.skip -Pengines -pl runtime/native -am package";

  void line() throws IOException, InterruptedException, RunnerException {
    Path source = files.narcSource(Workload.CONCEPTS);
    String tables = files.tables(Workload.CONCEPTS).toString();
    Workload.writeNarc(source, Workload.CONCEPTS);
    Probes.run(List.of("./narc", "compile", source.toString(), "-o", tables));
    List<String> fork = List.of(buildProgram(), tables, writeRequests());

    double jvm = Jmh.score(Jmh.jmh(Jmh.benchmark(files, "LineBenchmark.narc")));
    double sum = 0;
    for (int i = 0; i < FORKS; i++) {
      sum += printedBy(fork);
    }
    Figures.row("one line, on the JVM", jvm, "ns", "through C", sum / FORKS);
  }

  private String buildProgram() throws IOException, InterruptedException {
    String program = files.folder().resolve("line").toString();
    Probes.run(List.of(BUILD_LIBRARY.split(" ")));
    Probes.run(
        List.of(
            "gcc",
            "-O2",
            "-Wall",
            "-Wextra",
            "-Werror",
            "-I" + DIST,
            "tests/bench/src/main/c/line.c",
            "-L" + DIST,
            "-lnarc",
            "-Wl,-rpath," + DIST,
            "-o",
            program));
    return program;
  }

  private String writeRequests() throws IOException {
    int[] concepts = Workload.randomOrder(Workload.CONCEPTS).toArray();
    int[] speakers = Workload.randomOrder(Workload.SPEAKERS).toArray();
    List<String> requests =
        IntStream.range(0, Workload.REQUESTS)
            .mapToObj(i -> request(concepts[i], speakers[i]))
            .toList();
    return Files.write(files.folder().resolve("requests.txt"), requests).toString();
  }

  private static String request(int concept, int speaker) {
    String tags = String.join(" ", Workload.tagsOfSpeaker(speaker));
    return Workload.concept(concept) + " speaker" + speaker + " " + tags;
  }

  private static double printedBy(List<String> command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(command + " failed");
    }
    return Double.parseDouble(printed);
  }
}
