package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
  @TempDir Path folder;
  private Path bye;
  private Path tables;

  @BeforeEach
  void writeProject() throws IOException {
    tables = folder.resolve("out/town.narc");
    bye =
        Files.writeString(
            folder.resolve("bye.txt"),
            """
            @tag sailor, gloomy, noble, indoors
            @actor mara: sailor
            @place inn: indoors
            #
            See you.
            #sailor
            Fair winds.
            #you.noble
            Farewell, {you}.
            #mara_indoors
            Shut the door.
            """);
  }

  @Test
  void sayDescribesSpeakerAndListener() {
    assertThat(Run.of("say", folder, "Bye", "--as", "Sailor,gloomy"))
        .isEqualTo(new Run(0, "Fair winds.\n", ""));
    assertThat(Run.of("say", bye, "bye", "--to", "noble").out()).isEqualTo("Farewell, stranger.\n");
    assertThat(Run.of("say", bye, "bye", "--as", "mara,inn").out()).isEqualTo("Shut the door.\n");
  }

  @Test
  void timeStandsStillUnlessAsked() {
    assertThat(Run.of("say", bye, "bye", "--as", "sailor", "-n", 2).out())
        .isEqualTo("Fair winds.\nSee you.\n");
    assertThat(Run.of("say", bye, "bye", "--as", "sailor", "-n", 2, "--every", "1min").out())
        .isEqualTo("Fair winds.\nFair winds.\n");
  }

  @Test
  void aSeedRepeatsARun() throws IOException {
    Files.writeString(bye, "{~a|b|c|d}");
    Run first = Run.of("say", bye, "bye", "-n", 30, "--seed", 7);
    assertThat(Run.of("say", bye, "bye", "-n", 30, "--seed", 7)).isEqualTo(first);
    assertThat(Run.of("say", bye, "bye", "-n", 30, "--seed", 8)).isNotEqualTo(first);
  }

  @Test
  void havingNothingToSayIsNoError() throws IOException {
    Files.writeString(bye, "#sailor\nFair winds.");
    Run run = Run.of("say", bye, "bye", "--as", "sailr");
    assertThat(run.exitCode()).isEqualTo(0);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("did you mean `sailor`?");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "| Usage: narc",
        "sya | did you mean `say`?",
        "check SRC --strikt | did you mean `--strict`?",
        "say SRC bye --as sailor gloomy | a list needs commas",
        "say SRC | CONCEPT",
        "say SRC by | did you mean `bye`?",
        "say SRC bye --as glomy | did you mean `gloomy`?",
        "say SRC bye --every 10 | needs a duration",
        "say SRC bye -n -1 | must not be negative",
        "say SRC bye --as mara,player | name only one actor",
        "check SRC/missing | there is no such file or folder",
        "check SRC --allow N999 | no diagnostic called N999",
        "check SRC --allow N005 | cannot be allowed",
        "compile SRC -o SRC/bye.txt | will not write",
        "compile SRC -o SRC/bye.txt/x.narc | cannot write",
        "compile SRC -o SRC | cannot write"
      })
  void wrongUsageExitsWith2(String row) {
    int bar = row.indexOf('|');
    Object[] arguments =
        Stream.of(row.substring(0, bar).split(" "))
            .filter(word -> !word.isEmpty())
            .map(word -> word.replace("SRC", folder.toString()))
            .toArray();
    Run run = Run.of(arguments);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(row.substring(bar + 2));
  }

  @Test
  void aProjectThatCannotBeReadHidesNoOthersErrors() throws IOException {
    Files.writeString(bye, "{oops");
    Run run = Run.of("check", bye, folder.resolve("missing"));
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("N007");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void sourceIsNotOverwrittenThroughALink() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link.narc"), bye);
    assertThat(Run.of("compile", folder, "-o", link).exitCode()).isEqualTo(2);
    assertThat(Files.readString(bye)).contains("Fair winds.");
  }

  @Test
  void compiledTablesServeTheOtherCommands() {
    assertThat(Run.of("compile", folder, "-o", tables, "--strip")).isEqualTo(new Run(0, "", ""));
    assertThat(Run.of("say", tables, "bye", "--as", "mara").out()).isEqualTo("Fair winds.\n");
    assertThat(Run.withInput("say mara bye\nwhy", "repl", tables).out())
        .contains("(- #mara, indoors: fails on indoors)");
    assertThat(Run.of("dump", tables, "--index").out()).contains("Farewell, {you}.");
  }

  @Test
  void aFailedBuildLeavesTheOldFileWhole() throws IOException {
    Run.of("compile", folder, "-o", tables);
    byte[] old = Files.readAllBytes(tables);
    Files.writeString(folder.resolve("hi.txt"), "#glomy\nHm.\n{oops\n");

    Run run = Run.of("compile", folder, "-o", tables);
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(Run.relative(run.err(), folder))
        .isEqualTo(
            """
            hi.txt:1:2: error[N012]: there is no tag called `glomy`
                1 | #glomy
                  |  ^^^^^
              hint: did you mean `gloomy` (bye.txt:1)?
            hi.txt:3:1: error[N007]: this `{` is never closed
                3 | {oops
                  | ^
              hint: close it with `}` on the same line, or write `\\{` to say a brace
            narc: 2 errors, 0 warnings
            """);
    assertThat(Files.readAllBytes(tables)).isEqualTo(old);
    assertThat(tables.getParent().toFile().list()).asList().containsExactly("town.narc");
  }

  @Test
  void theCaretSitsUnderWideCharactersAndControlsAreHidden() throws IOException {
    Files.writeString(bye, "\t你好😀\033[0m {who}");
    assertThat(Run.of("check", bye).err().lines().toList().subList(1, 3))
        .containsExactly("    1 |  你好😀\uFFFD[0m {who}", "      |              ^^^")
        .inOrder();
  }

  @Test
  void damagedTablesAreRefusedByName() throws IOException {
    Run.of("compile", folder, "-o", tables);
    Files.write(tables, Arrays.copyOf(Files.readAllBytes(tables), 40));
    assertThat(Run.of("say", tables, "bye").err()).contains("town.narc: the file is truncated");
  }

  @Test
  void strictAndAllowDecideWhatFails() throws IOException {
    Files.writeString(folder.resolve("hi.txt"), "#glomy\nHm.\n#gloomy\n");
    assertThat(Run.of("check", folder).exitCode()).isEqualTo(1);
    assertThat(Run.of("check", folder, "--allow", "N012").exitCode()).isEqualTo(0);
    assertThat(Run.of("compile", folder, "-o", tables, "--allow", "N012", "--strict").exitCode())
        .isEqualTo(1);
    assertThat(Files.exists(tables)).isFalse();
    assertThat(
            Run.of("compile", folder, "-o", tables, "--allow", "n012,N101", "--strict").exitCode())
        .isEqualTo(0);
    assertThat(Run.of("say", tables, "hi", "--as", "glomy").out()).isEqualTo("Hm.\n");
  }

  @Test
  void sarifPlacesEachFindingAndKeepsItsTextPlain() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("fare well.txt"),
            "@var world.x = \"\"\n# if world.x != \"[😀](b){0}\"\nBye.");
    Run run =
        Run.of(
            "check",
            Path.of("").toAbsolutePath().relativize(file),
            "--format",
            "sarif",
            "--strict");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).isEmpty();
    JsonObject log = JsonParser.parseString(run.out()).getAsJsonObject();
    JsonObject result =
        log.getAsJsonArray("runs")
            .get(0)
            .getAsJsonObject()
            .getAsJsonArray("results")
            .get(0)
            .getAsJsonObject();
    JsonObject where =
        result
            .getAsJsonArray("locations")
            .get(0)
            .getAsJsonObject()
            .getAsJsonObject("physicalLocation");
    assertThat(log.get("version").getAsString()).isEqualTo("2.1.0");
    assertThat(result.get("ruleId").getAsString()).isEqualTo("N204");
    assertThat(result.getAsJsonObject("message").get("text").getAsString())
        .contains("\"\\[😀\\](b){{0}}\"");
    assertThat(where.getAsJsonObject("artifactLocation").get("uri").getAsString())
        .matches("[^:]*/fare%20well.txt");
    assertThat(where.get("region").toString())
        .isEqualTo("{\"startLine\":2,\"startColumn\":1,\"endLine\":2,\"endColumn\":28}");
  }

  @Test
  void jsonIsAllThatIsPrinted() throws IOException {
    Files.writeString(bye, "Bye.");
    assertThat(Run.of("check", folder, "--format", "json")).isEqualTo(new Run(0, "[]\n", ""));
    Files.writeString(bye, "😀 {#by}");
    Run run = Run.of("check", folder, "--format", "json");
    JsonObject error = JsonParser.parseString(run.out()).getAsJsonArray().get(0).getAsJsonObject();
    assertThat(run.err()).isEmpty();
    assertThat(
            Stream.of("code", "severity", "file", "line", "column", "endColumn")
                .map(key -> error.get(key).getAsString())
                .toList())
        .isEqualTo(List.of("N013", "error", bye.toString(), "1", "5", "7"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"say", "repl", "check", "test", "compile", "dump", "import", "completion"})
  void everyCommandHasHelpAndCompletes(String command) {
    assertThat(Run.of(command, "--help").out()).containsMatch("Examples:\\s+.*narc " + command);
    assertThat(Run.of("completion").out()).contains("_picocli_narc_" + command);
  }
}
