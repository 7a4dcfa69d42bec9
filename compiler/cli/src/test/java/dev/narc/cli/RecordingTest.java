package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.project.ProjectLoader;
import dev.narc.cli.replay.Edition;
import dev.narc.cli.replay.Playtest;
import dev.narc.cli.replay.Replay;
import dev.narc.cli.replay.ReplayListener;
import dev.narc.driver.OutputLine;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.format.Container;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.recording.Entry;
import dev.narc.runtime.recording.EntryKind;
import dev.narc.runtime.recording.EntryReader;
import dev.narc.runtime.recording.Recorder;
import dev.narc.runtime.recording.RecordingFile;
import dev.narc.runtime.recording.Stretch;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Holds a recording's bytes to their promises: nothing is lost, a cut is survived, and damage is
 * refused.
 */
class RecordingTest {
  private static final byte[] FILE = QuayGame.compile(QuayGame.SOURCE, false);
  private static final Tables TABLES = Tables.load(FILE);

  /** What a replay ended with. */
  private record Replayed(List<String> lines, List<String> warnings, World world) {}

  private static Replayed replay(byte[] tables, byte[] recording) {
    List<String> lines = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    ReplayListener listener =
        new ReplayListener() {
          @Override
          public void printed(long time, OutputLine line) {
            if (line.kind() == OutputLine.Kind.SPEECH) {
              lines.add(line.text());
            }
          }

          @Override
          public void warned(long time, String warning) {
            warnings.add(warning);
          }
        };
    Replay replay =
        new Replay(Playtest.of("a.rec", recording), Edition.of(TableFile.read(tables)), listener);
    replay.playToEnd();
    return new Replayed(lines, warnings, replay.world());
  }

  private static void assertReplays(QuayGame game, byte[] recording) {
    Replayed replayed = replay(FILE, recording);
    assertThat(replayed.warnings()).isEmpty();
    assertThat(replayed.lines()).isEqualTo(game.heard);
    assertThat(replayed.world().save()).isEqualTo(game.world.save());
  }

  private static List<Entry> entries(byte[] recording) {
    List<Entry> entries = new ArrayList<>();
    for (Stretch stretch : RecordingFile.read(recording).stretches()) {
      EntryReader reader = stretch.entries();
      Stream.generate(reader::next).takeWhile(Objects::nonNull).forEach(entries::add);
    }
    return entries;
  }

  private static String exactly(Entry entry) {
    return entry.kind()
        + " "
        + entry.names()
        + " "
        + entry.numbers().stream().map(Double::toHexString).toList();
  }

