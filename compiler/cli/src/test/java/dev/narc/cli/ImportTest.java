package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportTest {
  @TempDir Path folder;
  private Path xml;
  private Path project;

  @BeforeEach
  void writeConversation() throws IOException {
    project = folder.resolve("village/talks");
    xml =
        Files.writeString(
            folder.resolve("2nd toll.XML"),
            """
            <conversation startNode="1" anger="3">
              <node id="2" response="Pass, {friend}." targetAnger="0"/>
              <node id="1" response="A penny." branchingNodes="2,3">
                <fragment text="a fair price." type="secondClause">
                  <emotionValues anger="-2"/>
                </fragment>
                <fragment text="is" type="conjunction"/>
                <fragment text="is hardly" type="conjunction" modifier="-2">
                  <emotionValues anger="0.5"/>
                </fragment>
                <fragment text="That" type="firstClause"/>
              </node>
              <node id="3" response="Then swim." targetAnger="6"/>
            </conversation>
            """);
  }

  @Test
  void anImportedTalkPlays() throws IOException {
    assertThat(importing(xml))
        .isEqualTo(
            new Run(
                0,
                "wrote the talk `talk-2nd_toll` to " + project.resolve("talk-2nd_toll.txt") + "\n",
                ""));
    Files.writeString(
        project.resolve("toll.play"),
        """
        > actor gil
        > talk gil talk-2nd_toll
        gil: A penny.
        > wait
        > pick 1 1 1
        player: That is a fair price.
        > wait
        gil: Pass, {friend}.
        > talk gil talk-2nd_toll
        gil: A penny.
        > wait
        > pick 1 2 1
        player: That is hardly a fair price.
        > wait
        gil: Then swim.
        > print gil.anger
        7.5
        """);
    Run played = Run.of("test", project);
    assertThat(played.err()).isEmpty();
    assertThat(played.exitCode()).isEqualTo(0);
  }

  @Test
  void twoImportsShareAFolderAndTheLibrarysEmotions() throws IOException {
    importing(xml);
    importing(Files.copy(xml, folder.resolve("ferry.xml")));
    Files.writeString(project.resolve("cast.txt"), "@use emotions\n");
    assertThat(Run.of("check", project, "--strict", "--allow", "N206").exitCode()).isEqualTo(0);
  }

  @Test
  void aFileIsNeverReplaced() throws IOException {
    Path edited = Files.createDirectories(project).resolve("talk-2nd_toll.txt");
    Files.writeString(edited, "A week of edits.");
    Run run = importing(xml);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("will not replace " + edited);
    assertThat(Files.readString(edited)).isEqualTo("A week of edits.");
  }

  @Test
  void theFoldersOtherFilesAreLeftAlone() throws IOException {
    Path hello = Files.writeString(Files.createDirectories(project).resolve("hello.txt"), "Hi.");
    assertThat(importing(xml).exitCode()).isEqualTo(0);
    assertThat(Files.readString(hello)).isEqualTo("Hi.");
    try (Stream<Path> files = Files.list(project)) {
      assertThat(files.toList()).containsExactly(hello, project.resolve("talk-2nd_toll.txt"));
    }
  }

  @Test
  void badContentNamesItsLineAndWritesNothing() throws IOException {
    Files.writeString(xml, Files.readString(xml).replace("2,3", "2,4"));
    assertThat(importing(xml))
        .isEqualTo(
            new Run(
                1,
                "",
                xml
                    + ":3: error: `branchingNodes` names `4`, but no node has that id\n"
                    + "narc: nothing was written\n"));
    assertThat(Files.exists(project)).isFalse();
  }

  @Test
  void aFileThatCannotBeReadOrWrittenIsWrongUsage() {
    Path missing = folder.resolve("missing.xml");
    assertThat(importing(missing))
        .isEqualTo(
            new Run(2, "", "narc: cannot read " + missing + ": there is no such file or folder\n"));
    Run intoAFile = Run.of("import", "conversation", xml, "-o", xml);
    assertThat(intoAFile.exitCode()).isEqualTo(2);
    assertThat(intoAFile.err()).startsWith("narc: cannot write ");
  }

  private Run importing(Path file) {
    return Run.of("import", "conversation", file, "-o", project);
  }
}
