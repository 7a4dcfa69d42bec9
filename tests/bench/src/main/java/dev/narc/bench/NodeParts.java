package dev.narc.bench;

import static dev.narc.bench.Figures.row;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;

/** The part of the report that runs {@link LineBenchmark}'s requests in Node, beside inkjs. */
record NodeParts(Artifacts files) {
  private static final String SCRIPT = "tests/bench/src/main/node/line.mjs";
  private static final int FORKS = 3;

  /** The sides take turns, so that noise falls on both alike. */
  void line() throws IOException, InterruptedException {
    Path workload = Files.writeString(files.folder().resolve("workload.json"), workload());
    double narc = 0;
    double ink = 0;
    for (int i = 0; i < FORKS; i++) {
      narc += fork("narc", workload) / FORKS;
      ink += fork("ink", workload) / FORKS;
    }
    row("one line, in Node", narc, "ns", "inkjs", ink);
  }

  private String workload() {
    return new Gson()
        .toJson(
            Map.of(
                "tables", files.tables(Workload.CONCEPTS).toString(),
                "story", files.inkStory().toString(),
                "tags", Workload.TAGS,
                "tagsOfSpeakers",
                    IntStream.range(0, Workload.SPEAKERS)
                        .mapToObj(Workload::tagsOfSpeaker)
                        .toList(),
                "speakers", Workload.randomOrder(Workload.SPEAKERS).toArray(),
                "concepts",
                    Workload.randomOrder(Workload.CONCEPTS).mapToObj(Workload::concept).toList()));
  }

  private static double fork(String side, Path workload) throws IOException, InterruptedException {
    Process node =
        new ProcessBuilder("node", SCRIPT, side, workload.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String nanos = new String(node.getInputStream().readAllBytes(), UTF_8);
    if (node.waitFor() != 0) {
      throw new IOException(SCRIPT + " failed for " + side);
    }
    return Double.parseDouble(nanos);
  }
}
