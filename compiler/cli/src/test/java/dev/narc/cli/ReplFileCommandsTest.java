package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.files.AtomicFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The REPL's commands that touch files. */
class ReplFileCommandsTest {
  private static final String SOURCE =
      "@var world.n = 0\n@on hi\n~ set world.n += 1\nme: One.\nme: Two.\n";

  @TempDir Path folder;
  private Path source;
  private Path save;

  @BeforeEach
  void writeProject() throws IOException {
    source = Files.writeString(folder.resolve("hi.txt"), SOURCE);
    save = folder.resolve("my game.sav");
  }

  @Test
  void aSaveIsReplacedWholeAndOpensInAnotherRun() throws IOException {
    repl("save " + save + "\nactor finn\nsignal finn hi\nsave \"" + save + "\" // again");
    assertThat(spoken(repl("load " + save + "\nwait\nprint times(hi, finn)")))
        .containsExactly("finn: Two.", "1")
        .inOrder();
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files.toList()).containsExactly(source, save);
    }
  }

  @Test
  void onlyASaveIsEverReplaced() throws IOException {
    Path notes = Files.writeString(folder.resolve("notes.md"), "Mine.");
    Run run = repl("save " + notes + "\nsave " + source + "\nsave " + folder);
    assertThat(run.out().lines().filter(line -> line.startsWith("(error: ")).count()).isEqualTo(3);
    assertThat(Files.readString(notes) + Files.readString(source)).isEqualTo("Mine." + SOURCE);
  }

  @Test
  void aBadSaveIsRefusedByNameAndChangesNothing() throws IOException {
    repl("save " + save);
    Files.write(save, Arrays.copyOf(Files.readAllBytes(save), 40));
    Run run =
        repl(
            "set world.n = 5\nload "
                + save
                + "\nload "
                + source
                + "\nload nowhere.sav\nprint world.n");
    assertThat(
            Run.relative(run.out(), folder).lines().filter(line -> !line.startsWith(">")).toList())
        .containsExactly(
            "(error: cannot load my game.sav: the file is truncated (it ends after 40 bytes))",
            "(error: cannot load hi.txt: the file does not hold a narc save)",
            "(error: cannot read nowhere.sav: there is no such file or folder)",
            "5")
        .inOrder();
  }

  @Test
  void anEditIsPickedUpAndTheWorldGoesOn() {
    Run run =
        editing(
            "actor finn\nsignal finn hi\n",
            SOURCE + "@on bye\nme: Bye, {world.n}.",
            "wait\nsignal finn bye\n");
    assertThat(spoken(run)).containsExactly("finn: One.", "finn: Two.", "finn: Bye, 1.").inOrder();
    assertThat(run.exitCode()).isEqualTo(0);
  }

  @Test
  void aNumberDoesNotAnswerAMenuThatAnEditHasJustChanged() throws IOException {
    Files.writeString(source, "@on shop\n#\n> Bread.\n");
    Run run =
        editing(
            "signal player shop\n", "@on shop\n#\n> Ale.\n#\n> Bread.\n", "choose 1\nchoose 2\n");
    assertThat(run.out()).contains("(error: the menu has changed, so choose again)");
    assertThat(spoken(run)).containsExactly("player: Bread.");
  }

  @Test
  void aReloadThatFailsChangesNothing() {
    Run run =
        editing("signal player hi\n", "@on hi\nNobody says this.", "reload\nwait\nprint world.n\n");
    assertThat(spoken(run)).containsExactly("player: One.", "player: Two.", "1").inOrder();
    assertThat(run.err()).contains("hi.txt:2:1: error[N042]");
    assertThat(run.exitCode()).isEqualTo(1);
  }

  @Test
  void aTranscriptLeavesTheDiskAlone() throws IOException {
    Files.writeString(folder.resolve("a.play"), "> save " + save + "\n> load " + save + "\n");
    assertThat(Run.of("test", folder).exitCode()).isEqualTo(0);
    assertThat(Files.exists(save)).isFalse();
  }

  private Run repl(String commands) {
    return Run.withInput(commands, "repl", folder);
  }

  /** Rewrites the source when the REPL has run the first commands and reads on. */
  private Run editing(String before, String edited, String after) {
    InputStream rest =
        new ByteArrayInputStream(after.getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] into, int from, int length) {
            if (pos == 0) {
              AtomicFile.write(source, edited.getBytes(UTF_8));
            }
            return super.read(into, from, length);
          }
        };
    return Run.reading(
        new SequenceInputStream(new ByteArrayInputStream(before.getBytes(UTF_8)), rest),
        "repl",
        folder);
  }

  private static List<String> spoken(Run run) {
    return run.out()
        .lines()
        .filter(line -> !line.startsWith(">") && !line.startsWith("("))
        .toList();
  }
}
