package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The figures of {@code narc simulate}, and what it assumes and refuses. */
class SimulateTest {
  @TempDir Path scratch;

  /**
   * In 0.1 hours, which is 360 s:
   *
   * <ul>
   *   <li>bye is asked at 30, 60, … 360 s, which is 12 times. A, B and C go round, so each is heard
   *       4 times and 9 are repeats. The first repeat is the fourth line, at 120 s. Nobody is
   *       noble.
   *   <li>finn is asked to hail at 50, 100, … 350 s, which is 7 times. With the cooldown he does at
   *       50, 200 and 350 s: 3 lines, of which 2 are repeats, and 4 requests held back.
   *   <li>hob is asked at 100, 200 and 300 s. He is no sailor, so 3 times nothing fits.
   * </ul>
   *
   * <p>That is 15 lines, 11 repeats and 22 requests. A second hail would take 3 hearings each down
   * to 1.5, and a fourth bye 4 down to 3. The longest quiet is the first 30 s.
   */
  @Test
  void matchesACaseWorkedOutOnPaper() throws IOException {
    write("p/bye.txt", "# [deal loop]\nA\nB\nC\n#noble\nD\n");
    write("p/hail.txt", "#sailor [cooldown 2min]\nAhoy\n");
    JsonObject found =
        play(
            """
            actor finn: sailor
            actor hob
            every 30s: say finn bye
            every 50s: say finn hail
            every 100s: say hob hail
            """,
            3);

    assertThat(found.get("total"))
        .isEqualTo(json("{heard: 15, repeats: 11, asked: 22, nothingFits: 3, heldBack: 4}"));
    assertThat(found.get("firstRepeat")).isEqualTo(json("{runs: 3, earliest: 120, median: 120}"));
    assertThat(found.get("longestQuiet").getAsDouble()).isEqualTo(30);
    assertThat(found.get("neverHeard"))
        .isEqualTo(json("[{file: 'bye.txt', line: 6, topic: bye, text: D, heard: 0}]"));
    assertThat(columns(found, "mostHeard", "text", "heard"))
        .containsExactly("A 4.0", "B 4.0", "C 4.0", "Ahoy 3.0")
        .inOrder();
    assertThat(columns(found, "oneMoreLine", "topic", "each", "withOneMore"))
        .containsExactly("hail 3.0 1.5", "bye 4.0 3.0")
        .inOrder();
    assertThat(found.get("gaps")).isEqualTo(json("[{topic: hail, times: 3, speakers: [hob]}]"));
    assertThat(columns(found, "timeline", "until", "heard", "repeats"))
        .containsAtLeast("30.0 1.0 0.0", "60.0 2.0 0.0", "120.0 1.0 1.0", "360.0 2.0 2.0");
    assertThat(found.getAsJsonArray("heatMap"))
        .contains(
            json(
                "{topic: hail, group: 'other tags', tag: sailor, rates: {heard: 3, repeats: 2, asked: 7, nothingFits: 0, heldBack: 4}}"));
  }

  /**
   * Twelve independent draws from 4 lines reach 4 × (1 − 0.75¹²) = 3.873 of them, with a deviation
   * of 0.35. Two draws differ with odds of 3/4, and three with 3/4 × 2/4 = 3/8, so the median first
   * repeat is the third, at 90 s. Something that comes about every 30 s comes 12 times, with a
   * deviation of √12. Each tolerance is four standard errors of 1,000 runs.
   */
  @Test
  void matchesTheOddsWorkedOutOnPaper() throws IOException {
    write("p/bye.txt", "# [deal random]\nA\nB\nC\nD\n");
    JsonObject regular = play("every 30s: say player bye", 1000);
    assertThat(regular.get("linesReached").getAsDouble()).isWithin(0.045).of(3.873);
    assertThat(regular.get("firstRepeat"))
        .isEqualTo(json("{runs: 1000, earliest: 60, median: 90}"));
    JsonObject irregular = play("about every 30s: say player bye", 1000);
    assertThat(irregular.getAsJsonObject("total").get("heard").getAsDouble()).isWithin(0.44).of(12);
  }

