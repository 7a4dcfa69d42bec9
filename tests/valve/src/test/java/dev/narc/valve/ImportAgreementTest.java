package dev.narc.valve;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportAgreementTest {
  private static final Path ROOT = Path.of(System.getProperty("narc.root"));

  @Test
  void onOurOwnRules() throws Exception {
    compare(ROOT.resolve("samples/valve/scripts/talker/response_rules.txt"), 20_000);
  }

  @Test
  void onRulesThatNameNoConceptAndWeighMoreOrLess(@TempDir Path game) throws Exception {
    StringBuilder rules = new StringBuilder("response Hm print Hm.\n");
    Random random = new Random(1);
    for (int i = 0; i < 40; i++) {
      rules.append("rule R" + i + "\n{\n");
      if (i % 4 != 0) {
        rules.append("concept c" + i % 3 + " required weight " + random.nextInt(3) + "\n");
      }
      rules.append("own" + i + " 1 required weight " + (1 + random.nextInt(12)) + "\n");
      rules.append("shared" + i % 2 + " <1 weight " + random.nextInt(4) + "\nresponse Hm\n}\n");
      rules.append(
          i % 4 == 1
              ? "rule Plain" + i + "\n{\nconcept c" + i % 3 + " required\nresponse Hm\n}\n"
              : "");
    }
    Path talker = Files.createDirectories(game.resolve("scripts/talker"));
    compare(Files.writeString(talker.resolve("rules.txt"), rules), 5_000);
  }

  /** The games' files are not ours to ship, so this runs only where they lie beside the project. */
  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "hl2/scripts/talker/response_rules.txt",
        "tf2/scripts/talker/response_rules.txt",
        "l4d2/scripts/talker/terror_player.txt"
      })
  void onAShippedGame(String name) throws Exception {
    Path entry = ROOT.resolveSibling("shared/corpora/valve").resolve(name);
    assumeTrue(Files.exists(entry), "the game's files are not there");
    compare(entry, 100_000);
  }

  private static void compare(Path entry, int count) throws Exception {
    List<Rule> rules = RuleFileReader.read(entry);
    PlainScorer oracle = new PlainScorer(rules);
    ImportedGame game = new ImportedGame(entry);
    QueryGenerator queries = new QueryGenerator(rules, 1);
    Set<String> winners = new HashSet<>();
    Set<String> imported =
        game.imported.origins().values().stream().map(ImportedGame::position).collect(toSet());
    int differences = 0;
    int answered = 0;
    int tied = 0;
    for (int i = 0; i < count; i++) {
      Map<String, String> facts = new HashMap<>(queries.next());
      ImportedGame.Answer answer = game.answer(game.prepare(facts));
      facts.put("randomnum", Integer.toString(answer.roll()));
      Set<String> expected = oracle.best(facts).stream().map(Rule::position).collect(toSet());
      if (!answer.best().equals(expected)) {
        // The one known cause is a rule that the import dropped, and said so.
        assertWithMessage("%s got %s", facts, answer.best())
            .that(expected)
            .containsNoneIn(imported);
        assertWithMessage("%s got %s", facts, answer.best()).that(expected).isNotEmpty();
        differences++;
      }
      // The index must find one of the branches that judging them all does.
      assertThat(answer.best().isEmpty() ? Set.of("") : answer.best()).contains(answer.chosen());
      winners.addAll(expected);
      answered += expected.isEmpty() ? 0 : 1;
      tied += expected.size() > 1 ? 1 : 0;
    }
    System.out.printf(
        "%s: %d of %d rules imported; %d queries, %d answered, %d tied, %d rules best at some time, %d differ%n",
        entry,
        game.imported.rules(),
        rules.size(),
        count,
        answered,
        tied,
        winners.size(),
        differences);

    assertThat(game.compilation.diagnostics()).isEmpty();
    assertThat(100 * game.imported.rules()).isAtLeast(99L * rules.size());
    assertThat(100 * winners.size()).isAtLeast(90 * rules.size());
    assertThat(differences).isAtMost(count / 1000);
  }
}
