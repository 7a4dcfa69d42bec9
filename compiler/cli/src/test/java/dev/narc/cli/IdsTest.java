package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.condition.OS.WINDOWS;

import dev.narc.compiler.source.ProjectFiles;
import dev.narc.runtime.core.table.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdsTest {
  @TempDir Path project;

  @ParameterizedTest
  @ValueSource(strings = {"town", "squad", "market", "tavern", "inquest", "hub"})
  void aPinnedSampleStillPassesItsTranscripts(String name) throws IOException {
    for (ProjectFiles.Entry entry :
        ProjectFiles.list(Run.ROOT.resolve("samples").resolve(name), "")) {
      write(entry.name(), Files.readString(entry.path()));
    }
    assertThat(Run.of("ids", project).out()).startsWith("Pinned ");
    assertThat(Run.of("ids", project, "--check").exitCode()).isEqualTo(0);
    assertThat(Run.of("test", project).exitCode()).isEqualTo(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"small talk", "прощай", "é1", "a_b-c"})
  void anyFileNameGivesAnIdThatCanBePinned(String name) throws IOException {
    write("x.txt", "@concept " + name.replace(' ', '-') + "\nHi.\n");
    write("small talk.txt", "Hi.\n");
    Run.of("ids", project);
    assertThat(Run.of("ids", project, "--check").exitCode()).isEqualTo(0);
  }

  @Test
  void checkListsTheLinesAndWritesNothing() throws IOException {
    String source = "Bye. {@id bye-1}\nSo long. // later\n";
    Path file = write("bye.txt", source);
    Run run = Run.of("ids", project, "--check");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out()).isEqualTo(file + ":2: So long.\n");
    assertThat(Files.readString(file)).isEqualTo(source);
  }

  @Test
  void aProjectWithErrorsIsLeftAlone() throws IOException {
    Path sound = write("bye.txt", "Bye.\n");
    write("hi.txt", "Hi {\n");
    assertThat(Run.of("ids", project).exitCode()).isEqualTo(1);
    assertThat(Files.readString(sound)).isEqualTo("Bye.\n");
  }

  @Test
  void aLineIsPinnedOnlyIfItWillStillCompile() throws IOException {
    int room = Limits.LINE_BYTES - " {@id hi-0123456789ab}".length();
    Path other = write("bye.txt", "Bye.\n");
    Path file = write("hi.txt", "Hi.\n" + "a".repeat(room + 1));
    Run refused = Run.of("ids", project);
    assertThat(refused.exitCode()).isEqualTo(1);
    assertThat(refused.err()).contains(file + ":2: this line is too long");
    assertThat(Files.readString(other)).isEqualTo("Bye.\n");

    write("hi.txt", "a".repeat(room));
    Run.of("ids", project);
    assertThat(Run.of("ids", project, "--check").exitCode()).isEqualTo(0);
  }

  @Test
  void aPastedLineIsToldWhatToDo() throws IOException {
    Path file = write("bye.txt", "Bye.\n");
    Run.of("ids", project);
    String pinned = Files.readString(file);
    write("bye.txt", pinned + pinned);
    assertThat(Run.of("ids", project).err()).contains("delete the copy's `{@id …}`");
    write("bye.txt", "Bye.\n" + pinned);
    assertThat(Run.of("ids", project).err()).contains("give that line another");
    write("bye.txt", pinned + "Bye.\n");
    assertThat(Run.of("ids", project).out()).isEqualTo("Pinned 1 line in 1 file.\n");
  }

  @Test
  @DisabledOnOs(WINDOWS)
  void onlyFilesThatLackIdsAreReplacedAndLinksAndPermissionsStay(@TempDir Path elsewhere)
      throws IOException {
    Path done = Files.setLastModifiedTime(write("hi.txt", "Hi. {@id hi}"), FileTime.fromMillis(0));
    Path real = Files.writeString(elsewhere.resolve("real.txt"), "Bye.");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(project.resolve("bye.txt"), real);
    Path oldBytes = Files.createLink(elsewhere.resolve("old.txt"), real);

    assertThat(Run.of("ids", project).exitCode()).isEqualTo(0);
    assertThat(Files.isSymbolicLink(link)).isTrue();
    assertThat(Files.readString(real)).startsWith("Bye. {@id bye-");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-r-----");
    // A file that was written in place would have changed under its second name too.
    assertThat(Files.readString(oldBytes)).isEqualTo("Bye.");
    assertThat(Files.getLastModifiedTime(done).toMillis()).isEqualTo(0);
  }

  @Test
  @DisabledOnOs(WINDOWS)
  void aFileThatIsInTheProjectTwiceIsRefused() throws IOException {
    Path file = write("bye.txt", "Bye.");
    Files.createSymbolicLink(project.resolve("farewell.txt"), file);
    assertThat(Run.of("ids", project).err()).contains("are one file");
    assertThat(Files.readString(file)).isEqualTo("Bye.");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(project.resolve(name).getParent());
    return Files.writeString(project.resolve(name), text);
  }
}
