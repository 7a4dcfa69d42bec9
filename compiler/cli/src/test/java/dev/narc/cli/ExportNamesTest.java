package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportNamesTest {
  @TempDir Path folder;

  @Test
  void eachKindOfNameIsListedOnceAndNothingElse() throws IOException {
    String source =
        """
        @place quay
        @actor finn "Finn"
        @tag sailor
        @var actor.health = 100
        @signal hurt(amount: number)
        @action walk_to(who: actor) [waits]
        @query can_see(who: actor): bool
        @network trust [-10..10]
        @relation dating

        @concept bye
        #
        Bye.

        @on hurt [channel party]
        #
        me: Ow.

        @point bench
        @slot sitter: sailor [animation sit]

        @exchange boast
        #
        me: This big.
        """;

    assertThat(header(source).lines().filter(line -> line.startsWith("#")).toList())
        .containsExactly(
            "#define NAMES_CONCEPT_BYE \"bye\"",
            "#define NAMES_SIGNAL_HURT \"hurt\"",
            "#define NAMES_PARAMETER_HURT_AMOUNT \"amount\"",
            "#define NAMES_VARIABLE_ACTOR_HEALTH \"actor.health\"",
            "#define NAMES_TAG_SAILOR \"sailor\"",
            "#define NAMES_ACTION_SOUND \"sound\"",
            "#define NAMES_ACTION_WALK_TO \"walk_to\"",
            "#define NAMES_QUERY_CAN_SEE \"can_see\"",
            "#define NAMES_ACTOR_FINN \"finn\"",
            "#define NAMES_ACTOR_PLAYER \"player\"",
            "#define NAMES_PLACE_QUAY \"quay\"",
            "#define NAMES_CHANNEL_PARTY \"party\"",
            "#define NAMES_POINT_BENCH \"bench\"",
            "#define NAMES_SLOT_BENCH_SITTER \"sitter\"",
            "#define NAMES_ANIMATION_SIT \"sit\"",
            "#define NAMES_NETWORK_TRUST \"trust\"",
            "#define NAMES_NETWORK_TRUST_BELIEF \"trust.belief\"",
            "#define NAMES_NETWORK_TRUST_GOAL \"trust.goal\"",
            "#define NAMES_RELATION_DATING \"dating\"",
            "#define NAMES_EXCHANGE_BOAST \"boast\"");
  }

  @Test
  void talksAndTheirNodesAreNamedAsEventsTellThem() {
    String header =
        Run.of("export", "names", Run.ROOT.resolve("samples/inquest"), "--as", "c").out();

    assertThat(header).contains("#define NAMES_TALK_INQUEST \"inquest\"\n");
    assertThat(header).containsMatch("#define NAMES_NODE_INQUEST_\\w+ \"[a-z-]+\"\n");
    assertThat(header).doesNotContainMatch("NAMES_(SIGNAL|CONCEPT)_INQUEST");
  }

  @Test
  void aNewcomerNeverTakesOverAConstant() throws IOException {
    assertThat(header("@signal a_b\n")).contains("NAMES_SIGNAL_A_B \"a_b\"");
    assertThat(header("@signal a_b\n@signal a-b\n")).doesNotContain("NAMES_SIGNAL_A_B ");
  }

  @Test
  void theOrderOfDeclarationsDoesNotShow() throws IOException {
    assertThat(header("@signal b\n@signal a\n")).isEqualTo(header("@signal a\n@signal b\n"));
  }

  @Test
  void aFileIsWrittenOnlyWhenItsNamesChange() throws IOException {
    Path file = folder.resolve("src/names.ts");
    FileTime longAgo = FileTime.fromMillis(1_000_000);
    export("@signal a\n", "ts", file);
    Files.setLastModifiedTime(file, longAgo);

    export("// The same.\n@signal a\n", "ts", file);
    assertThat(Files.getLastModifiedTime(file)).isEqualTo(longAgo);

    assertThat(export("@signal (\n", "ts", file).exitCode()).isEqualTo(1);
    assertThat(Files.getLastModifiedTime(file)).isEqualTo(longAgo);

    export("@signal b\n", "ts", file);
    assertThat(Files.readString(file)).contains("B: \"b\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"bye.txt", "bye.play", "Game.java"})
  void nobodysWorkIsReplaced(String name) throws IOException {
    Path file = Files.writeString(folder.resolve(name), "mine");

    Run run = export("@signal a\n", "java", file);

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).containsMatch("will not .*" + name);
    assertThat(Files.readString(file)).isEqualTo("mine");
  }

  @Test
  void aJavaClassIsNamedForItsFile() throws IOException {
    Path file = folder.resolve("Cues.java");
    export("@signal a\n", "java", file);

    assertThat(Files.readString(file)).contains("public final class Cues {");
    assertThat(Run.of("export", "names", folder, "--as=java", "--class=a.B", "-o", file).err())
        .contains("Java wants `a.B` in B.java");
  }

  @ParameterizedTest
  @CsvSource({
    "java, package my.game;",
    "cs, namespace my.game",
    "c, #define MY_GAME_CUES_SIGNAL_A ",
  })
  void theClassMayHaveAScope(String target, String expected) throws IOException {
    Path source = write("@signal a\n");

    assertThat(Run.of("export", "names", source, "--as", target, "--class", "my.game.Cues").out())
        .contains(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"class", "a..B", "A {", "Signals", "String", ""})
  void aClassThatCouldNotCompileIsRefused(String name) throws IOException {
    Run run = Run.of("export", "names", write("@signal a\n"), "--as", "java", "--class", name);

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("cannot call the class `" + name + "`");
  }

  private Path write(String source) throws IOException {
    return Files.writeString(folder.resolve("names.txt"), source);
  }

  private Run export(String source, String target, Path file) throws IOException {
    return Run.of("export", "names", write(source), "--as", target, "-o", file);
  }

  private String header(String source) throws IOException {
    Run run = Run.of("export", "names", write(source), "--as", "c");
    assertThat(run.err()).isEmpty();
    return run.out();
  }
}
