package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Takes a project with several voices through recording sessions. The folder {@code before-voices}
 * holds a script, a logbook and recordings as they were left by the last release that recorded each
 * line once.
 */
class VoiceSessionsTest {
  private static final String SQUAD =
      "@trait sex: man, woman\n@actor ann: woman\n@actor bo: man\n@on hurt\nme: Ow! {@id ow}\nann: Sit. {@id sit} {@note kindly}\n";

  @TempDir Path scratch;

  @Test
  void strictFailsUntilEveryVoiceHasItsOwnRecording() throws IOException {
    start(SQUAD, "ann/ow", "ann/sit");
    Run run = voice("--strict");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out()).contains("bo: 1 file, 1 word; 1 missing");
    write("audio/ow.wav", "by someone");
    assertThat(voice("--strict").out())
        .contains("1 orphaned\n  ow.wav (not in the folder of a voice");
    write("audio/ship/Bo/ow.ogg", "by Bo");
    assertThat(voice("--strict").exitCode()).isEqualTo(0);
    write("squad.txt", SQUAD.replace("Ow!", "{*b: Ow}! {*pause 1s}"));
    assertThat(voice("--strict").exitCode()).isEqualTo(0);
    write("squad.txt", SQUAD.replace("Ow!", "Ouch!"));
    assertThat(voice("--strict", "--accept", "ann/ow").out()).contains("1 stale\n  bo/ow");
    assertThat(voice("--strict", "--accept", "ow").exitCode()).isEqualTo(0);
  }

  @Test
  void aCheckWithNoScriptWritesNothing() throws IOException {
    write("squad.txt", SQUAD);
    write("audio/ann/ow.wav", "take");
    assertThat(voice().out()).contains("2 missing");
    assertThat(Files.exists(scratch.resolve("audio/narc-logbook.csv"))).isFalse();
    assertThat(voice("--pickups").err()).contains("with -o");
    assertThat(
            Run.of(
                    "export",
                    "voice",
                    scratch.resolve("squad.txt"),
                    "-o",
                    scratch.resolve("a.csv"),
                    "--strict")
                .err())
        .contains("with --audio");
  }

  @Test
  void aNewRecordingOutsideItsVoicesFolderDoesNotCount() throws IOException {
    start(SQUAD, "sit");
    assertThat(voice().out()).contains("3 missing");
  }

  @Test
  void pickupsHoldWhatIsMissingStaleOrHasANewNote() throws IOException {
    start(SQUAD + "bo: No. {@id no}\nbo: Yes. {@id yes}\n", "ann/ow", "ann/sit", "bo/no", "bo/yes");
    write(
        "squad.txt",
        SQUAD.replace("kindly", "sharply") + "bo: No. {@id no}\nbo: Yes, yes. {@id yes}\n");
    assertThat(
            script("--pickups")
                .lines()
                .map(row -> row.replaceFirst(".*,(\\w+/\\w+)\\.wav,squad.txt:\\d+", "$1"))
                .skip(1)
                .toList())
        .containsExactly(
            "ann/sit,new note,(directed: kindly),", "bo/ow,missing,,", "bo/yes,stale,Yes.,");
    for (String name : List.of("ann/sit", "bo/ow", "bo/yes")) {
      write("audio/" + name + ".wav", "pickup");
    }
    assertThat(script("--pickups").lines().count()).isEqualTo(1);
  }

  @Test
  void aDubHasEachVoicesOwnWordsAndALogbookOfItsOwn() throws IOException {
    write(
        "squad.txt", SQUAD + "me: {~So|Well}, I am {~tired|hurt}. {@id tired}\nme: Go. {@id go}\n");
    write(
        "fr.po",
        """
        msgctxt "ow"
        msgid "Ow!"
        msgstr "{*i: Aïe} !"

        msgctxt "go"
        msgid "Go."
        msgstr "Sois {?listener woman: forte | other: fort}."

        msgctxt "tired"
        msgid "{~So|Well}, I am {~tired|hurt}."
        msgstr "{~Donc|Bon}, {~fatigué|blessé}{?speaker woman: e | other: }."
        """);
    Files.createDirectories(scratch.resolve("audio"));
    String script = script("--lang", "fr");
    assertThat(script).contains(",*Aïe* !,Ow!,,1,ann/ow.wav");
    assertThat(script).contains("\"Bon, fatiguée.\",\"Well, I am tired.\",,2,ann/tired~1~0.wav");
    assertThat(script).contains("\"Donc, blessé.\",\"So, I am hurt.\",,2,bo/tired~0~1.wav");
    assertThat(script).containsMatch("sit.wav,squad.txt:6,,,\"It has no translation");
    assertThat(script).containsMatch("bo/go.wav\",squad.txt:8,,,\"Its translation has");
    assertThat(voice().err()).contains("holds recordings in `fr`");
  }

  @Test
  void aDubWaitsForATranslationThatKeepsItsCalls() throws IOException {
    write(
        "squad.txt",
        "@actor ann\n@concept both\nWell: {#one} {#two} {@id both}\n@concept one\nOne. {@id one}\n@concept two\nTwo. {@id two}\n");
    Files.createDirectories(scratch.resolve("audio"));
    for (String calls : List.of("{#two} {#one}", "{#one}", "{#one} {#two}")) {
      write("fr.csv", "id,translation\none,Un.\ntwo,Deux.\nboth,Bon " + calls + "\n");
      boolean isKept = calls.equals("{#one} {#two}");
      assertThat(voice("--lang", "fr").out().contains("1 line must be translated first"))
          .isEqualTo(!isKept);
      assertThat(voice("--lang", "fr").out()).contains(isKept ? "3 missing" : "2 missing");
    }
  }

  @Test
  void aDubsFolderInsideTheSourcesIsPassedOver() throws IOException {
    start(SQUAD, "fr/ann/ow");
    write("audio/fr/narc-logbook.csv", "name,audio,words,direction\nfr,language,,\n");
    assertThat(voice().out()).contains("0 recorded");
  }

  @Test
  void voicesThatOnlyTheCommandNamesGetAWarning() throws IOException {
    start(SQUAD);
    assertThat(voice("--voice", "sex").err()).contains("until the project has `@set voice = sex`");
    write("squad.txt", "@set voice = sex\n" + SQUAD);
    assertThat(voice("--voice", "sex").err()).isEmpty();
  }

  @Test
  void anOldFolderKeepsItsMeaningAndOneFileIsNotThreeActors() throws Exception {
    copyOldProject();
    script();
    String summary = voice().out();
    assertThat(summary)
        .contains("2 recorded\n4 missing\n  ann/ow (squad.txt:6)\n  bo/ow (squad.txt:6)\n  cy/ow");
    assertThat(summary)
        .contains("1 stale\n  bo/pegs (squad.txt:10)\n0 unsure\n1 orphaned\n  ow.wav");
    assertThat(summary).contains("  tent.wav (ann/tent)");
    assertThat(summary).doesNotContain("{@note}");

    Files.createDirectories(scratch.resolve("audio/bo"));
    Files.move(scratch.resolve("audio/ow.wav"), scratch.resolve("audio/bo/ow.wav"));
    Files.move(scratch.resolve("audio/pegs.wav"), scratch.resolve("audio/bo/pegs.wav"));
    write("audio/said.wav", "asked for by the old script");
    assertThat(voice().out())
        .contains("4 recorded\n2 missing\n  ann/ow (squad.txt:6)\n  cy/ow (squad.txt:6)\n1 stale");
  }

  @Test
  void anOldFileDoesNotFollowItsLineToAnotherActor() throws Exception {
    copyOldProject();
    script();
    write(
        "squad.txt", Files.readString(scratch.resolve("squad.txt")).replace("ann: Who", "bo: Who"));
    assertThat(voice().out()).contains("  bo/tent (squad.txt:9)");
  }

  @Test
  void anOldScriptKeepsWhatPeopleAddedWithTheRightVoice() throws Exception {
    copyOldProject();
    write(
        "script.csv",
        Files.readString(scratch.resolve("script.csv"))
            .replaceAll("(?m)((tent|ow)\\.wav.*)$", "$1,take of $2"));
    String script = script();
    assertThat(script).containsMatch("ann/tent.wav.*,take of tent");
    assertThat(script).containsMatch(",ow.wav.*Skip this.*,take of ow");
    assertThat(script).doesNotContainMatch("/ow.wav.*take");
    assertThat(script()).isEqualTo(script);
  }

  private void copyOldProject() throws IOException, URISyntaxException {
    Path old = Path.of(VoiceSessionsTest.class.getResource("before-voices").toURI());
    try (Stream<Path> files = Files.walk(old)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        write(old.relativize(file).toString(), Files.readString(file));
      }
    }
  }

  /** Sends a first script to the booth, and gets some recordings back. */
  private void start(String source, String... recorded) throws IOException {
    write("squad.txt", source);
    Files.createDirectories(scratch.resolve("audio"));
    voice("-o", scratch.resolve("first.xlsx"));
    for (String name : recorded) {
      write("audio/" + name + ".wav", "take of " + name);
    }
  }

  private String script(Object... options) throws IOException {
    Run run =
        voice(
            Stream.concat(Stream.of("-o", scratch.resolve("script.csv")), Stream.of(options))
                .toArray());
    assertThat(run.err()).isEmpty();
    return Files.readString(scratch.resolve("script.csv"));
  }

  private Run voice(Object... options) {
    List<Object> command =
        List.of(
            "export", "voice", scratch.resolve("squad.txt"), "--audio", scratch.resolve("audio"));
    return Run.of(Stream.concat(command.stream(), Stream.of(options)).toArray());
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(scratch.resolve(name).getParent());
    Files.writeString(scratch.resolve(name), text);
  }
}
