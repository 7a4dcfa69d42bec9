package dev.narc.formats.valve;

import dev.narc.compiler.syntax.Name;
import dev.narc.formats.valve.Remark.Kind;
import dev.narc.formats.valve.RuleSet.Criterion;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a game's concepts and facts are called in narc, and so how the game must report them. */
public final class Glossary {
  /** The facts by which games tell their speakers apart, most telling first. */
  private static final List<String> SPEAKER_KEYS = List.of("who", "playerclass", "classname");

  static final Set<String> TARGETS = Set.of("self", "any", "all", "from", "subject");

  /** The query by which the game matches a text with one of Mapbase's patterns. */
  static final String PATTERN_QUERY = "matches-pattern";

  private static final String WORLD = "world";

  /** How a fact is reported. */
  public enum Form {
    /** As a tag on the speaker. */
    SPEAKER,
    /** As a tag on the signal's target. */
    SENDER,
    /** Not at all, since narc draws it. */
    ROLL,
    VARIABLE
  }

  /** The declared names of a fact's variables. It has one of each type that it is used as. */
  public record Variables(@Nullable String text, @Nullable String number) {}

  /** Concepts of narc's share these names, and narc raises or says those that are reserved. */
  final Namespace signals =
      new Namespace("concept", false, List.of("start", "resume", "witnessed"));

  /** Tags and actors, and then conditions. */
  final Namespace terms = new Namespace("is", true, List.of("player", "roll", PATTERN_QUERY));

  final Set<String> actors = new LinkedHashSet<>();
  final Map<String, Variables> variables = new LinkedHashMap<>();

  private final Collection<Remark> remarks;
  private final Map<String, Use> uses = new LinkedHashMap<>();
  private final Map<String, Form> forms = new HashMap<>();

  /** How the rules use one fact. */
  private static final class Use {
    final String key;
    final Position first;
    boolean asText;
    boolean asNumber;
    boolean asEmpty;

    /** Whether it is written, or compared with nothing or a pattern, and so needs a variable. */
    boolean stored;

    Use(String key, Position first) {
      this.key = key;
      this.first = first;
    }
  }

  Glossary(RuleSet rules, Collection<Remark> remarks) {
    this.remarks = remarks;
    List<Criterion> tests =
        rules.criteria().stream().filter(each -> !each.isGroup() && !each.isOfConcept()).toList();
    tests.forEach(this::note);
    rules.rules().forEach(rule -> rule.writes().forEach(write -> note(write, rule.position())));
    SPEAKER_KEYS.stream()
        .filter(this::isOnlyText)
        .findFirst()
        .ifPresent(key -> forms.put(key, Form.SPEAKER));
    if (isOnlyText("from")) {
      forms.put("from", Form.SENDER);
    }
    Use roll = uses.get("randomnum");
    if (roll != null && !roll.asText && !roll.stored) {
      forms.put("randomnum", Form.ROLL);
    }
    nameCast(rules, tests);
    nameVariables();
  }

  public Form formOf(String key) {
    return forms.getOrDefault(Name.keyOf(key), Form.VARIABLE);
  }

  /** Returns null if no rule reads or writes the fact, or it has another form. */
  public @Nullable Variables variablesOf(String key) {
    return variables.get(Name.keyOf(key));
  }

  /** Returns the tag for a value of the speaker or the sender, or null if no rule names it. */
  public @Nullable String tagOf(String value) {
    return terms.find(value);
  }

  /** Returns null if no rule answers or raises the concept. */
  public @Nullable String signalOf(String concept) {
    return signals.find(concept);
  }

  /** Returns the signal for a concept, which is named when it is first asked for. */
  String signal(String concept, Position position) {
    if (signalOf(concept) == null && !signals.of(concept).equals(concept)) {
      remarks.add(Kind.RENAMED.at(position, concept, signals.of(concept)));
    }
    return signals.of(concept);
  }

  /** Whether any criterion reads a fact, or any rule writes it. */
  boolean isUsed(String key) {
    return uses.containsKey(Name.keyOf(key));
  }

  private Use use(String key, Position position) {
    return uses.computeIfAbsent(Name.keyOf(key), unused -> new Use(key, position));
  }

  private void note(Criterion test) {
    Use use = use(test.key(), test.position());
    use.asText |= test.matcher().isText();
    use.asNumber |= test.matcher().isNumeric();
    use.asEmpty |= !test.matcher().isText() && !test.matcher().isNumeric();
    use.stored |= use.asEmpty || test.matcher().isPattern();
  }

  private void note(Write write, Position position) {
    Use use = use(write.key(), position);
    use.asText |= !write.counts() && !Numerals.isNumber(write.value()) && !use.asNumber;
    use.asNumber |= write.counts();
    use.stored = true;
  }

  private boolean isOnlyText(String key) {
    Use use = uses.get(key);
    return use != null && !use.asNumber && !use.stored;
  }

  /** Whoever a follow-up names must be an actor. The other speakers and senders are tags. */
  private void nameCast(RuleSet rules, List<Criterion> tests) {
    for (Criterion test : tests) {
      if (formOf(test.key()) == Form.SPEAKER || formOf(test.key()) == Form.SENDER) {
        terms.of(test.matcher().first().value());
      }
    }
    rules.groups().stream()
        .flatMap(group -> group.responses().stream())
        .flatMap(response -> response.options().getOrDefault("then", List.of()).stream().limit(1))
        .filter(target -> !TARGETS.contains(Name.keyOf(target)))
        .forEach(target -> actors.add(terms.of(target)));
  }

  private void nameVariables() {
    Namespace personal = new Namespace("fact", false, terms.names());
    Namespace shared = new Namespace("fact", false, terms.names());
    uses.forEach(
        (key, use) -> {
          boolean ofWorld = key.startsWith(WORLD) && key.length() > WORLD.length();
          if (formOf(key) == Form.VARIABLE) {
            variables.put(
                key,
                ofWorld
                    ? name(use, use.key.substring(WORLD.length()), "world.", shared)
                    : name(use, use.key, "actor.", personal));
          }
        });
  }

  private Variables name(Use use, String member, String owner, Namespace members) {
    String name = owner + members.of(member);
    if (!name.equals(owner + member)) {
      remarks.add(Kind.RENAMED.at(use.first, use.key, name));
    }
    if (!use.asText || !use.asNumber) {
      return use.asText || (use.asEmpty && !use.asNumber)
          ? new Variables(name, null)
          : new Variables(null, name);
    }
    String twin = owner + members.fresh(member + "_number");
    remarks.add(Kind.TWO_TYPES.at(use.first, use.key, twin));
    return new Variables(name, twin);
  }
}