  /** Rounds come 50 s after each exchange of 10 s, at 50, 110, … 350 s, which is 6 times. */
  @Test
  void countsExchangesAndAnswers() throws IOException {
    write(
        "p/inn.txt",
        """
        @set social-pace = 50s
        @place inn
        @actor wat in inn
        @actor bess in inn
        @exchange flirt if me == wat and you == bess
        @want
        + 1
        @accept
        - 1
        #
        me: Well? {@lasts 5s}
        you: No. {@lasts 5s}
        """);
    assertThat(
            columns(
                play("put player in inn", 2),
                "socialGraph",
                "from",
                "to",
                "exchanges",
                "rejected",
                "answers"))
        .containsExactly("bess wat 0.0 0.0 6.0", "wat bess 6.0 6.0 0.0");
  }

  @Test
  void aWaitDelaysTheLinesBelowIt() throws IOException {
    write("p/bye.txt", "#!night\nDay\n#night\nNight\n#dawn\nDawn\n");
    String scenario =
        "\uFEFF// A day.\r\nEvery 1min: say player bye // or {~\r\nwait 150s\r\ntag world night\r\nwait 1h\r\ntag world dawn";
    assertThat(columns(play(scenario, 1), "mostHeard", "text", "heard"))
        .containsExactly("Night 4.0", "Day 2.0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"town", "squad", "market", "tavern", "inquest", "hub"})
  void aSeedGivesTheSameForecastOnAnyNumberOfThreads(String sample) throws Exception {
    String alone = onThreads(1, sample, 7);
    assertThat(onThreads(4, sample, 7)).isEqualTo(alone);
    JsonObject found = json(alone).getAsJsonObject();
    assertThat(json(onThreads(4, sample, 8)).getAsJsonObject().get("timeline"))
        .isNotEqualTo(found.get("timeline"));
    assertThat(found.getAsJsonArray("problems")).isEmpty();
    assertThat(found.getAsJsonArray("neverHeard").size())
        .isLessThan(found.get("linesWritten").getAsInt() * 2 / 3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"town", "squad", "market", "tavern", "inquest", "hub"})
  void thePrintedScenarioIsTheOneThatIsAssumed(String sample) throws IOException {
    Path project = Run.ROOT.resolve("samples").resolve(sample);
    Path file = write("a.sim", Run.of("simulate", project, "--format", "scenario").out());
    JsonObject assumed = forecast(project, "--runs", 2);
    JsonObject given = forecast(project, "--runs", 2, "--scenario", file);
    assertThat(given.remove("assumptions")).isNotEqualTo(assumed.remove("assumptions"));
    assertThat(given).isEqualTo(assumed);
  }

  /** The suite has every feature of the language, in projects that were not written for this. */
  @Test
  void aScenarioCanBeAssumedForEveryProjectOfTheConformanceSuite() throws IOException {
    List<Path> projects;
    try (Stream<Path> files = Files.walk(Run.ROOT.resolve("tests/conformance"))) {
      projects =
          files
              .filter(file -> file.toString().endsWith(".txt"))
              .filter(file -> Run.of("dump", file).exitCode() == 0)
              .toList();
    }
    assertThat(projects.size()).isAtLeast(100);
    List<String> failures = new ArrayList<>();
    for (Path project : projects) {
      Run run =
          Run.of(
              "simulate",
              project,
              "--runs",
              1,
              "--hours",
              0.02,
              "--html",
              scratch.resolve("a.html"));
      if (run.exitCode() != 0 && !run.err().contains("does it raise itself?")) {
        failures.add(project + ": " + run.err());
      }
    }
    assertThat(failures).isEmpty();
  }

  @Test
  void bareBarksGetASpeakerForEachHeader() throws IOException {
    write(
        "p/bye.txt", "#\nBye, {#name}.\n#sailor\nAhoy.\n#sailor_gloomy\nAlas.\n#you.noble\nSir.\n");
    write("p/name.txt", "friend\n{#title}\n{~}\n");
    write("p/title.txt", "captain\n");
    JsonObject found = forecast(scratch.resolve("p"));
    assertThat(found.get("linesWritten").getAsInt()).isEqualTo(6);
    assertThat(found.getAsJsonArray("neverHeard")).isEmpty();
    assertThat(found.get("assumptions").toString())
        .contains("someone, some-sailor, some-gloomy-sailor");
  }

  @Test
  void aSignalThatRaisesItselfIsRefusedWhereItIsWritten() throws IOException {
    write("p/loop.txt", "@on go\n~ signal me ping\n@on ping\n#\n~ signal me ping\n");
    Run run = Run.of("simulate", scratch.resolve("p"));
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("loop.txt:4: `ping` went past the limit of 50,000 signals");
  }

  @Test
  void flagsGiveTheCastAndTheRates() throws IOException {
    write("p/bye.txt", "#sailor\nAhoy.\n#noble\nQuite.\n");
    write("p/hello.txt", "Hello.\n");
    JsonObject found = forecast(scratch.resolve("p"), "--as", "sailor", "--every", "bye=1min");
    assertThat(columns(found, "neverHeard", "text")).containsExactly("Quite.", "Hello.");
    assertThat(found.getAsJsonObject("total").get("heard").getAsDouble()).isWithin(6.2).of(120);
  }

  @Test
  void controlCharactersReachJsonButNoTerminal() throws IOException {
    write("p/bye.txt", "\u001b[2J\"gone\" </script>\n");
    assertThat(Run.of("simulate", scratch.resolve("p")).out())
        .contains("\uFFFD[2J\"gone\" </script>");
    assertThat(columns(forecast(scratch.resolve("p")), "mostHeard", "text"))
        .containsExactly("\u001b[2J\"gone\" </script>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          every 30s say player bye => a colon must follow the time
          every 30: say player bye => `30` is no duration
          every 1ms: say player bye => more often than every 100ms
          every 30s: => a command is missing
          every 30s: say player {~bye|by} => there is no concept called `by`
          every 30s: say player {~bye => needs its `}`
          every 30s: wait 1s => cannot recur
          actor {~a|b} => cannot recur or have alternatives
          wait => needs a duration
          save a.sav => only for the REPL
          """)
  void aMistakeNamesItsFileLineAndCause(String line, String cause) throws IOException {
    write("p/bye.txt", "Bye.\n");
    Path file = write("a.sim", "// Line 1.\n" + line);
    Run run = Run.of("simulate", scratch.resolve("p"), "--scenario", file);
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains(file + ":2:");
    assertThat(run.err()).contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          --hours 1e9 => from 0.01 to 1,000
          --hours NaN => from 0.01 to 1,000
          --runs 0 => from 1 to 1,000
          --hours 1000 --runs 11 => at most 10,000
          --hours 100 --every bye=100ms => the limit is 20,000,000
          --every bey=1s => did you mean `bye`?
          --every bye => as in `hello=30s`
          --as salor => did you mean `sailor`?
          --scenario a.txt => end it in .sim
          --scenario a.sim --as sailor => cannot go with
          --html bye.txt => name a .html or .htm file
          """)
  void wrongUsageIsRefused(String flags, String cause) throws IOException {
    write("p/bye.txt", "#sailor\nBye.\n");
    Run run =
        Run.of(
            Stream.concat(Stream.of("simulate", scratch.resolve("p")), Stream.of(flags.split(" ")))
                .toArray());
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(cause);
  }

  /** A parallel stream keeps to the pool that it is started in. */
  private static String onThreads(int threads, String sample, int seed) throws Exception {
    Path project = Run.ROOT.resolve("samples").resolve(sample);
    ForkJoinPool pool = new ForkJoinPool(threads);
    try {
      CompletableFuture<Run> run =
          CompletableFuture.supplyAsync(
              () ->
                  Run.of(
                      "simulate",
                      project,
                      "--format",
                      "json",
                      "--runs",
                      8,
                      "--hours",
                      1,
                      "--seed",
                      seed),
              pool);
      return run.get().out();
    } finally {
      pool.shutdown();
    }
  }

  private JsonObject play(String scenario, int runs) throws IOException {
    return forecast(
        scratch.resolve("p"),
        "--scenario",
        write("a.sim", scenario),
        "--hours",
        0.1,
        "--runs",
        runs);
  }

  private static JsonObject forecast(Path project, Object... flags) {
    Run run =
        Run.of(
            Stream.concat(Stream.of("simulate", project, "--format", "json"), Stream.of(flags))
                .toArray());
    assertWithMessage("%s", run.err()).that(run.exitCode()).isEqualTo(0);
    return json(run.out()).getAsJsonObject();
  }

  private static List<String> columns(JsonObject forecast, String list, String... keys) {
    return forecast.getAsJsonArray(list).asList().stream()
        .map(
            row ->
                Stream.of(keys)
                    .map(key -> row.getAsJsonObject().get(key).getAsString())
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  private static JsonElement json(String text) {
    return JsonParser.parseString(text);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(scratch.resolve(name).getParent());
    return Files.writeString(scratch.resolve(name), text);
  }
}
