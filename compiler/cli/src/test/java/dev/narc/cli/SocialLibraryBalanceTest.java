package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Watches seeded evenings in the tavern, to keep the weights of {@code @use social} in balance. */
class SocialLibraryBalanceTest {
  private static final int EVENINGS = 16;
  private static final String WAIT = "wait 15min\n";
  private static final String COMMANDS = "put player in tavern\n" + WAIT.repeat(3);

  private static final Pattern MOVE = Pattern.compile("(?m)^\\(\\w+ tries (\\w+) to ");
  private static final Pattern LINE = Pattern.compile("(?m)^\\w+: (.*)$");

  private static List<String> evenings;

  @BeforeAll
  static void watch() {
    evenings =
        IntStream.rangeClosed(1, EVENINGS).mapToObj(SocialLibraryBalanceTest::evening).toList();
  }

  @Test
  void everyMoveOccursAndNoneIsMoreThanAThird() {
    List<String> moves = all(MOVE, String.join("", evenings));
    Map<String, Integer> counts = new TreeMap<>();
    moves.forEach(move -> counts.merge(move, 1, Integer::sum));
    assertThat(counts.keySet())
        .containsExactly(
            "flirt",
            "compliment",
            "insult",
            "fight",
            "gift",
            "rumour",
            "praise",
            "embarrass",
            "apologise",
            "introduce",
            "ask_out",
            "break_up");
    for (int count : counts.values()) {
      assertWithMessage("%s", counts).that(count).isAtMost(moves.size() / 3);
    }
  }

  @Test
  void theRoomDoesNotGoQuiet() {
    for (String evening : evenings) {
      assertThat(all(MOVE, evening.substring(evening.lastIndexOf(WAIT))).size()).isAtLeast(10);
    }
  }

  @Test
  void atMostOneLineInTwentyHasBeenHeardThatEvening() {
    for (String evening : evenings) {
      List<String> lines = all(LINE, evening);
      assertWithMessage("%s", lines)
          .that(lines.size() - Set.copyOf(lines).size())
          .isAtMost(lines.size() / 20);
    }
  }

  @Test
  void everyExchangeIsPlayedOut() {
    for (String evening : evenings) {
      assertThat(evening).doesNotContain("its script ended early");
    }
  }

  private static String evening(int seed) {
    Run run = Run.withInput(COMMANDS, "repl", Run.ROOT.resolve("samples/tavern"), "--seed", seed);
    assertWithMessage("%s", run.err()).that(run.exitCode()).isEqualTo(0);
    return run.out();
  }

  private static List<String> all(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group(1)).toList();
  }
}
