package dev.narc.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Has the players of one {@link FrameWorkload} play it, each in a process of its own. It fails if
 * two plays say different things, on whatever platform and in whichever release.
 */
final class FrameRunner {
  /**
   * What a player measured.
   *
   * @param heapBytes what the world keeps afterwards, which only the JVM measures
   * @param saveBytes the size of its save, which only the JVM measures
   */
  record Result(FrameTimes times, double heapBytes, double saveBytes) {}

  private static final int HEAP_MEGABYTES = 1024;

  /** The CPU time for which a player warms up, and then measures. */
  private static final int PHASE_MILLIS = 1_000;

  private static final int MOST_PLAYS = 15;

  private final FrameWorkload workload;
  private final Path warmUp;
  private final Path game;
  private final Map<Build, Path> tables = new HashMap<>();

  /** The first player to give each count of lines and checksum. */
  private final Map<String, String> speakers = new HashMap<>();

  FrameRunner(WorkloadFiles files, FrameWorkload workload) throws IOException {
    this.workload = workload;
    Path folder = Files.createDirectories(files.folder().resolve("scenarios"));
    warmUp = Files.writeString(folder.resolve(workload.name() + ".warm"), workload.warmUp().text());
    game = Files.writeString(folder.resolve(workload.name() + ".calls"), workload.game().text());
  }

  Result play(Build build, Platform platform) throws IOException, InterruptedException {
    return play(
        build,
        switch (platform) {
          case JVM -> build.java(ScenarioPlayer.class, HEAP_MEGABYTES);
          case NODE -> build.node("play");
          case C -> build.c("play");
        });
  }

  Result playInHeapOf(int megabytes, Build build) throws IOException, InterruptedException {
    return play(build, build.java(ScenarioPlayer.class, megabytes));
  }

  private Result play(Build build, List<String> player) throws IOException, InterruptedException {
    Path compiled = tables.get(build);
    if (compiled == null) {
      compiled = build.compile(workload.name(), workload.source());
      tables.put(build, compiled);
    }
    List<String> command = new ArrayList<>(player);
    Stream.of(compiled, warmUp, game, PHASE_MILLIS, MOST_PLAYS)
        .forEach(argument -> command.add(String.valueOf(argument)));
    List<double[]> plays = new ArrayList<>();
    double[] world = {Double.NaN, Double.NaN};
    for (String line : ResourceMeter.output(command).lines().toList()) {
      String[] fields = line.split(" ", -1);
      if (fields[0].equals("play")) {
        checkSpeech(Integer.parseInt(fields[1]), fields[2], String.join(" ", command));
        plays.add(numbersFrom(3, fields));
      } else {
        world = numbersFrom(1, fields);
      }
    }
    return new Result(new FrameTimes(plays), world[0], world[1]);
  }

  private void checkSpeech(int lines, String checksum, String command) {
    if (workload.speaks() && lines == 0) {
      throw new IllegalStateException("nothing was said by " + command);
    }
    speakers.putIfAbsent(lines + " lines with the checksum " + checksum, command);
    if (speakers.size() > 1) {
      throw new IllegalStateException("two plays said different things: " + speakers);
    }
  }

  private static double[] numbersFrom(int first, String[] fields) {
    return Arrays.stream(fields, first, fields.length).mapToDouble(Double::parseDouble).toArray();
  }
}
