package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Gives what {@code narc export names} writes to real compilers. */
@Tag("slow")
class NamesInGamesTest {
  private static final String AWKWARD =
      """
      @actor finn "*/ \\\\u000a </summary> ??/"
      @var world.motto = "*/ oops"
      @signal class(int: number, größe: text)
      @signal a-b
      @signal a_b
      @signal __proto__
      @signal signals
      @signal привет
      @signal ışık
      @signal işik
      @signal नमस्ते
      @signal 𠮷a
      @signal é1
      @action null(void: actor) [waits]
      """;

  private static final Map<String, String> CONSTANTS =
      Map.ofEntries(
          Map.entry("Actors.FINN", "finn"),
          Map.entry("Variables.WORLD_MOTTO", "world.motto"),
          Map.entry("Signals.CLASS", "class"),
          Map.entry("Parameters.CLASS_GRÖßE", "größe"),
          Map.entry("Signals.A_dash_B", "a-b"),
          Map.entry("Signals.A_low_B", "a_b"),
          Map.entry("Signals.__PROTO__", "__proto__"),
          Map.entry("Signals.SIGNALS", "signals"),
          Map.entry("Signals.ПРИВЕТ", "привет"),
          Map.entry("Signals.ıŞıK", "ışık"),
          Map.entry("Signals.IŞIK", "işik"),
          Map.entry("Signals.नमस्ते", "नमस्ते"),
          Map.entry("Signals.ud842udfb7A", "𠮷a"),
          Map.entry("Signals.É1", "é1"),
          Map.entry("Actions.NULL", "null"));

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void awkwardNamesCompileAndKeepTheirValues(Toolchain tools) throws Exception {
    export(tools, AWKWARD + everyLetter() + "@signal " + "long".repeat(200) + "\n");
    List<String> used = List.copyOf(CONSTANTS.keySet());

    assertThat(printed(tools, used))
        .containsExactlyElementsIn(used.stream().map(CONSTANTS::get).toList())
        .inOrder();
  }

  @ParameterizedTest
  @EnumSource
  void aRenameBreaksTheBuild(Toolchain tools) throws Exception {
    List<String> used = List.of("Signals.DOOR_OPENED");
    export(tools, "@signal door_opened\n");
    assertThat(printed(tools, used)).containsExactly("door_opened");

    export(tools, "@signal gate_opened\n");
    Run build = tools.build(folder, used);

    assertThat(build.exitCode()).isNotEqualTo(0);
    assertThat(build.out()).contains("DOOR_OPENED");
  }

  @Test
  void javaTakesMoreNamesThanOneClassFileHolds() throws Exception {
    export(
        Toolchain.JAVAC,
        IntStream.range(0, 45_000).mapToObj(i -> "@signal s" + i + "\n").collect(joining()));

    assertThat(printed(Toolchain.JAVAC, List.of("Signals.S0", "Signals.S30000", "Signals.S9999")))
        .containsExactly("s0", "s30000", "s9999");
  }

  /** Declares signals that between them hold each letter, mark and digit of the basic plane. */
  private static String everyLetter() {
    StringBuilder source = new StringBuilder();
    for (int row = 0x80; row < 0x10000; row += 32) {
      source.append("@signal row").append(row).append('x');
      IntStream.range(row, row + 32)
          .filter(each -> Character.isAlphabetic(each) || Character.isDigit(each) || isMark(each))
          .filter(each -> Character.getType(each) != Character.OTHER_SYMBOL)
          .filter(each -> Character.getType(each) != Character.LETTER_NUMBER)
          .forEach(source::appendCodePoint);
      source.append('\n');
    }
    return source.toString();
  }

  private static boolean isMark(int codePoint) {
    return Character.getType(codePoint) == Character.NON_SPACING_MARK;
  }

  private void export(Toolchain tools, String source) throws IOException {
    Path project = Files.writeString(folder.resolve("names.txt"), source);
    Run export =
        Run.of(
            "export",
            "names",
            project,
            "--as",
            tools.target,
            "-o",
            folder.resolve(tools.namesFile));
    assertWithMessage("%s", export.err()).that(export.exitCode()).isEqualTo(0);
  }

  private List<String> printed(Toolchain tools, List<String> constants) throws Exception {
    assertThat(tools.build(folder, constants)).isEqualTo(new Run(0, "", ""));
    return tools.play(folder).out().lines().toList();
  }
}
