package dev.narc.playground;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.source.ProjectFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PlaygroundTest {
  private final Playground playground = new Playground();

  @Test
  void theWorldBeginsWhenTheTextFirstCompiles() {
    playground.put("a.txt", "@on start\nplayer: Up {");
    assertThat(playground.restart(0)).isEqualTo("{\"output\":[]}");
    playground.put("a.txt", "@on start\nplayer: Up.");
    assertThat(playground.refresh()).contains("\"text\":\"Up.\"");
  }

  @Test
  void aBrokenEditLeavesTheWorldAsItWasAndAMendedOneGoesOnWithIt() {
    playground.put("a.txt", "@var world.n = 0\nOld {world.n}.");
    playground.run("set world.n = 7");
    playground.put("a.txt", "@var world.n = 0\nNew {world.n.");
    assertThat(playground.run("say player a")).contains("Old 7.");
    playground.put("a.txt", "@var world.n = 0\nNew {world.n}.");
    assertThat(playground.run("say player a")).contains("New 7.");
  }

  @Test
  void aQuietMomentReportsOnlyTheTime() {
    playground.put("a.txt", "One.");
    playground.restart(0);
    assertThat(playground.pass(100)).isEqualTo("{\"now\":100,\"output\":[]}");
  }

  @Test
  void whatNeedsFilesWorksOrSaysWhyNot() {
    playground.put("a.txt", "One.");
    assertThat(playground.run("load x")).contains("nothing has been saved as x");
    playground.run("save x");
    playground.pass(100);
    assertThat(playground.run("load x")).contains("\"now\":0");
    assertThat(playground.run("language fr")).contains("has no translations");
  }

  @Test
  void theWelcomeIsClean() throws IOException {
    Path root = Path.of(System.getProperty("narc.root"));
    for (ProjectFiles.Entry file :
        ProjectFiles.list(root.resolve("compiler/playground/src/main/welcome"), ".txt")) {
      playground.put(file.name(), Files.readString(file.path()));
    }
    assertThat(playground.prove()).isEqualTo("[]");
    assertThat(playground.run("say mara hello")).contains("\"speaker\":\"Mara\"");
  }
}
