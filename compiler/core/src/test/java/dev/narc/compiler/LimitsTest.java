package dev.narc.compiler;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.runtime.World;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
  static Stream<Named<IntFunction<String>>> waysToNest() {
    return Stream.of(
        Named.of("alternatives", n -> "{~a".repeat(n) + "}".repeat(n)),
        Named.of("selections", n -> "{?1 other: a".repeat(n) + "}".repeat(n)),
        Named.of("parentheses", n -> "{" + "(1 + ".repeat(n) + "1" + ")".repeat(n) + "}"),
        Named.of("functions", n -> "{" + "abs(".repeat(n) + "1" + ")".repeat(n) + "}"),
        Named.of("not", n -> "{" + "not ".repeat(n) + "true}"),
        Named.of("minus", n -> "{" + "-".repeat(n) + "1}"),
        Named.of("members", n -> "@var actor.a = player\n{me.a" + ".a".repeat(n) + "}"),
        Named.of("calls", n -> "{#c0}\n" + chain(n - 1, "@concept c%d\n{#c%d}", "@concept c%d\nx")),
        Named.of(
            "definitions",
            n -> "{d0}\n" + chain(n - 1, "@define d%d = d%d", "@define d%d = true")));
  }

  @ParameterizedTest
  @MethodSource("waysToNest")
  void nestingStopsAt32(IntFunction<String> nested) {
    assertThat(Snippets.say(Snippets.world(nested.apply(32)))).isNotEmpty();
    assertThat(faults(nested.apply(33))).containsExactly(Fault.TOO_DEEP);
    assertThat(faults(nested.apply(4000))).containsExactly(Fault.TOO_DEEP);
  }

  @Test
  void allKindsOfNestingAtOnceFitTheStack() {
    String test = "(false or true and 1 + 2 * q(".repeat(16) + "true" + ") != 0)".repeat(16);
    String line = "{~a".repeat(31) + "%s" + "}".repeat(31);
    String source =
        "@query q(b: bool): number\n{#c0}\n"
            + chain(
                31,
                "@concept c%d\n" + line.formatted("{#c%d}"),
                "@concept c%d\n" + line.formatted("{" + test + "}"));
    assertThat(Snippets.say(Snippets.world(source))).endsWith("true");
  }

  @Test
  void longChainsAreNotNesting() {
    assertThat(Snippets.say(Snippets.world("{1" + " + 1".repeat(9999) + "}"))).isEqualTo("10000");
    assertThat(Snippets.say(Snippets.world("{false" + " or false".repeat(5000) + "}")))
        .isEqualTo("false");
  }

  @Test
  void definitionsAreNotExpanded() {
    String doubling = chain(31, "@define d%1$d = d%2$d and d%2$d and d%2$d", "@define d%d = true");
    assertThat(Snippets.say(Snippets.world("#d0\nYes.\n" + doubling))).isEqualTo("Yes.");
  }

  @Test
  void aLineStopsAt64KiB() {
    assertThat(Snippets.say(Snippets.world("é".repeat(32_768)))).hasLength(32_768);
    assertThat(faults("é".repeat(32_768) + "!")).containsExactly(Fault.LINE_TOO_LONG);
  }

  @Test
  void whatMultipliesBranchesStopsAt256() {
    IntFunction<String> names =
        n -> IntStream.range(0, n).mapToObj(i -> "c" + i).collect(Collectors.joining(","));
    assertThat(faults("@concept " + names.apply(256) + "\nHi.")).isEmpty();
    assertThat(faults("@concept " + names.apply(257) + "\nHi.")).containsExactly(Fault.TOO_LARGE);
    assertThat(faults("@for " + names.apply(257).replace(',', '_') + "\nHi."))
        .containsExactly(Fault.TOO_LARGE);
  }

  @Test
  void aWeightStopsAt1000() {
    assertThat(faults("Hi. {@weight 1000}")).isEmpty();
    assertThat(faults("Hi. {@weight 1001}")).containsExactly(Fault.TOO_LARGE);
  }

  @Test
  void aSpokenLineIsCutAt64KiBBetweenCharacters() {
    World world = Snippets.world("a{#long}{#long}\n@concept long\n" + "😀".repeat(10_000));
    String text = Snippets.say(world);
    assertThat(text).isEqualTo("a" + "😀".repeat(16_383));
    assertThat(text.getBytes(UTF_8).length).isAtMost(65_536);
    assertThat(Snippets.problems(world))
        .containsExactly("`hi` made a line longer than the limit of 64 KiB, and it was cut");
  }

  @Test
  void aRequestGivesUpAfter10000AttemptsAndUsesNothing() {
    World world =
        Snippets.world(
            "# [once]\n{#c0}\n"
                + chain(
                    30,
                    "@concept c%1$d\n#!calm\n{#c%2$d}{#c%2$d}\n#calm\n{#c%2$d}",
                    "@concept c%d\nend"));
    assertThat(Snippets.say(world)).isNull();
    assertThat(Snippets.problems(world))
        .containsExactly("`hi` gave up after trying 10000 lines, which is the limit");

    world.tag("calm");
    assertThat(Snippets.say(world)).endsWith("end");
  }

  /** Returns {@code links} lines that each lead to the next, and the one that ends them. */
  private static String chain(int links, String link, String end) {
    return IntStream.rangeClosed(0, links)
        .mapToObj(i -> i < links ? link.formatted(i, i + 1) : end.formatted(i))
        .collect(Collectors.joining("\n"));
  }

  private static List<Fault> faults(String source) {
    return Snippets.compile(source).diagnostics().stream()
        .map(Diagnostic::fault)
        .distinct()
        .toList();
  }
}
