package dev.narc.valve;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.groupingBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.proof.Proofs;
import dev.narc.formats.valve.NameMapping;
import dev.narc.runtime.core.text.Caseless;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Asks the oracle about each thing that {@code narc check} proves of Left 4 Dead 2. */
@Tag("slow")
class FindingsTest {
  private static final Path ENTRY =
      Path.of(System.getProperty("narc.root"))
          .resolveSibling("shared/corpora/valve/l4d2/scripts/talker/terror_player.txt");
  private static final Pattern ID = Pattern.compile("id (\\S+)]$");
  private static final int TRIES = 1_000;

  private List<Rule> rules;
  private ImportedGame game;
  private PlainScorer oracle;
  private QueryGenerator queries;

  @Test
  void theOracleAgreesWithEachFinding() throws Exception {
    assumeTrue(Files.exists(ENTRY), "the game's files are not there");
    rules = RuleFileReader.read(ENTRY);
    game = new ImportedGame(ENTRY);
    oracle = new PlainScorer(rules);
    queries = new QueryGenerator(rules, 1);
    List<Diagnostic> findings = Proofs.of(game.compilation.project().orElseThrow(), Set.of());
    findings.forEach(this::verify);
    Map<String, Long> counts =
        findings.stream()
            .collect(groupingBy(each -> each.fault().code(), TreeMap::new, Collectors.counting()));
    System.out.println(counts);
    assertThat(findings.size()).isAtLeast(10);
  }

  private void verify(Diagnostic finding) {
    String name = finding.arguments().isEmpty() ? "" : finding.arguments().get(0);
    NameMapping nameMapping = game.imported.nameMapping();
    switch (finding.fault()) {
      case CANNOT_FIT -> assertThat(fitting(ruleOn(finding.span().line().text()))).isEmpty();
      case CANNOT_WIN -> {
        Rule loser = ruleOn(finding.span().line().text());
        assertThat(fitting(loser)).isNotEmpty();
        fitting(loser).forEach(facts -> assertThat(oracle.best(facts)).doesNotContain(loser));
      }
      case DUPLICATE -> {
        String[] place = finding.advice().arguments().get(0).split(":", -1);
        Rule original =
            ruleOn(
                game.imported
                    .files()
                    .get(place[0])
                    .lines()
                    .toList()
                    .get(Integer.parseInt(place[1]) - 1));
        Rule copy = ruleOn(finding.span().line().text());
        fitting(original).forEach(facts -> assertThat(copy.score(facts)).isGreaterThan(0));
        fitting(copy).forEach(facts -> assertThat(original.score(facts)).isGreaterThan(0));
      }
      case TAG_NEVER_READ ->
          assertUnread(
              name,
              test ->
                  nameMapping.formOf(test.key()) == NameMapping.Form.VARIABLE
                      ? null
                      : nameMapping.tagOf(test.comparisons().get(0).text()));
      case VARIABLE_NEVER_READ ->
          assertUnread(
              name,
              test ->
                  Optional.ofNullable(nameMapping.variablesOf(test.key()))
                      .map(each -> each.text() != null ? each.text() : each.number())
                      .orElse(null));
      case SIGNAL_NEVER_READ ->
          assertUnread(
              name,
              test ->
                  test.key().equals("concept")
                      ? nameMapping.signalOf(test.comparisons().get(0).text())
                      : null);
      case NO_RESPONSE_FITS -> {
        List<String> speakers =
            rules.stream()
                .filter(rule -> rule.requires("concept").equals(name))
                .map(rule -> rule.requires("who"))
                .toList();
        assertThat(speakers).isNotEmpty();
        assertThat(speakers).containsNoneOf("", finding.arguments().get(1));
      }
      default -> throw new AssertionError("the oracle cannot judge " + finding.message());
    }
  }

  private void assertUnread(String name, Function<Criterion, String> nameInNarc) {
    List<String> read =
        rules.stream()
            .flatMap(rule -> rule.criteria().stream())
            .distinct()
            .flatMap(FindingsTest::leaves)
            .map(nameInNarc)
            .filter(Objects::nonNull)
            .map(Caseless::fold)
            .toList();
    assertThat(read).isNotEmpty();
    assertThat(read).doesNotContain(name);
  }

  private static Stream<Criterion> leaves(Criterion criterion) {
    return criterion.key().isEmpty()
        ? criterion.members().stream().flatMap(FindingsTest::leaves)
        : Stream.of(criterion);
  }

  private Rule ruleOn(String header) {
    String position =
        ImportedGame.position(
            game.imported
                .origins()
                .get(ID.matcher(header).results().findFirst().orElseThrow().group(1)));
    return rules.stream()
        .filter(rule -> rule.position().equals(position))
        .findFirst()
        .orElseThrow();
  }

  /** Returns those of many queries made for a rule that it fits. */
  private List<Map<String, String>> fitting(Rule rule) {
    return IntStream.range(0, TRIES)
        .mapToObj(
            i -> {
              Map<String, String> facts = queries.near(rule);
              facts.put("randomnum", Integer.toString(1 + i % 100));
              return facts;
            })
        .filter(facts -> rule.score(facts) > 0)
        .toList();
  }
}
