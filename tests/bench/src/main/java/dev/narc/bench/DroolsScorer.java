package dev.narc.bench;

import static java.util.stream.Collectors.joining;

import dev.narc.valve.Criterion;
import dev.narc.valve.Rule;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieServices;
import org.kie.api.builder.KieBuilder;
import org.kie.api.builder.Message;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;

/**
 * The same rules in Drools, in one session. A query is one object, which spares Drools any joins,
 * and it hashes on the concept, the speaker and the subject. Every criterion must be required.
 */
public final class DroolsScorer {
  private static final List<String> HASHED = List.of("concept", "who", "subject");

  private final List<Rule> rules;
  private final FactTable table;
  private final KieSession session;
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
    this.table = new FactTable(rules);
    KieServices kie = KieServices.get();
    KieBuilder builder =
        kie.newKieBuilder(kie.newKieFileSystem().write("src/main/resources/rules.drl", source()))
            .buildAll();
    if (builder.getResults().hasMessages(Message.Level.ERROR)) {
      throw new IllegalStateException(builder.getResults().getMessages().get(0).toString());
    }
    this.session = kie.newKieContainer(builder.getKieModule().getReleaseId()).newKieSession();
    session.setGlobal("scorer", this);
  }

  Query prepare(Map<String, String> query) {
    return new Query(
        table,
        HASHED.stream().map(key -> query.getOrDefault(key, "").toLowerCase(Locale.ROOT)).toList(),
        table.prepare(query));
  }

  @Nullable Rule choose(Query query, int roll) {
    table.set(query.facts, roll);
    bestScore = 0;
    FactHandle handle = session.insert(query);
    session.fireAllRules();
    session.delete(handle);
    table.clear(query.facts);
    return bestScore > 0 ? rules.get(best) : null;
  }

  /** Is called by each rule that fires. */
  public void offer(int rule, double score) {
    if (score > bestScore) {
      bestScore = score;
      best = rule;
    }
  }

  private String source() {
    StringBuilder out =
        new StringBuilder(
            "import "
                + Query.class.getCanonicalName()
                + ";\nglobal "
                + DroolsScorer.class.getName()
                + " scorer;\n");
    for (int number = 0; number < rules.size(); number++) {
      Rule rule = rules.get(number);
      Stream<String> hashed =
          HASHED.stream()
              .filter(key -> !rule.requires(key).isEmpty())
              .map(key -> key + " == \"" + rule.requires(key) + "\"");
      Stream<String> rest =
          rule.criteria().stream().filter(each -> !isHashed(each, rule)).map(this::constraint);
      out.append(
          "rule r" + number + " when Query(" + Stream.concat(hashed, rest).collect(joining(", ")));
      out.append(") then scorer.offer(" + number + ", " + TunedScorer.score(rule) + "); end\n");
    }
    return out.toString();
  }

  private static boolean isHashed(Criterion criterion, Rule rule) {
    return HASHED.contains(criterion.key())
        && criterion.comparisons().get(0).sign().equals("==")
        && criterion.comparisons().get(0).text().equalsIgnoreCase(rule.requires(criterion.key()));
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
