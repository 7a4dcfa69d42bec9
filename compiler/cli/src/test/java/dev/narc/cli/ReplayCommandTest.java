package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.file.StandardOpenOption.APPEND;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Asks of a recorded evening what a writer would. */
class ReplayCommandTest {
  @TempDir Path folder;
  private Path project;
  private Path shipped;
  private Path evening;

  @BeforeEach
  void record() throws IOException {
    project = Files.createDirectory(folder.resolve("quay"));
    edit("", "");
    shipped = Files.write(folder.resolve("shipped.narc"), QuayGame.compile(QuayGame.SOURCE, true));
    evening =
        QuayGame.evening(Tables.load(Files.readAllBytes(shipped)))
            .appendTo(folder.resolve("evening.rec"));
  }

  private void edit(String before, String after) throws IOException {
    assertThat(QuayGame.SOURCE).contains(before);
    Files.writeString(project.resolve("quay.txt"), QuayGame.SOURCE.replace(before, after));
  }

  private Run replay(Object... options) {
    return Run.of(
        Stream.concat(Stream.of("replay", project, evening), Stream.of(options)).toArray());
  }

  private static String trimmed(String text) {
    return text.replaceAll("(?m)^ +", "");
  }

  @Test
  void aGameWithStrippedTablesReplaysFromTheSourceWithNoWarning() {
    Run run = replay();
    assertThat(run.err()).isEmpty();
    assertThat(run.exitCode()).isEqualTo(0);
    assertThat(trimmed(run.out()))
        .isEqualTo(
            """
        0:10.0  (game: say mara bye to player)
        0:10.0  (bye #)
        0:10.0  mara: Mind the step.
        0:20.0  (game: signal mara hailed to player word="Ahoy")
        0:20.0  (hailed #)
        0:20.0  (mara does wave())
        0:20.0  mara: Ahoy yourself.
        0:30.0  (game: signal mara ferried to player)
        0:30.0  (ferried #)
        0:30.0  mara: Crossing?
        0:32.0  (choose: [1] Yes.  [2] No.)
        0:35.0  (game: choose "No.")
        0:35.0  (ferried ##)
        0:35.0  player: No.
        0:37.0  mara: Suit yourself.
        0:50.0  (game: say mara bye to player)
        0:50.0  (bye #trusted)
        0:50.0  mara: Come again.
        """);
  }

  @Test
  void aStretchTakesInBothTheTimesThatATranscriptShows() {
    assertThat(trimmed(replay("--from", "0:30.0", "--to", "32s").out()))
        .isEqualTo(
            """
        0:30.0  (game: signal mara ferried to player)
        0:30.0  (ferried #)
        0:30.0  mara: Crossing?
        0:32.0  (choose: [1] Yes.  [2] No.)
        """);
  }

