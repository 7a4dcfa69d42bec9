package dev.narc.bench;

import static java.util.stream.Collectors.joining;

import dev.narc.valve.Criterion;
import dev.narc.valve.Rule;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieServices;
import org.kie.api.builder.KieBuilder;
import org.kie.api.builder.Message;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.AgendaFilter;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;

/**
 * Valve's rules in one Drools session. A query is one object, which spares Drools any joins, and it
 * hashes on the concept, the speaker and the subject. Every criterion must be required.
 */
public final class DroolsScorer {
  private final List<Rule> rules;
  private final FactTable table;
  private final KieSession session;
  private final double[] scores;
  private final AgendaFilter noteMatch = this::note;
  private double bestScore;
  private int best;

  /** What the rules match on. */
  public static final class Query {
    private final FactTable table;
    private final List<String> hashed;
    private final FactTable.Fact[] facts;

    private Query(FactTable table, List<String> hashed, FactTable.Fact[] facts) {
      this.table = table;
      this.hashed = hashed;
      this.facts = facts;
    }

    public String getConcept() {
      return hashed.get(0);
    }

    public String getWho() {
      return hashed.get(1);
    }

    public String getSubject() {
      return hashed.get(2);
    }

    public double value(int slot) {
      return table.values[slot];
    }

    public boolean has(int slot) {
      return table.present[slot];
    }
  }

  DroolsScorer(List<Rule> rules) {
    this.rules = rules;
    this.scores = rules.stream().mapToDouble(TunedScorer::score).toArray();
    this.table = new FactTable(rules);
    KieServices kie = KieServices.get();
    KieBuilder builder =
        kie.newKieBuilder(kie.newKieFileSystem().write("src/main/resources/rules.drl", source()))
            .buildAll();
    if (builder.getResults().hasMessages(Message.Level.ERROR)) {
      throw new IllegalStateException(builder.getResults().getMessages().get(0).toString());
    }
    this.session = kie.newKieContainer(builder.getKieModule().getReleaseId()).newKieSession();
  }

  Query prepare(Map<String, String> query) {
    return new Query(table, TunedScorer.bucketOf(query), table.prepare(query));
  }

  @Nullable Rule choose(Query query, int roll) {
    table.set(query.facts, roll);
    bestScore = 0;
    FactHandle handle = session.insert(query);
    session.fireAllRules(noteMatch);
    session.delete(handle);
    table.clear(query.facts);
    return bestScore > 0 ? rules.get(best) : null;
  }

  /** Keeps the best rule that matches, and lets none fire: every side stops at the choice. */
  private boolean note(Match match) {
    String name = match.getRule().getName();
    int rule = Integer.parseInt(name, 1, name.length(), 10);
    if (scores[rule] > bestScore) {
      bestScore = scores[rule];
      best = rule;
    }
    return false;
  }

  /**
   * Returns the rules as Drools source. It uses MVEL, since in the default dialect compiling the
   * empty consequences would double the time to start.
   */
  private String source() {
    StringBuilder out =
        new StringBuilder("import " + Query.class.getCanonicalName() + ";\ndialect \"mvel\"\n");
    for (int number = 0; number < rules.size(); number++) {
      Rule rule = rules.get(number);
      Stream<String> hashed =
          TunedScorer.BUCKET_KEYS.stream()
              .filter(key -> !rule.requires(key).isEmpty())
              .map(key -> key + " == \"" + rule.requires(key) + "\"");
      Stream<String> rest =
          rule.criteria().stream()
              .filter(each -> !TunedScorer.isInBucket(each, rule))
              .map(this::constraint);
      out.append(
          "rule r" + number + " when Query(" + Stream.concat(hashed, rest).collect(joining(", ")));
      out.append(") then end\n");
    }
    return out.toString();
  }

  private String constraint(Criterion criterion) {
    if (!criterion.members().isEmpty()) {
      return criterion.members().stream().map(this::constraint).collect(joining(" || ", "(", ")"));
    }
    int slot = table.slot(criterion.key());
    return criterion.comparisons().stream()
        .map(
            each -> {
              double operand = table.operand(criterion, each);
              return (each.sign().equals("==") && operand == 0 ? "has(" + slot + ") && " : "")
                  + "value("
                  + slot
                  + ") "
                  + each.sign()
                  + " "
                  + operand;
            })
        .collect(joining(" && ", "(", ")"));
  }
}
