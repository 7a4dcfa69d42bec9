package dev.narc.bench;

import static dev.narc.bench.ReportFormat.compareTime;
import static dev.narc.bench.ReportFormat.row;
import static dev.narc.bench.ReportFormat.size;
import static dev.narc.bench.ReportFormat.table;
import static dev.narc.bench.ReportFormat.time;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * The parts of the report about a world of the {@link Workload} in which much has been said: the
 * pauses of the collector in C, and saving and restoring, beside the earlier release.
 */
record LargeWorldReport(WorkloadFiles files) {
  private static final int REQUESTS = 30_000;
  private static final int SPEAKERS = 256;
  private static final int PLAYS = 3;
  private static final int HEAP_MEGABYTES = 1024;

  /** The lines that a program printed, each a word and then numbers. */
  private record Output(Map<String, double[]> lines) {
    static Output of(List<String> program, Path... arguments)
        throws IOException, InterruptedException {
      List<String> command =
          Stream.concat(program.stream(), Stream.of(arguments).map(Path::toString)).toList();
      Map<String, double[]> lines = new HashMap<>();
      for (String line : ResourceMeter.output(command).lines().toList()) {
        String[] fields = line.split(" ", -1);
        lines.put(fields[0], Stream.of(fields).skip(1).mapToDouble(Double::parseDouble).toArray());
      }
      return new Output(lines);
    }

    double[] numbers(String word) {
      return Objects.requireNonNull(lines.get(word), word);
    }

    FrameTimes times(String word) {
      return new FrameTimes(List.of(numbers(word)));
    }
  }

  void pause() throws IOException, InterruptedException {
    if (!Platform.chosen().contains(Platform.C)) {
      return;
    }
    table("Through C", FrameTimes.HEADINGS, "Earlier worst", "The worst is now");
    int tenth = Workload.CONCEPTS / 10;
    int half = Workload.CONCEPTS / 2;
    printPause("10,000 lines", concepts(tenth), tenth);
    printPause("100,000 lines", concepts(Workload.CONCEPTS), Workload.CONCEPTS);
    printPause("100,000, half in responses", Workload.twins(half, Workload.BRANCHES), half);
  }

  private void printPause(String name, String source, int concepts)
      throws IOException, InterruptedException {
    Path requests = requests(concepts);
    FrameTimes now = frames(Build.current(files), source, requests);
    Optional<Build> earlier = Build.earlier(files);
    if (earlier.isPresent()) {
      double worst = frames(earlier.get(), source, requests).worst();
      row(name, now.cells(), time(worst), compareTime(now.worst(), worst));
    } else {
      row(name, now.cells(), "", "");
    }
  }

  private static FrameTimes frames(Build build, String source, Path requests)
      throws IOException, InterruptedException {
    Path tables = build.compile("pause", source);
    List<String> program = build.c("pause");
    List<double[]> plays = new ArrayList<>();
    while (plays.size() < PLAYS) {
      plays.add(Output.of(program, tables, requests).numbers("frames"));
    }
    return new FrameTimes(plays);
  }

  void saves() throws IOException, InterruptedException {
    Map<Platform, Output> now = saves(Build.current(files));
    Optional<Build> earlier = Build.earlier(files);
    Map<Platform, Output> before = earlier.isPresent() ? saves(earlier.get()) : Map.of();
    String bytes = size(now.values().iterator().next().numbers("bytes")[0]);
    table(
        "A save of " + bytes,
        "On",
        "Mean",
        "Worst",
        "Earlier mean",
        "Earlier worst",
        "The mean is now");
    printCalls("saving", "save", now, before);
    printCalls("restoring", "restore", now, before);
    printCalls("restoring after an edit", "edited", now, before);
  }

  private static void printCalls(
      String name, String word, Map<Platform, Output> now, Map<Platform, Output> before) {
    now.forEach(
        (platform, output) -> {
          FrameTimes times = output.times(word);
          Optional<FrameTimes> earlier =
              Optional.ofNullable(before.get(platform)).map(each -> each.times(word));
          row(
              name,
              platform.title(),
              time(times.mean()),
              time(times.worst()),
              earlier.map(each -> time(each.mean())).orElse(""),
              earlier.map(each -> time(each.worst())).orElse(""),
              earlier.map(each -> compareTime(times.mean(), each.mean())).orElse(""));
        });
  }

  /** Measures a build on each platform, and fails if two write different saves. */
  private Map<Platform, Output> saves(Build build) throws IOException, InterruptedException {
    String source = concepts(Workload.CONCEPTS);
    Path tables = build.compile("saved", source);
    Path edited =
        build.compile(
            "edited", "@concept added\nA new line.\n" + source.replaceFirst("Well", "So"));
    Path requests = requests(Workload.CONCEPTS);
    Map<Platform, Output> outputs = new EnumMap<>(Platform.class);
    for (Platform platform : Platform.chosen()) {
      List<String> program =
          switch (platform) {
            case JVM -> build.java(SavePlayer.class, HEAP_MEGABYTES);
            case NODE -> build.node("save");
            case C -> build.c("save");
          };
      Output output = Output.of(program, tables, edited, requests);
      for (Output other : outputs.values()) {
        if (!Arrays.equals(other.numbers("bytes"), output.numbers("bytes"))) {
          throw new IllegalStateException(platform.title() + " wrote another save");
        }
      }
      outputs.put(platform, output);
    }
    return outputs;
  }

  private static String concepts(int count) {
    StringBuilder source = new StringBuilder();
    for (int concept = 0; concept < count; concept++) {
      source.append("@concept ").append(Workload.concept(concept)).append('\n');
      Workload.branches(concept).forEach(branch -> source.append(branch.written("", "")));
    }
    return source.toString();
  }

  private Path requests(int concepts) throws IOException {
    Random random = new Random(1);
    List<String> requests = new ArrayList<>();
    while (requests.size() < REQUESTS) {
      int speaker = random.nextInt(SPEAKERS);
      String tags = String.join(" ", Workload.tagsOfSpeaker(speaker));
      requests.add(Workload.concept(random.nextInt(concepts)) + " speaker" + speaker + " " + tags);
    }
    return Files.write(files.folder().resolve("requests-" + concepts + ".txt"), requests);
  }
}
