package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranscriptsTest {
  @TempDir Path folder;

  @BeforeEach
  void writeProject() throws IOException {
    Files.writeString(folder.resolve("bye.txt"), "@actor finn\nSee you (soon).");
    Files.writeString(folder.resolve("roll.txt"), "{~a|b|c|d}{~a|b|c|d}{~a|b|c|d}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          0 ! > say finn bye; finn: See you (soon).
          0 ! > say finn bye; (bye #); // so; ; finn: See * (*).
          0 ! > say finn bye; *
          0 ! > say fin bye; (error: *)
          1 ! > say finn bye
          1 ! > say finn bye; finn: See you
          1 ! > say finn bye; finn: see you (soon).
          1 ! > say finn bye; finn: *).*).
          1 ! > say finn bye; (bye #sailor); finn: *
          1 ! > say finn bye; finn: *; (bye #)
          1 ! > say finn bye; finn: *; finn: *
          1 ! > say finn bye; > wait 1s; finn: *
          1 ! > say fin bye
          1 ! finn: Hello.; > wait 1s
          1 ! // nothing but a comment
          """)
  void linesMustMatchAndNotesMayBeLeftOut(int exitCode, String transcript) throws IOException {
    Files.writeString(folder.resolve("a.play"), transcript.replace("; ", "\n"));
    assertThat(Run.of("test", folder).exitCode()).isEqualTo(exitCode);
  }

  @Test
  void aProjectWithNoTranscriptFails() {
    assertThat(Run.of("test", folder).exitCode()).isEqualTo(1);
  }

  @Test
  void whatTheReplPrintsIsATranscript() throws IOException {
    String commands =
        "\uFEFF// a story\r\nsay finn roll\n\nprint \"> x\"\nprint \"//\"\nprint \"\"\nprint \"(x)\"\nwhy\nshow finn";
    Run run = Run.withInput(commands, "repl", folder, "--seed", 5);
    assertThat(run.out()).startsWith("> seed 5\n// a story\n> say finn roll\n(roll #)\nfinn: ");
    Files.writeString(folder.resolve("a.play"), run.out());
    assertThat(Run.of("test", folder).exitCode()).isEqualTo(0);
  }

  @Test
  void theReplCanGoOnFromATranscript() throws IOException {
    Path level =
        Files.writeString(
            folder.resolve("a.play"), "\uFEFF// cast\r\n> actor ola\r\n(any note)\r\n");
    assertThat(Run.withInput("say ola bye", "repl", folder, "--after", level).out())
        .isEqualTo("> actor ola\n> say ola bye\n(bye #)\nola: See you (soon).\n");
  }

  @Test
  void aFailedCommandFailsThePipeButNotTheRest() {
    Run run = Run.withInput("wait 1s\nsay finn by\nprint 2", "repl", folder);
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out())
        .isEqualTo(
            "> wait 1s\n> say finn by\n(error: there is no concept called `by`)\n> print 2\n2\n");
    assertThat(run.err()).startsWith("<input>:2:10: error[N013]");
  }

  @Test
  void updatingChangesOnlyWhatDiffers() throws IOException {
    String kept = "\uFEFF// top\r\n> say finn bye\r\nfinn: See *\r\n> say finn bye\r\n";
    Path file = Files.writeString(folder.resolve("a.play"), kept + "finn: Bye.\r\n// end\r\n");
    assertThat(Run.of("test", folder, "--update").exitCode()).isEqualTo(0);
    assertThat(Files.readString(file))
        .isEqualTo(kept + "(bye #)\r\nfinn: See you (soon).\r\n// end\r\n");
  }

  @Test
  void updatingDoesNotBlessAFailedCommand() throws IOException {
    Path file = Files.writeString(folder.resolve("a.play"), "> say fin bye\nfinn: Bye.\n");
    assertThat(Run.of("test", folder, "--update").exitCode()).isEqualTo(1);
    assertThat(Files.readString(file)).isEqualTo("> say fin bye\nfinn: Bye.\n");
  }
}
