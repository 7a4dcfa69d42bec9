package dev.narc.compiler;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the dice decide is fair. Seeds are fixed, and bounds are at a chance of 1 in 1,000. */
class LuckTest {
  @Test
  void poolsOfEqualSizeDoNotShuffleInStep() {
    String pool = "1\n2\n3\n4\n5\n6\n7\n8\n";
    Tables tables = Tables.load(Snippets.tables("@concept a\n" + pool + "@concept b\n" + pool));
    int same = 0;
    for (int seed = 0; seed < 200; seed++) {
      // Even with the same seed and the same requests.
      List<String> ofA = say(World.create(tables, seed), "a", 8);
      List<String> ofB = say(World.create(tables, seed), "b", 8);
      same += (int) IntStream.range(0, 8).filter(i -> ofA.get(i).equals(ofB.get(i))).count();
    }
    assertThat((double) same).isWithin(47).of(200);
  }

  @Test
  void everyOrderOfADeckIsAsLikely() {
    Tables tables = Tables.load(Snippets.tables("1\n2\n3\n4"));
    Stream<List<String>> orders =
        IntStream.range(0, 4800).mapToObj(seed -> say(World.create(tables, seed), "hi", 4));
    assertThat(chiSquared(orders.toList(), 24)).isLessThan(49.7);
  }

  @Test
  void tiesAndAlternativesAreUniform() {
    World ties = Snippets.world("@set recency = 0\n#\n1\n#?a\n2\n#?b\n3\n#?c\n4\n#?d\n5");
    assertThat(chiSquared(say(ties, "hi", 5000), 5)).isLessThan(18.5);
    assertThat(chiSquared(say(Snippets.world("{~1|2|3}{~1|2|3}"), "hi", 9000), 9)).isLessThan(26.1);
  }

  @Test
  void chanceIsAsOftenAsItSays() {
    List<String> lines =
        say(Snippets.world("# [chance 30%, priority 1]\nyes\n#\nno"), "hi", 10_000);
    assertThat((double) Collections.frequency(lines, "yes")).isWithin(151).of(3000);
  }

  @Test
  void aHeavyLineIsSpreadOutWhereItCanBe() {
    List<String> lines = say(Snippets.world("a {@weight 3}\nb\nc\nd"), "hi", 600);
    assertThat(Collections.frequency(lines, "a")).isEqualTo(300);
    assertThat(IntStream.range(1, 600).filter(i -> lines.get(i).equals(lines.get(i - 1))).count())
        .isEqualTo(0);
  }

  @Test
  void aLargePoolIsDealtWhole() {
    String pool =
        IntStream.range(0, 20_000).mapToObj(i -> "line " + i).collect(Collectors.joining("\n"));
    assertThat(new HashSet<>(say(Snippets.world(pool), "hi", 20_000))).hasSize(20_000);
  }

  private static List<String> say(World world, String concept, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> world.say(world.player(), world.concept(concept)).text())
        .toList();
  }

  private static double chiSquared(List<?> draws, int outcomes) {
    var counts =
        draws.stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    assertThat(counts).hasSize(outcomes);
    double expected = (double) draws.size() / outcomes;
    return counts.values().stream().mapToDouble(n -> Math.pow(n - expected, 2) / expected).sum();
  }
}
