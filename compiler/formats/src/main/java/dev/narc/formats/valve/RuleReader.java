package dev.narc.formats.valve;

import dev.narc.compiler.syntax.Name;
import dev.narc.formats.valve.ImportDiagnostic.Kind;
import dev.narc.formats.valve.RuleSet.Criterion;
import dev.narc.formats.valve.RuleSet.Group;
import dev.narc.formats.valve.RuleSet.Rule;
import dev.narc.formats.valve.TokenReader.Token;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Valve's rule files. As in Valve's engine, a name must be defined above its use. */
final class RuleReader {
  private static final Set<String> RULE_WORDS =
      Set.of(
          "criteria",
          "response",
          "matchonce",
          "applycontext",
          "applycontexttoworld",
          "applycontexttosquad",
          "applycontexttoenemy",
          "forceweight");

  private static final Pattern SIGNED = Pattern.compile("[+-]\\.?\\d");

  private final ScriptFolder folder;
  private final Collection<ImportDiagnostic> diagnostics;
  private final CriterionReader criteria;
  private final Map<String, Group> groupsByName = new HashMap<>();
  private final List<Group> groups = new ArrayList<>();
  private final List<Rule> rules = new ArrayList<>();

  RuleReader(ScriptFolder folder, Collection<ImportDiagnostic> diagnostics) {
    this.folder = folder;
    this.diagnostics = diagnostics;
    this.criteria = new CriterionReader(diagnostics);
  }

  RuleSet result() {
    return new RuleSet(criteria.all(), groups, rules);
  }

  void read(TokenReader in) throws IOException {
    while (!in.isDone()) {
      Token first = in.take();
      switch (first.key()) {
        case "#include" -> folder.include(in.word(), first.position(), this::read);
        case "enumeration" -> criteria.readEnumeration(in);
        case "criterion", "criteria" -> criteria.readNamed(in, first.position());
        case "response" -> add(new GroupReader(in, diagnostics).read(first.position()));
        case "rule" -> new RuleBuilder(in.word(), first.position()).read(in);
        default -> {
          diagnostics.add(
              Kind.UNREAD.at(first.position(), first.text(), "no definition starts so"));
          in.words();
        }
      }
    }
  }

  /** Adds a group, which hides any earlier group of the same name from the rules below it. */
  private void add(Group group) {
    groups.add(group);
    groupsByName.put(Name.keyOf(group.name()), group);
  }

  /** A rule, as far as it has been read. */
  private final class RuleBuilder {
    private final String name;
    private final Position position;
    private final List<Criterion> tests = new ArrayList<>();
    private final List<Group> answers = new ArrayList<>();
    private final List<String> contexts = new ArrayList<>();
    private boolean toWorld;
    private boolean toSquad;
    private boolean toEnemy;
    private boolean once;
    private double forceWeight = Double.NaN;
    private @Nullable ImportDiagnostic flaw;

    RuleBuilder(String name, Position position) {
      this.name = name;
      this.position = position;
    }

    void read(TokenReader in) {
      if (!in.takeBrace("{")) {
        reject(position, "no `{` follows its name");
      }
      while (!in.isAtDefinition() && !in.peek(0).isBrace()) {
        readStatement(in.take(), in);
      }
      if (!in.takeBrace("}")) {
        reject(position, "its `{` is never closed");
      } else if (answers.isEmpty()) {
        reject(position, "it names no response");
      }
      if (flaw == null) {
        rules.add(new Rule(name, position, tests, answers, updates(), once, forceWeight));
      } else {
        diagnostics.add(flaw);
      }
    }

    private void readStatement(Token first, TokenReader in) {
      Position at = first.position();
      switch (first.key()) {
        case "criteria", "criterion" ->
            in.words(Integer.MAX_VALUE, RULE_WORDS)
                .forEach(each -> use(criteria.named(each), tests, "criterion `" + each, at));
        case "response" ->
            in.words(Integer.MAX_VALUE, RULE_WORDS)
                .forEach(
                    each ->
                        use(groupsByName.get(Name.keyOf(each)), answers, "response `" + each, at));
        case "matchonce" -> once = true;
        case "applycontexttoworld" -> toWorld = true;
        case "applycontexttosquad" -> {
          toSquad = true;
          diagnostics.add(
              Kind.UNREAD.at(at, first.text(), "of the squad, only the speaker gets the context"));
        }
        case "applycontexttoenemy" -> {
          toEnemy = true;
          diagnostics.add(
              Kind.UNREAD.at(at, first.text(), "narc knows no enemy, so none gets the context"));
        }
        case "applycontext" -> contexts.addAll(List.of(in.word().split(",", -1)));
        case "forceweight" -> forceWeight = ValveNumbers.read(in.word());
        default -> {
          if (in.goesOnBefore(RULE_WORDS) && !first.text().isEmpty()) {
            tests.add(criteria.readUnnamed(first, in, RULE_WORDS));
          } else {
            diagnostics.add(
                Kind.UNREAD.at(
                    at,
                    first.text(),
                    "a rule has no such word, and `" + name + "` is kept without it"));
          }
        }
      }
    }

    private <T> void use(@Nullable T defined, List<T> uses, String what, Position at) {
      if (defined == null) {
        reject(at, "the " + what + "` is not defined above it");
      } else {
        uses.add(defined);
      }
    }

    private List<ContextUpdate> updates() {
      List<ContextUpdate> updates = new ArrayList<>();
      for (String context : contexts) {
        String[] parts = context.strip().split(":", -1);
        if (parts.length < 2 || parts[0].isEmpty()) {
          diagnostics.add(Kind.UNREAD.at(position, context, "a context is `key:value:seconds`"));
          continue;
        } else if (SIGNED.matcher(parts[1]).lookingAt()) {
          diagnostics.add(
              Kind.DIALECT.at(position, context, "as a new value", "add it to the old"));
        }
        double seconds = parts.length > 2 ? ValveNumbers.read(parts[2]) : 0;
        if (toWorld) {
          updates.add(new ContextUpdate("world" + parts[0], parts[1], seconds));
        }
        if (toSquad || (!toWorld && !toEnemy)) {
          updates.add(new ContextUpdate(parts[0], parts[1], seconds));
        }
      }
      return updates;
    }

    private void reject(Position at, String why) {
      flaw = flaw == null ? Kind.RULE.at(at, name, why) : flaw;
    }
  }
}