  private static byte[] joined(List<byte[]> chunks) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    chunks.forEach(all::writeBytes);
    return all.toByteArray();
  }

  /** Returns a game's chunks, of which each has one line. */
  private static List<byte[]> chunks(int count) {
    QuayGame game = new QuayGame(World.create(TABLES, 1));
    game.world.startRecording();
    List<byte[]> chunks = new ArrayList<>();
    while (chunks.size() < count) {
      game.pass(1000);
      game.sayBye();
      chunks.add(game.world.takeRecording());
    }
    return chunks;
  }

  @ParameterizedTest
  @CsvSource({"EVENT_READ", "POLL"})
  void aSmallFileThatUnpacksToMillionsOfValuesIsRefused(EntryKind kind) {
    Recorder recorder = new Recorder();
    recorder.start(World.create(TABLES, 1).save(), 0);
    for (int entry = 0; entry < (kind.isCall() ? 16_000 : 2_100); entry++) {
      recorder.begin(kind);
      for (int number = 0; number < 1000; number++) {
        recorder.number(0);
      }
      recorder.end();
    }
    byte[] bytes = recorder.take();
    assertThat(bytes.length).isLessThan(1000);
    assertThat(assertThrows(CommandFailure.class, () -> Playtest.of("a.rec", bytes)))
        .hasMessageThat()
        .contains("a.rec: it unpacks to more than narc can replay");
  }

  @Test
  void aFileOfNothingButCutsIsRefused() {
    byte[] cut = Arrays.copyOf(chunks(1).get(0), 30);
    byte[] bytes = joined(Collections.nCopies(1001, cut));
    assertThat(assertThrows(CommandFailure.class, () -> Playtest.of("a.rec", bytes)))
        .hasMessageThat()
        .contains("more than 1000 chunks are cut short");
  }

  /** Answers about one route differ by waypoint, so a replay that asks once more must guess. */
  @Test
  void anEditThatChangesNoWalkSendsNobodyAnotherWay() {
    String source =
        "@actor bess\n@point pump\n@slot drawer: cook\n@scenes pump\n#\ndrawer: Heave.\n";
    Tables tables = QuayGame.tables(source, false);
    byte[] edited = QuayGame.compile(source + "| Ho.\n", false);
    for (int seed = 0; seed < 50; seed++) {
      Random random = new Random(seed);
      World world = World.create(tables, 1);
      world.setCanReach((actor, to) -> random.nextInt(3) > 0);
      world.createRoute("lane", 0, 0, 10, 0, 10, 10);
      world.createActor("bess").moveTo(5, 0);
      world.advance(1000);
      world.createActor("bess").moveTo(10, 0);
      for (int step = 0; step < 2; step++) {
        world.startRecording();
        world.advance(1000);
        while (world.poll() != null) {
          // A replay is held to the events that the game read.
        }
        assertWithMessage("seed %s", seed)
            .that(replay(edited, world.takeRecording()).warnings())
            .containsExactly("the game had other tables, so this is what would happen now");
      }
    }
  }

  @Test
  void anEditThatClosesASeatToItsHolderIsFeltAtOnce() {
    String source =
        "@actor bess: cook\n@point pump\n@slot drawer: cook\n@scenes pump\n#\ndrawer: Heave.\n";
    World world = World.create(QuayGame.tables(source, false), 1);
    world.createPoint("yard", "pump", 0, 0);
    world.createActor("bess").moveTo(0, 0);
    world.advance(1000);
    world.startRecording();
    world.player().moveTo(1, 0);
    world.advance(10_000);
    byte[] recording = world.takeRecording();

    assertThat(replay(QuayGame.compile(source, false), recording).lines())
        .containsExactly("bess: Heave.");
    String closed = source.replace("drawer: cook", "drawer: groom");
    assertThat(replay(QuayGame.compile(closed, false), recording).lines()).isEmpty();
  }

  @Test
  void aWorldThatIsNotRecordingHandsOverNothing() {
    assertThat(World.create(TABLES, 1).takeRecording()).isEmpty();
  }

  @Test
  void recordingCanStartAtAMenuAndChangesNothing() {
    List<QuayGame> games =
        Stream.generate(() -> new QuayGame(World.create(TABLES, 1))).limit(2).toList();
    QuayGame recorded = games.get(0);
    for (QuayGame game : games) {
      game.offerCrossing();
      game.pass(5000);
      game.heard.clear();
      if (game == recorded) {
        game.world.startRecording();
      }
      game.choose(0);
      game.pass(9000);
    }
    assertThat(recorded.heard).containsExactly("player: Yes.", "mara: Hop in.").inOrder();
    assertThat(recorded.world.save()).isEqualTo(games.get(1).world.save());
    assertReplays(recorded, recorded.world.takeRecording());
  }

  @Test
  void anAnswerThatThrowsDoesSoInTheReplayToo() {
    QuayGame game = new QuayGame(World.create(TABLES, 1));
    game.world.startRecording();
    game.world.set(game.world.variable("world.gold"), 9);
    game.world.answer(
        "can_see",
        question -> {
          throw new UnsupportedOperationException();
        });
    assertThrows(UnsupportedOperationException.class, game::sayBye);
    game.world.answer(
        "can_see", question -> question.reply(question.actor(0).name().equals("player")));
    game.sayBye();
    assertThat(game.heard).containsExactly("mara: Nice purse.");
    assertReplays(game, game.world.takeRecording());
  }

  @Test
  void everyNumberComesBackBitForBit() {
    Random random = new Random(1);
    List<Double> awkward =
        List.of(
            0.0,
            -0.0,
            1.0,
            -1.0,
            0.1,
            1e15,
            -1e300,
            Double.MIN_VALUE,
            Double.MAX_VALUE,
            -Double.MAX_VALUE);
    World world = World.create(TABLES, 1);
    world.startRecording();
    List<Double> given = new ArrayList<>();
    double x = 0;
    for (int i = 0; i < 20_000; i++) {
      x =
          switch (random.nextInt(8)) {
            case 0 -> awkward.get(random.nextInt(awkward.size()));
            case 1 -> Double.longBitsToDouble(random.nextLong() & ~(1L << 52));
            case 2 -> (float) random.nextGaussian();
            case 3 -> random.nextInt(9) - 4;
            case 4 -> Math.nextDown(Math.abs(x));
            default -> x / 2 + 0.25;
          };
      long millis = random.nextInt(50) == 0 ? random.nextLong() >>> 1 : random.nextInt(3);
      double gold = random.nextInt(20) == 0 ? Double.NEGATIVE_INFINITY : -x;
      world.player().moveTo(x, -x);
      world.set(world.variable("world.gold"), gold);
      world.advance(millis);
      given.addAll(List.of(x, -x, gold, (double) (millis & 0xFFFFFFFFL), (double) (millis >> 32)));
    }
    assertThat(
            entries(world.takeRecording()).stream()
                .skip(1)
                .flatMap(entry -> entry.numbers().stream())
                .toList())
        .isEqualTo(given);
  }

  @Test
  void everNewNamesComeBack() {
    World world = World.create(TABLES, 1);
    world.startRecording();
    List<String> names =
        IntStream.range(0, 40_000).mapToObj(i -> "é" + (i % 3 == 0 ? i % 7 : i)).toList();
    names.forEach(world.player()::setDisplayName);
    assertThat(entries(world.takeRecording()).stream().skip(1).map(entry -> entry.name(1)).toList())
        .isEqualTo(names);
  }

  @ParameterizedTest
  @CsvSource({"true, true", "true, false", "false, true", "false, false"})
  void aSteadyWalkTakesLessThanAByteAFrame(boolean movesFirst, boolean keepsFloats) {
    DoubleUnaryOperator kept = value -> keepsFloats ? (float) value : value;
    Random random = new Random(1);
    World world = World.create(TABLES, 1);
    world.startRecording();
    int frames = 10_000;
    double x = 40;
    double y = -70;
    for (int frame = 0; frame < frames; frame++) {
      int millis = 16 + random.nextInt(2);
      x = kept.applyAsDouble(x + 0.0012 * millis);
      y = kept.applyAsDouble(y - 0.0005 * millis);
      if (!movesFirst) {
        world.advance(millis);
      }
      world.player().moveTo(x, y);
      if (movesFirst) {
        world.advance(millis);
      }
    }
    assertThat(world.takeRecording().length).isLessThan(frames);
  }

  @Test
  void aQuietHourTakesAFewKilobytes() {
    QuayGame game = new QuayGame(World.create(TABLES, 1));
    game.world.startRecording();
    game.pass(3_600_000);
    assertThat(game.world.takeRecording().length).isLessThan(2_000);
  }

  @Test
  void aFileThatIsCutAnywhereReplaysItsWholeChunks() {
    List<byte[]> chunks = chunks(4);
    byte[] whole = joined(chunks);
    List<Integer> ends =
        IntStream.rangeClosed(1, 4).mapToObj(n -> joined(chunks.subList(0, n)).length).toList();
    for (int size = 0; size < whole.length; size++) {
      int cut = size;
      byte[] part = Arrays.copyOf(whole, cut);
      int kept = (int) ends.stream().filter(end -> end <= cut).count();
      if (kept == 0) {
        assertThat(assertThrows(CommandFailure.class, () -> replay(FILE, part)))
            .hasMessageThat()
            .contains("a.rec: the file is " + (cut == 0 ? "empty" : "truncated"));
      } else {
        Replayed replayed = replay(FILE, part);
        assertThat(replayed.lines()).hasSize(kept);
        assertThat(replayed.warnings()).hasSize(ends.contains(cut) ? 0 : 1);
      }
      // The game may be run again after the crash, and append to the same file.
      assertWithMessage("cut at %s", cut)
          .that(replay(FILE, joined(List.of(part, whole))).lines())
          .hasSize(kept + 4);
    }
  }

  @Test
  void aLongRecordingThatWasTakenAtOnceLosesOnlyItsEndToACut() {
    QuayGame game = new QuayGame(World.create(TABLES, 1));
    game.world.startRecording();
    for (int minute = 0; minute < 60; minute++) {
      game.pass(60_000);
      game.sayBye();
    }
    byte[] whole = game.world.takeRecording();
    assertThat(replay(FILE, Arrays.copyOf(whole, whole.length - 1)).lines().size()).isAtLeast(57);
  }

  @Test
  void everyChangedByteIsRefusedByName() {
    Random random = new Random(1);
    byte[] whole = joined(chunks(4));
    for (int at = 0; at < whole.length; at++) {
      byte[] damaged = whole.clone();
      damaged[at] ^= (byte) (1 + random.nextInt(255));
      assertWithMessage("byte %s", at)
          .that(assertThrows(CommandFailure.class, () -> replay(FILE, damaged)))
          .hasMessageThat()
          .containsMatch("cannot replay a.rec: the file (is damaged|does not hold)");
    }
  }

  @Test
  void aChunkThatIsMissingOrRepeatedIsRefused() {
    List<byte[]> chunks = chunks(3);
    for (List<Integer> order : List.of(List.of(0, 2), List.of(1, 2), List.of(0, 1, 1, 2))) {
      byte[] file = joined(order.stream().map(chunks::get).toList());
      assertThat(assertThrows(CommandFailure.class, () -> replay(FILE, file)))
          .hasMessageThat()
          .contains("is missing");
    }
  }

  @Test
  void twoWorldsMayTakeTurnsInOneFile() {
    List<byte[]> one = chunks(2);
    QuayGame other = QuayGame.evening(TABLES);
    Replayed replayed =
        replay(FILE, joined(List.of(one.get(0), other.world.takeRecording(), one.get(1))));
    assertThat(replayed.warnings()).isEmpty();
    assertThat(replayed.lines()).hasSize(2 + other.heard.size());
  }

  @Test
  void aLaterFormatIsRefusedAsNewer() {
    byte[] chunk = new Container('R', RecordingFile.VERSION + 1, 0, "").write(List.of());
    byte[] file = joined(List.of(chunks(1).get(0), chunk));
    assertThat(assertThrows(CommandFailure.class, () -> replay(FILE, file)))
        .hasMessageThat()
        .contains("from a newer narc");
  }

  @Test
  void theFirstFormatStillReplays() throws IOException {
    Path folder = Run.ROOT.resolve("tests/formats/recording-1");
    byte[] recording = Files.readAllBytes(folder.resolve("market.rec"));
    Replayed replayed = replay(Files.readAllBytes(folder.resolve("market.narc")), recording);
    assertThat(replayed.warnings()).isEmpty();
    assertThat(replayed.lines()).isEqualTo(Files.readAllLines(folder.resolve("market.log")));
    assertThat(
            entries(Files.readAllBytes(folder.resolve("entries.rec"))).stream()
                .map(RecordingTest::exactly)
                .toList())
        .isEqualTo(Files.readAllLines(folder.resolve("entries.log")));
  }

  @Test
  void thePageListsTheKindsOfEntryByTheirNumbers() throws IOException {
    String page = Files.readString(Run.ROOT.resolve("docs/contributors/recording-format.md"));
    for (EntryKind kind : EntryKind.values()) {
      assertThat(page).contains("| " + Encoder.code(kind) + " | `" + kind + "` |");
    }
  }

  @Test
  @Tag("slow")
  void anHourOfTheMarketTakesAtMostAMegabyteAndReplays(@TempDir Path classes) throws Exception {
    Javac.compile(
        Run.ROOT.resolve("tests/bench/src/main/java/dev/narc/bench/MarketGame.java"), classes);
    byte[] tables =
        ProjectLoader.compile(Run.ROOT.resolve("samples/market"), Set.of())
            .tables(false)
            .orElseThrow();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
      List<?> recordingAndSave =
          (List<?>)
              loader
                  .loadClass("dev.narc.bench.MarketGame")
                  .getMethod("recordAnHour", Tables.class)
                  .invoke(null, Tables.load(tables));
      byte[] recording = (byte[]) recordingAndSave.get(0);
      assertThat(recording.length).isAtMost(1_000_000);
      assertThat(
              entries(recording).stream().filter(entry -> entry.kind() == EntryKind.MOVE).count())
          .isAtLeast(400_000);

      Replayed replayed = replay(tables, recording);
      assertThat(replayed.warnings()).isEmpty();
      assertThat(replayed.lines().size()).isAtLeast(50);
      assertThat(replayed.world().save()).isEqualTo(recordingAndSave.get(1));
    }
  }
}
