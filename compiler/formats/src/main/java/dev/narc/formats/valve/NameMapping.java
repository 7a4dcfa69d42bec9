package dev.narc.formats.valve;

import dev.narc.compiler.syntax.Name;
import dev.narc.formats.valve.ImportDiagnostic.Kind;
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
public final class NameMapping {
  /** The facts by which games tell their speakers apart, most telling first. */
  private static final List<String> SPEAKER_KEYS = List.of("who", "playerclass", "classname");

  static final Set<String> TARGETS = Set.of("self", "any", "all", "from", "subject");

  /** The query by which the game matches a text with one of Mapbase's patterns. */
  static final String PATTERN_QUERY = "matches-pattern";

  private static final String WORLD = "world";

  /** How the game must report a fact to narc. */
  public enum Form {
    /** The game reports the fact as a tag on the speaker. */
    SPEAKER,
    /** The game reports the fact as a tag on the signal's target. */
    SENDER,
    /** Not reported: the fact is a random number, which narc draws itself. */
    ROLL,
    VARIABLE
  }

  /**
   * The names of a fact's variables. A fact has one variable for each type that the rules use it
   * as.
   */
  public record Variables(@Nullable String text, @Nullable String number) {}

  /**
   * The names of signals and of concepts, which share them. The reserved ones are those that narc
   * raises or says itself.
   */
  final NameAllocator signals =
      new NameAllocator("concept", false, List.of("start", "resume", "witnessed"));

  /** The names of tags, actors and defined conditions, given out in that order. */
  final NameAllocator terms =
      new NameAllocator("is", true, List.of("player", "roll", PATTERN_QUERY));

  final Set<String> actors = new LinkedHashSet<>();
  final Map<String, Variables> variables = new LinkedHashMap<>();

  private final Collection<ImportDiagnostic> diagnostics;
  private final Map<String, Use> uses = new LinkedHashMap<>();
  private final Map<String, Form> forms = new HashMap<>();

  /** How the rules use one fact. */
  private static final class Use {
    final String key;
    final Position first;
    boolean asText;
    boolean asNumber;
    boolean asEmpty;

    /**
     * Whether the fact is written, or compared with the empty text or a pattern, and so needs a
     * variable.
     */
    boolean stored;

    Use(String key, Position first) {
      this.key = key;
      this.first = first;
    }
  }

  NameMapping(RuleSet rules, Collection<ImportDiagnostic> diagnostics) {
    this.diagnostics = diagnostics;
    List<Criterion> tests =
        rules.criteria().stream().filter(each -> !each.isGroup() && !each.isOfConcept()).toList();
    tests.forEach(this::note);
    rules.rules().forEach(rule -> rule.updates().forEach(update -> note(update, rule.position())));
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
    nameActorsAndTags(rules, tests);
    nameVariables();
  }

  public Form formOf(String key) {
    return forms.getOrDefault(Name.keyOf(key), Form.VARIABLE);
  }

  /**
   * Returns a fact's variables, or null if no rule uses the fact or it is not reported as a
   * variable.
   */
  public @Nullable Variables variablesOf(String key) {
    return variables.get(Name.keyOf(key));
  }

  /** Returns the tag for a value of the speaker or the sender, or null if no rule names it. */
  public @Nullable String tagOf(String value) {
    return terms.find(value);
  }

  /** Returns the signal for a concept, or null if no rule answers or raises the concept. */
  public @Nullable String signalOf(String concept) {
    return signals.find(concept);
  }

  /** Returns the signal for a concept, which is named when it is first asked for. */
  String signal(String concept, Position position) {
    if (signalOf(concept) == null && !signals.of(concept).equals(concept)) {
      diagnostics.add(Kind.RENAMED.at(position, concept, signals.of(concept)));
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
    use.asText |= test.value().isText();
    use.asNumber |= test.value().isNumeric();
    use.asEmpty |= !test.value().isText() && !test.value().isNumeric();
    use.stored |= use.asEmpty || test.value().isPattern();
  }

  private void note(ContextUpdate update, Position position) {
    Use use = use(update.key(), position);
    use.asText |= !update.counts() && !ValveNumbers.isNumber(update.value()) && !use.asNumber;
    use.asNumber |= update.counts();
    use.stored = true;
  }

  private boolean isOnlyText(String key) {
    Use use = uses.get(key);
    return use != null && !use.asNumber && !use.stored;
  }

  /**
   * Names the speakers and senders. Whoever a follow-up names becomes an actor, and the others
   * become tags.
   */
  private void nameActorsAndTags(RuleSet rules, List<Criterion> tests) {
    for (Criterion test : tests) {
      if (formOf(test.key()) == Form.SPEAKER || formOf(test.key()) == Form.SENDER) {
        terms.of(test.value().first().operand());
      }
    }
    rules.groups().stream()
        .flatMap(group -> group.responses().stream())
        .flatMap(response -> response.options().getOrDefault("then", List.of()).stream().limit(1))
        .filter(target -> !TARGETS.contains(Name.keyOf(target)))
        .forEach(target -> actors.add(terms.of(target)));
  }

  private void nameVariables() {
    NameAllocator personal = new NameAllocator("fact", false, terms.names());
    NameAllocator shared = new NameAllocator("fact", false, terms.names());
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

  private Variables name(Use use, String member, String owner, NameAllocator members) {
    String name = owner + members.of(member);
    if (!name.equals(owner + member)) {
      diagnostics.add(Kind.RENAMED.at(use.first, use.key, name));
    }
    if (!use.asText || !use.asNumber) {
      return use.asText || (use.asEmpty && !use.asNumber)
          ? new Variables(name, null)
          : new Variables(null, name);
    }
    String twin = owner + members.fresh(member + "_number");
    diagnostics.add(Kind.TWO_TYPES.at(use.first, use.key, twin));
    return new Variables(name, twin);
  }
}
