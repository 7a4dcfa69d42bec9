package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportVoiceTest {
  private static final String DOOR =
      """
      @actor mara "Mara"
      @on knock
      me: =1+1 {@id sum} {@note @home & <bored>}
      mara: - Go _x0041_ away. {@id go}
      mara: Hello, {me}. {@id hello}
      """;

  @TempDir Path scratch;

  @Test
  void aCsvHasEveryRowAndNoFormula() throws IOException {
    write("door.txt", DOOR);
    assertThat(export("script.csv").exitCode()).isEqualTo(0);
    assertThat(Files.readString(scratch.resolve("script.csv")))
        .contains(": =1+1,'- Go _x0041_ away.,,3,mara/go.wav,door.txt:4");
    assertThat(Files.readString(scratch.resolve("script.csv")))
        .contains("\"Hello, {me}.\",,,hello.wav,door.txt:5,It holds a name");
  }

  @Test
  void theSameSourceGivesTheSameBytes() throws IOException {
    write("door.txt", DOOR);
    export("one.xlsx");
    export("two.xlsx");
    assertThat(Files.mismatch(scratch.resolve("one.xlsx"), scratch.resolve("two.xlsx")))
        .isEqualTo(-1);
  }

  @Tag("slow")
  @Test
  void libreOfficeOpensItAndRunsNoFormula() throws Exception {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(folder -> new File(folder, "libreoffice").canExecute()));
    write("door.txt", DOOR);
    export("script.xlsx");
    Process office =
        new ProcessBuilder(
                "libreoffice",
                "-env:UserInstallation=" + scratch.resolve("profile").toUri(),
                "--headless",
                "--convert-to",
                "fods",
                "script.xlsx")
            .directory(scratch.toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      assertThat(office.waitFor(2, TimeUnit.MINUTES)).isTrue();
    } finally {
      office.destroy();
    }
    String opened = Files.readString(scratch.resolve("script.fods"));
    assertThat(opened).contains("table:name=\"mara\"");
    assertThat(opened).contains(">=1+1<");
    assertThat(opened).contains(">- Go _x0041_ away.<");
    assertThat(opened).contains(">@home &amp; &lt;bored&gt;<");
    assertThat(opened).doesNotContain("table:formula");
  }

  @Test
  void exportingAgainSaysWhatItKeptAndLeavesABrokenScriptAlone() throws IOException {
    write("door.txt", DOOR);
    export("script.csv");
    String noted =
        Files.readString(scratch.resolve("script.csv"))
            .replace("door.txt:4,", "door.txt:4,,take 2")
            .replace("@home", "@work");
    write("script.csv", noted);
    write("door.txt", DOOR.replace("{@id go}", "{@id leave}"));
    assertThat(export("script.csv").out())
        .contains(
            """
            Kept 1 old row for what people added, marked "Skip this".
            Moved earlier text of 1 row to the column "Set aside".
            """);
    write("script.csv", noted + "\"oops");
    assertThat(audit()).contains("script.csv is left as it was: row 5 has a quotation mark");
    assertThat(Files.readString(scratch.resolve("script.csv"))).isEqualTo(noted + "\"oops");
    assertThat(Files.exists(scratch.resolve("audio/narc-logbook.csv"))).isFalse();
  }

  @Test
  void mistakesAreNamedAndOverwriteNothing() throws IOException {
    write("door.txt", "@trait gender: man, woman\n" + DOOR);
    assertThat(export("door.txt").err()).contains("which is a name for source");
    assertThat(export("narc-logbook.csv").err()).contains("which is a name for a logbook");
    assertThat(export("a.csv", "--voice", "gendre").err()).contains("did you mean `gender`?");
    assertThat(export("a.csv", "--audio", scratch.resolve("none")).err()).contains("no folder");
    assertThat(audit("--accept", "og")).contains("no line has a recording called `og`");
    assertThat(Files.readString(scratch.resolve("door.txt"))).endsWith(DOOR);
  }

  @Test
  void aRecordingIsStaleFromAnEditUntilItIsMadeAgain() throws IOException {
    assertThat(statusOf("One.")).isEqualTo("missing");
    write("audio/hi.wav", "take 1");
    assertThat(statusOf("One.")).isEqualTo("recorded");
    assertThat(statusOf("One.   {@lasts 2s}")).isEqualTo("recorded");
    assertThat(statusOf("Two.")).isEqualTo("stale");
    assertThat(Files.readString(scratch.resolve("script.csv"))).contains("stale,One.");
    assertThat(statusOf("Two.")).isEqualTo("stale");
    write("audio/hi.wav", "take 2");
    assertThat(statusOf("Two.")).isEqualTo("recorded");
    write("audio/hi.wav", "take 1");
    assertThat(statusOf("Two.")).isEqualTo("stale");
    assertThat(statusOf("Two.", "--accept", "hi")).isEqualTo("recorded");
  }

  @Test
  void anEditWhileTheScriptIsInTheBoothIsCaught() throws IOException {
    statusOf("One.");
    write("audio/hi.wav", "says one");
    assertThat(statusOf("Two.", "--accept-unsure")).isEqualTo("stale");
  }

  @Test
  void aRecordingFromEitherOfTwoScriptsIsUnsure() throws IOException {
    statusOf("One.");
    statusOf("Two.");
    write("audio/hi.wav", "says one or two");
    assertThat(statusOf("Two.")).isEqualTo("unsure");
    assertThat(statusOf("Two.", "--accept-unsure")).isEqualTo("recorded");
    assertThat(statusOf("Two.")).isEqualTo("recorded");
  }

  @Test
  void aRecordingOlderThanTheLogbookIsTrustedOnlyIfItsIdFitsTheWords() throws IOException {
    write("door.txt", "@concept bye\n#sailor_gloomy\nMind the step.\nHi. {@id hi}");
    write("audio/reel 1/bye-btkpjk86gvxt.OGG", "a");
    write("audio/hi.wav", "b");
    write("audio/gone.wav", "c");
    write("audio/notes.doc", "d");
    assertThat(audit())
        .contains(
            "1 recorded\n0 missing\n0 stale\n1 unsure\n  hi (door.txt:4)\n1 orphaned\n  gone");
  }

  @Test
  void aPointerOfGitLfsIsNoNewRecording() throws IOException {
    statusOf("One.");
    write("audio/hi.wav", "abc");
    statusOf("One.");
    statusOf("Two.");
    write(
        "audio/hi.wav",
        "version https://git-lfs.github.com/spec/v1\noid sha256:ba7816bf8f01cfea414140de5dae2223"
            + "b00361a396177a9cb410ff61f20015ad\nsize 3\n");
    assertThat(statusOf("Two.")).isEqualTo("stale");
  }

  @Test
  void aLogbookMayHaveOtherSpacesAccentsAndLineEndings() throws IOException {
    write("audio/narc-logbook.csv", "name,audio,words\n\nhi,asked,Le\u00A0cafe\u0301.");
    write("audio/hi.wav", "take 1");
    assertThat(statusOf("Le café.")).isEqualTo("recorded");
  }

  @Test
  void aDamagedLogbookIsRefusedAtItsLine() throws IOException {
    write("door.txt", DOOR);
    write("audio/narc-logbook.csv", "name,audio,words\n<<<<<<< HEAD\n");
    assertThat(audit()).contains("narc-logbook.csv:2: ");
  }

  private String statusOf(String text, Object... options) throws IOException {
    write("door.txt", text + " {@id hi}");
    String summary = audit(options);
    return Stream.of("recorded", "missing", "stale", "unsure")
        .filter(status -> summary.contains("\n1 " + status))
        .findFirst()
        .orElse(summary);
  }

  private String audit(Object... options) throws IOException {
    Path audio = Files.createDirectories(scratch.resolve("audio"));
    Run run =
        export(
            "script.csv", Stream.concat(Stream.of("--audio", audio), Stream.of(options)).toArray());
    return run.out() + run.err();
  }

  private Run export(String output, Object... options) {
    List<Object> command =
        List.of("export", "voice", scratch.resolve("door.txt"), "-o", scratch.resolve(output));
    return Run.of(Stream.concat(command.stream(), Stream.of(options)).toArray());
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(scratch.resolve(name).getParent());
    Files.writeString(scratch.resolve(name), text);
  }
}
