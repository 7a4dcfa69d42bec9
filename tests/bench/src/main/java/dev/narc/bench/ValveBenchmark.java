package dev.narc.bench;

import dev.narc.valve.ImportedGame;
import dev.narc.valve.PlainScorer;
import dev.narc.valve.QueryGenerator;
import dev.narc.valve.Rule;
import dev.narc.valve.RuleFileReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One query to Left 4 Dead 2's rules: setting its facts, choosing a rule, and clearing them. No
 * side runs unless it chooses one of the oracle's best rules for every query.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(2)
public class ValveBenchmark {
  static final Path ENTRY =
      Path.of("../shared/corpora/valve/l4d2/scripts/talker/terror_player.txt");
  private static final int QUERIES = 4096;

  /** The rules, and queries for all concepts or for the largest. */
  @State(Scope.Thread)
  public static class Load {
    @Param({"false", "true"})
    public boolean largest;

    List<Rule> rules;
    List<Map<String, String>> queries;
    PlainScorer oracle;
    int count;

    @Setup
    public void read() throws IOException {
      rules =
          RuleFileReader.read(ENTRY).stream()
              .filter(rule -> !rule.requires("concept").isEmpty())
              .toList();
      oracle = new PlainScorer(rules);
      QueryGenerator maker = new QueryGenerator(rules, 1);
      String concept = maker.largestConcept();
      queries =
          Stream.generate(() -> largest ? maker.nextFor(concept) : maker.next())
              .limit(QUERIES)
              .toList();
    }

    int next() {
      return count++ & (QUERIES - 1);
    }

    /**
     * Returns a percentage for a baseline, from a counter, which spares it the cost of drawing a
     * random number.
     */
    int roll() {
      return 1 + count % 100;
    }

    void check(int query, int roll, String chosen) {
      Map<String, String> facts = new HashMap<>(queries.get(query));
      facts.put("randomnum", Integer.toString(roll));
      List<String> best = oracle.best(facts).stream().map(Rule::position).toList();
      if (best.isEmpty() ? !chosen.isEmpty() : !best.contains(chosen)) {
        throw new IllegalStateException(facts + " got " + chosen + ", and not one of " + best);
      }
    }

    void check(int query, @Nullable Rule chosen) {
      check(query, roll(), chosen == null ? "" : chosen.position());
    }
  }

  /** narc's world. */
  @State(Scope.Thread)
  public static class Narc {
    ImportedGame game;
    ImportedGame.Request[] requests;

    @Setup
    public void build(Load load) throws IOException {
      game = new ImportedGame(ENTRY);
      requests = load.queries.stream().map(game::prepare).toArray(ImportedGame.Request[]::new);
      for (int i = 0; i < QUERIES; i++) {
        ImportedGame.Answer answer = game.answer(requests[i]);
        load.check(i, answer.roll(), answer.chosen());
      }
    }
  }

  /** The baseline that works as Valve's engine does. */
  @State(Scope.Thread)
  public static class Engine {
    ValveStyleScorer scorer;
    ValveStyleScorer.Request[] requests;

    @Setup
    public void build(Load load) {
      scorer = new ValveStyleScorer(load.rules);
      requests =
          load.queries.stream().map(scorer::prepare).toArray(ValveStyleScorer.Request[]::new);
      IntStream.range(0, QUERIES)
          .forEach(i -> load.check(i, scorer.choose(requests[i], load.roll())));
    }
  }

  /** The tuned baseline. */
  @State(Scope.Thread)
  public static class Tuned {
    TunedScorer scorer;
    TunedScorer.Request[] requests;

    @Setup
    public void build(Load load) {
      scorer = new TunedScorer(load.rules);
      requests = load.queries.stream().map(scorer::prepare).toArray(TunedScorer.Request[]::new);
      IntStream.range(0, QUERIES)
          .forEach(i -> load.check(i, scorer.choose(requests[i], load.roll())));
    }
  }

  /** A Drools session. */
  @State(Scope.Thread)
  public static class Drools {
    DroolsScorer scorer;
    DroolsScorer.Query[] queries;

    @Setup
    public void build(Load load) {
      scorer = new DroolsScorer(load.rules);
      queries = load.queries.stream().map(scorer::prepare).toArray(DroolsScorer.Query[]::new);
      IntStream.range(0, QUERIES)
          .forEach(i -> load.check(i, scorer.choose(queries[i], load.roll())));
    }
  }

  @Benchmark
  @Warmup(iterations = 5, time = 1)
  public int narc(Load load, Narc state) {
    return state.game.choose(state.requests[load.next()]);
  }

  @Benchmark
  public @Nullable Rule engine(Load load, Engine state) {
    return state.scorer.choose(state.requests[load.next()], load.roll());
  }

  @Benchmark
  public @Nullable Rule tuned(Load load, Tuned state) {
    return state.scorer.choose(state.requests[load.next()], load.roll());
  }

  /**
   * Drools compiles each constraint once it has been used enough, which takes it longer to warm up.
   * Building its rules takes half a minute, so it has one fork.
   */
  @Benchmark
  @Warmup(iterations = 4, time = 4)
  @Fork(1)
  public @Nullable Rule drools(Load load, Drools state) {
    return state.scorer.choose(state.queries[load.next()], load.roll());
  }
}