  @Test
  void otherSourcesNeverPassForWhatHappened() throws IOException {
    edit("Come again.", "Do come back.");
    Run run = replay();
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out()).contains("0:00.0  (warning: the game had other tables");
    assertThat(run.out())
        .contains(
            "0:50.0  (warning: from here on this is not what happened: the playtest had `mara: Come again.`)");
    assertThat(run.err()).contains("this is not what happened");
    assertThat(replay("--why-not", "warm").err()).contains("this is not what happened");
    assertThat(replay("--at", "55s").err()).contains("this is not what happened");
    assertThat(replay("--save-test", project.resolve("a.play")).err())
        .contains("not what happened");
    assertThat(Run.of("simulate", project, "--from", evening).out()).contains("not what happened");
  }

  @Test
  void anEditThatChangesNothingSaidIsOnlyWarnedOf() throws IOException {
    edit("Glub.", "Blub.");
    Run run = replay();
    assertThat(run.exitCode()).isEqualTo(0);
    assertThat(run.err()).contains("every line and event here is as it was");
    assertThat(replay("--against", shipped))
        .isEqualTo(new Run(0, "Nothing would be said differently.\n", ""));
  }

  @Test
  void theReplOpensAtAMomentWithItsReasonsAndItsAnswers() {
    Run run =
        Run.withInput(
            "why\nshow mara\npeek mara bye to player\nset world.gold = 9\nsay mara bye to player\n",
            "replay",
            project,
            evening,
            "--at",
            "15s");
    assertThat(run.err()).isEmpty();
    assertThat(run.out()).contains("0:10.0  mara: Mind the step.");
    assertThat(run.out()).contains("(- quay.txt:12 #trusted: fails on trusted)");
    assertThat(run.out()).contains("> peek mara bye to player\n#\n");
    assertThat(run.out()).contains("mara: Nice purse.");
    assertThat(run.out()).doesNotContain("Ahoy");
  }

  @Test
  void aMenuThatWasOpenAtTheMomentCanBeAnsweredAnotherWay() {
    assertThat(Run.withInput("choose 1\nwait\n", "replay", project, evening, "--at", "0:34").out())
        .contains("mara: Hop in.");
  }

  @Test
  void aMenuThatWasOpenAtTheMomentIsShownOnce() {
    assertThat(
            replay("--at", "0:34").out().lines().filter(line -> line.contains("(choose: ")).count())
        .isEqualTo(1);
  }

  @Test
  void whyNotTellsEachContest() {
    assertThat(trimmed(replay("--why-not", "warm").out()))
        .isEqualTo(
            """
        why not quay.txt:12 #trusted
        0:10.0  bye: fails on trusted
        0:50.0  bye: chosen, score 2000 = 2 × 1000
        It was judged 2 times, and won 1.
        """);
    assertThat(replay("--why-not", "quay.txt:13").out())
        .isEqualTo(replay("--why-not", "WARM").out());
    assertThat(replay("--why-not", "quay.txt:11").out())
        .contains("; but quay.txt:12 #trusted is chosen");
    assertThat(replay("--why-not", "quay.txt:27").out())
        .contains("following quay.txt:23 #: is in the menu");
  }

  @ParameterizedTest
  @CsvSource({"sinking, `sank` never came up", "rescue, it follows quay.txt:33 #"})
  void whyNotTellsWhyABranchWasNeverJudged(String id, String reason) {
    assertThat(replay("--why-not", id).out()).contains("It was never judged: " + reason);
  }

  @Test
  void whyNotTellsWhichSceneWasPlayedInstead() {
    Path kept = Run.ROOT.resolve("tests/formats/recording-1");
    Run run =
        Run.of(
            "replay",
            Run.ROOT.resolve("samples/market"),
            kept.resolve("market.rec"),
            "--why-not",
            "patch.txt:14");
    assertThat(run.out())
        .containsMatch("a scene at sun: fits, priority 5; but .* is chosen, priority \\d\n");
  }

  @Test
  void anAnswerThatTheGameNeverGaveIsCalledAGuess() throws IOException {
    edit("can_see(you) and world.gold > 5", "can_see(finn)");
    assertThat(replay("--why-not", "greedy").out())
        .contains("the game was not asked can_see(finn) just then, so that is a guess");
    edit("#trusted [id warm]", "# if can_see(finn)");
    assertThat(replay().out()).contains("(warning: the game was not asked `can_see(finn)` here");
  }

  @Test
  void againstShowsOnlyWhatDiffers() throws IOException {
    edit("me: {word} yourself.", "me: {word} yourself.\nfinn: Hush.");
    Run run = replay("--against", shipped);
    assertThat(trimmed(run.out()))
        .isEqualTo("0:22.0  + finn: Hush.\nLines and menus: 7 in the playtest, 0 gone, 1 new.\n");
    assertThat(run.exitCode()).isEqualTo(1);
  }

  @Test
  void aReplyIsFoundWhereverItHasMoved() throws IOException {
    edit("##\n> Yes.", "##\n> Perhaps.\n##\n> Yes.");
    assertThat(replay("--against", shipped).out()).contains("1 gone, 1 new");
  }

  @Test
  void aRewordedReplyIsStillChosen() throws IOException {
    edit("> No.", "> Never.");
    String out = replay("--against", shipped).out();
    assertThat(out)
        .contains("! the player chose \"No.\", in whose place the replay takes \"Never.\"");
    assertThat(out).doesNotContain("Suit yourself");
  }

  @Test
  void aReplyThatHasGoneIsToldOfAndTheReplayGoesOn() throws IOException {
    edit("##\n> No.\nme: Suit yourself.\n", "");
    String out = replay("--against", shipped).out();
    assertThat(out).contains("0:35.0  ! the player chose \"No.\", which is no longer offered");
    assertThat(out).contains("- mara: Suit yourself.");
    assertThat(out).doesNotContain("Come again");
  }

  @Test
  void anAnswerWaitsForAMenuThatNowComesLater() throws IOException {
    edit("me: Crossing?", "~ wait 6s\nme: Crossing?");
    assertThat(replay("--against", shipped).out())
        .isEqualTo("Nothing would be said differently.\n");
  }

  @Test
  void aMenuThatHasGoneIsToldOf() throws IOException {
    edit("# [id crossing]", "#trusted [id crossing]");
    assertThat(replay("--against", shipped).out()).contains("\"No.\", but now no menu comes");
  }

  @Test
  void anAnswerWhoseMenuHasGoneIsNotGivenToTheNextMenu() throws IOException {
    String source =
        "@on first\n#\n> Tea.\n#\n> Milk.\n\n@on second\n#\n> Left.\n#\n> Right.\nme: Mind the ditch.\n";
    Files.write(shipped, QuayGame.compile(QuayGame.SOURCE + source, false));
    QuayGame game = new QuayGame(World.create(Tables.load(Files.readAllBytes(shipped)), 1));
    game.world.startRecording();
    for (String signal : new String[] {"first", "second"}) {
      game.world.signal(signal).raiseOn(game.mara, game.world.player());
      game.pass(1000);
      game.choose(1);
      game.pass(5000);
    }
    evening = game.appendTo(folder.resolve("menus.rec"));
    Files.writeString(
        project.resolve("quay.txt"), QuayGame.SOURCE + source.replace("@on first", "@on other"));

    String out = replay("--against", shipped).out();
    assertThat(out).contains("\"Milk.\", but now no menu comes");
    assertThat(out).doesNotContain("Right.");
    assertThat(out).doesNotContain("ditch");
  }

  @Test
  void aRenamedSpeakerSaysNothingDifferently() throws IOException {
    edit("@actor mara", "@actor maud [was mara]");
    assertThat(replay("--against", shipped).out())
        .isEqualTo("Nothing would be said differently.\n");
  }

  @Test
  void aCutIsToldWhereItIsAndNotAtTheEnd() throws IOException {
    byte[] run = Files.readAllBytes(evening);
    Files.write(evening, Arrays.copyOf(run, 30), APPEND);
    Files.write(evening, run, APPEND);
    assertThat(replay("--to", "90s").out())
        .contains("1:00.0  (warning: the recording was cut short here");
    assertThat(replay().out()).doesNotContain("2:00.0  (warning");
  }

  @Test
  void swappedArgumentsAndAnEmptyFileAreNamedAsSuch() throws IOException {
    assertThat(Run.of("replay", evening, project).err())
        .contains("evening.rec is a recording; name the project first");
    Files.write(evening, new byte[0]);
    assertThat(replay().err()).contains("the file is empty; did the game call startRecording?");
  }

  @Test
  void whyNotSaysIfTheBranchWonAndTheLineWasNotDrawn() throws IOException {
    edit("me: {word} yourself.", "me: {word} yourself.\n| Not you again. {@if trusted}");
    assertThat(replay("--why-not", "quay.txt:21").out())
        .endsWith("won 1.\nThat line of it was never heard, though.\n");
    assertThat(replay("--why-not", "quay.txt:20").out()).endsWith("won 1.\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "flirt | does not explain an exchange's weights",
        "more.txt:4 | does not explain an exchange's weights",
        "more.txt:6 | does not explain an exchange's weights",
        "haggle.done | does not explain which node a talk goes to",
        "done | does not explain which node a talk goes to",
        "more.txt:14 | does not explain which node a talk goes to",
        "more.txt:12 | is in a talk's `@pick`, which --why-not does not explain"
      })
  void whyNotSaysWhatItCannotExplain(String name, String words) throws IOException {
    Files.writeString(
        project.resolve("more.txt"),
        """
        @emotion calm [0..10]
        @exchange flirt
        @want
        + 1 if me.trusted
        #
        me: Nice oars.

        @talk haggle [calm 4]
        @node opening -> done
        me: Sixpence.
        @pick
        Fourpence. {@feel calm +1}
        @node done [calm 5]
        me: Done.
        """);
    Run run = replay("--why-not", name);
    assertThat(run.out() + run.err()).contains(words);
  }

  @Test
  void whatHasBeenRenamedIsFoundByItsOldName() throws IOException {
    Files.writeString(
        project.resolve("quay.txt"),
        QuayGame.SOURCE
            .replace("trusted", "friend")
            .replace("@tag friend", "@tag friend [was trusted]"));
    assertThat(replay("--against", shipped).out())
        .isEqualTo("Nothing would be said differently.\n");
  }

  @Test
  void againstRefusesTablesThatTheGameDidNotHave() throws IOException {
    Files.write(
        shipped,
        QuayGame.compile(QuayGame.SOURCE.replace("Hop in", "In").replace("Suit", "Please"), false));
    Run run = replay("--against", shipped);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("evening.rec does not replay as it was played");
  }

  @Test
  void aSavedStretchIsATestThatPassesUntilItsLinesChange() throws IOException {
    Path play = project.resolve("crossing.play");
    assertThat(replay("--from", "0:31", "--to", "45s", "--save-test", play).err()).isEmpty();
    assertThat(Files.readString(play))
        .isEqualTo(
            """
        // The game's calls in evening.rec, from 0:31.0 to 0:45.0.
        > replay "crossing.rec"
        (choose: [1] Yes.  [2] No.)
        (game: choose "No.")
        player: No.
        mara: Suit yourself.
        """);
    Files.delete(evening);
    assertThat(Run.of("test", project).exitCode()).isEqualTo(0);
    edit("Come again.", "Do come back.");
    assertThat(Run.of("test", project).exitCode()).isEqualTo(0);
    edit("Suit yourself.", "Please yourself.");
    assertThat(Run.of("test", project).err()).contains("Please yourself.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mine.play", "mine.rec"})
  void savingATestReplacesNothing(String name) throws IOException {
    Path mine = Files.copy(evening, project.resolve(name));
    assertThat(replay("--save-test", project.resolve("mine.play")).err())
        .contains("will not replace " + mine);
    assertThat(Files.mismatch(mine, evening)).isEqualTo(-1);
  }

  @Test
  void oneFileTakesManyRunsOfTheGame() throws IOException {
    Tables tables = Tables.load(Files.readAllBytes(shipped));
    QuayGame next = new QuayGame(World.restore(tables, QuayGame.evening(tables).world.save()));
    next.world.startRecording();
    next.world.skip(8 * 3_600_000);
    next.pass(5_000);
    next.sayBye();
    next.appendTo(evening);

    assertThat(replay().out()).contains("1:00.0  (game: skip 8h)");
    assertThat(replay().out()).contains("1:05.0  mara: ");
    Path play = project.resolve("all.play");
    replay("--save-test", play);
    assertThat(Files.readAllLines(play).stream().filter(line -> line.startsWith("mara: ")).count())
        .isEqualTo(6);
    assertThat(Run.of("test", project).exitCode()).isEqualTo(0);
  }

  @Test
  void aLineThatASaveTellsAgainKeepsItsPlaceAndWaitsForTheGame() throws IOException {
    Tables tables = Tables.load(Files.readAllBytes(shipped));
    QuayGame first = new QuayGame(World.create(tables, 1));
    first.offerCrossing();
    first.pass(20);
    first.world.advance(30_000);
    QuayGame next = new QuayGame(World.restore(tables, first.world.save()));
    next.world.startRecording();
    next.world.advance(1000);
    next.pass(1000);
    next.appendTo(evening);

    assertThat(replay().out()).contains("1:00.0  (mara is saying: Crossing?)");
    edit("Glub.", "Blub.");
    assertThat(replay().err()).contains("every line and event here is as it was");
  }

  @Test
  void aGameThatReloadedNeedsEachOfItsTables() throws IOException {
    Path patched =
        Files.write(
            folder.resolve("patched.narc"),
            QuayGame.compile(QuayGame.SOURCE.replace("Mind the", "Watch the"), false));
    QuayGame game = new QuayGame(World.create(Tables.load(Files.readAllBytes(shipped)), 1));
    game.world.startRecording();
    game.sayBye();
    game.world.reload(Tables.load(Files.readAllBytes(patched)));
    game.sayBye();
    evening = game.appendTo(folder.resolve("patched.rec"));

    assertThat(replay().exitCode()).isEqualTo(1);
    assertThat(replay("--against", shipped, "--against", patched).out())
        .contains("- mara: Watch the step.");
  }

  @Test
  void simulateReportsOnWhatWasPlayed() throws IOException {
    Path page = folder.resolve("page.html");
    Run run =
        Run.of("simulate", project, "--from", evening, evening, "--html", page, "--format", "json");
    assertThat(run.err()).isEmpty();
    JsonObject figures = JsonParser.parseString(run.out()).getAsJsonObject();
    assertThat(figures.get("runs").getAsInt()).isEqualTo(2);
    assertThat(figures.getAsJsonArray("assumptions")).isEmpty();
    assertThat(figures.getAsJsonObject("total").get("heard").getAsDouble()).isEqualTo(6.0);
    assertThat(figures.get("neverHeard").toString()).contains("Hop in.");
    assertThat(Run.of("simulate", project, "--from", evening).out())
        .containsMatch("warm +100% +50s");
    assertThat(Files.readString(page)).contains("2 playtests of up to 1min");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--at 2min | --at 2min is too late",
        "--at soon | --at needs a time",
        "--at 1s --why-not warm | give only one of",
        "--why-not warm --from 1s | --from and --to go only with",
        "--from 9s --to 1s | --to comes before --from",
        "--why-not cold | `cold` is no branch or line",
        "--save-test x.txt | will not write a transcript"
      })
  void aSlipIsRefused(String options, String message) {
    Run run = replay((Object[]) options.split(" ", -1));
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @Test
  void anotherKindOfFileIsRefusedByName() {
    assertThat(Run.of("replay", project, shipped).err())
        .contains("cannot replay " + shipped + ": the file does not hold a narc recording");
    assertThat(Run.of("simulate", project, "--from", evening, "--runs", "3").err())
        .contains("--from reports on what was played");
  }
}
