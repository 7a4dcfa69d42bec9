package dev.narc.portability;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.runtime.Event;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.recording.EntryKind;
import dev.narc.runtime.recording.RecordingFile;
import dev.narc.runtime.recording.Stretch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays long made-up games on every project, through each platform's own API. */
@Tag("slow")
class RunsTest {
  private static final Path FOLDER = ExternalPrograms.TARGET.resolve("runs");
  private static final Path CALLS = FOLDER.resolve("calls.tsv");
  private static final CallLog LOG = new CallLog();
  private static final List<Game> GAMES = new ArrayList<>();

  /** One project's game. Its files are the tables, and then the packs. */
  private record Game(Path name, List<Path> files, CallLog.Recorded recorded) {}

  @BeforeAll
  static void playOnTheJvm() throws IOException {
    for (Path project : TestProjects.cases()) {
      generateCalls(project, 100);
    }
    for (Path project : TestProjects.samples()) {
      generateCalls(project, 5_000);
    }
    Files.write(CALLS, LOG.calls);
    Files.write(FOLDER.resolve("answers.tsv"), LOG.answers());
  }

  private static void generateCalls(Path project, int turns) throws IOException {
    Path name = TestProjects.ROOT.relativize(project);
    List<Path> files = TestProjects.build(project, FOLDER.resolve(name));
    LOG.call("load", files.get(0));
    Layout layout = TableFile.read(Files.readAllBytes(files.get(0)));
    new RandomCallGenerator(LOG, layout, files.subList(1, files.size()), name.toString().hashCode())
        .play(turns);
    GAMES.add(new Game(name, files, LOG.takeRecorded()));
  }

  /** Each platform must record the JVM's bytes, so this holds for their recordings too. */
  @Test
  void aReplayGivesTheEventsAndTheFinalSavesThatTheGameHad() {
    for (Game game : GAMES) {
      ReplayComparison.assertReplays(game.name().toString(), game.files(), game.recorded());
    }
  }

  /** Or else {@code --against} would blame an edit for a difference that it did not make. */
  @Test
  void aReplayAfterAnEditThatChangesNothingSaidDoesNotDepart() throws IOException {
    for (Game game : GAMES) {
      ReplayComparison.assertReplaysAsIfEdited(
          TestProjects.ROOT.resolve(game.name()), game.recorded());
    }
  }

  @Test
  void theRunsRecordEveryKindOfEntry() {
    Set<EntryKind> seen = EnumSet.noneOf(EntryKind.class);
    for (Game game : GAMES) {
      for (Stretch stretch :
          RecordingFile.read(game.recorded().bytes().toByteArray()).stretches()) {
        Stream.generate(stretch.entries()::next)
            .takeWhile(Objects::nonNull)
            .forEach(entry -> seen.add(entry.kind()));
      }
    }
    assertThat(seen).containsExactlyElementsIn(EntryKind.values());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "node runtime/js/test/caller.js",
        "runtime/native/target/caller",
        "runtime/csharp/dotnet runtime/csharp/target/bin/Trials.dll calls",
        "mono runtime/csharp/target/bin/Trials.dll calls"
      })
  @EnabledIfSystemProperty(named = ExternalPrograms.ENGINES, matches = "true")
  void eachPlatformAnswersAsTheJvmDoes(String caller) throws Exception {
    List<String> command = new ArrayList<>(List.of(caller.split(" ")));
    command.add(CALLS.toString());
    ExternalPrograms.assertSame(caller, ExternalPrograms.output(command), LOG.answers());
  }

  @Test
  void theRunsReachEveryKindOfEventAndOfRefusal() {
    Set<String> seen =
        LOG.answers().stream().map(line -> line.split("\t", -1)[0]).collect(Collectors.toSet());
    assertThat(seen)
        .containsAtLeastElementsIn(Stream.of(Event.Kind.values()).map(Enum::name).toList());
    assertThat(seen)
        .containsAtLeast(
            "!load", "!argument", "!state", "argument", "meta", "pick", "hear", "reach");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "choice\twhy .+",
        "source\t.+:\\d+",
        "files\t[^\t/]+/.*~\\d.*",
        "chosen\ttrue",
        "chosen\tfalse",
        "deadline\t-1",
        "deadline\t\\d+",
        "reply\t.*\tfalse\t\\w+",
        "reply\t.*\ttrue",
        "peek\t.+\ttrue\tfalse",
        "peek\t.*\tfalse\tfalse",
        "peek\t\t\\w+\ttrue",
        "PROBLEM\t\\d+\tthe kind .*",
        "span\tb\t\t0\t🐟 \t.+"
      })
  void theRunsReachEachCaseOfAnAnswer(String answer) {
    assertThat(LOG.answers().stream().anyMatch(Pattern.compile(answer).asMatchPredicate()))
        .isTrue();
  }
}
