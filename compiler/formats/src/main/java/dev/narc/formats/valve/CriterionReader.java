package dev.narc.formats.valve;

import dev.narc.compiler.syntax.Name;
import dev.narc.formats.valve.ImportDiagnostic.Kind;
import dev.narc.formats.valve.RuleSet.Criterion;
import dev.narc.formats.valve.TokenReader.Token;
import dev.narc.runtime.core.table.Limits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads criteria, and the enumerations that they name. */
final class CriterionReader {
  /** How deep groups of criteria may nest. Each level takes two of narc's levels of nesting. */
  private static final int DEEPEST = Limits.NESTING / 2 - 1;

  private final Collection<ImportDiagnostic> diagnostics;
  private final Map<String, String> enumerations = new HashMap<>();
  private final Map<String, Criterion> byName = new HashMap<>();
  private final List<Criterion> all = new ArrayList<>();

  CriterionReader(Collection<ImportDiagnostic> diagnostics) {
    this.diagnostics = diagnostics;
  }

  List<Criterion> all() {
    return all;
  }

  @Nullable Criterion named(String name) {
    return byName.get(Name.keyOf(name));
  }

  void readEnumeration(TokenReader in) {
    String name = in.word();
    if (in.takeBrace("{")) {
      while (!in.isAtDefinition() && !in.takeBrace("}")) {
        enumerations.put(Name.keyOf("[" + name + "::" + in.take().text() + "]"), in.word());
      }
    }
  }

  void readNamed(TokenReader in, Position position) {
    String name = in.word();
    List<Criterion> members = in.takeBrace("{") ? members(in) : null;
    String key = members == null ? in.word() : "";
    if (members == null && (key.isEmpty() || !in.goesOn())) {
      diagnostics.add(Kind.CRITERION.at(position, name, "it needs a fact and a value"));
      in.words();
      return;
    }
    Criterion criterion = finish(name, position, key, members, in, Set.of());
    Criterion earlier = named(name);
    if (earlier != null) {
      if (!isSame(earlier, criterion)) {
        diagnostics.add(
            Kind.CRITERION.at(
                position,
                name,
                "the one at "
                    + earlier.position()
                    + " has that name, and wins, though in Mapbase the later would"));
      }
    } else if (criterion.depth() > DEEPEST) {
      diagnostics.add(Kind.CRITERION.at(position, name, "its groups nest deeper than " + DEEPEST));
    } else {
      byName.put(Name.keyOf(name), criterion);
      all.add(criterion);
    }
  }

  /**
   * Reads a criterion that is written inside a rule, from after its key up to any of {@code
   * keywords}.
   */
  Criterion readUnnamed(Token key, TokenReader in, Set<String> keywords) {
    Criterion criterion =
        finish(
            key.text() + "-" + in.peek(0).text(), key.position(), key.text(), null, in, keywords);
    all.add(criterion);
    return criterion;
  }

  private static boolean isSame(Criterion one, Criterion other) {
    return !one.isGroup()
        && one.key().equalsIgnoreCase(other.key())
        && one.value().equals(other.value())
        && one.weight() == other.weight()
        && one.required() == other.required();
  }

  private List<Criterion> members(TokenReader in) {
    List<Criterion> members = new ArrayList<>();
    while (!in.isAtDefinition() && !in.takeBrace("}")) {
      Token name = in.take();
      Criterion member = named(name.text());
      if (member == null) {
        diagnostics.add(
            Kind.UNREAD.at(name.position(), name.text(), "no such criterion is defined above"));
      } else {
        members.add(member);
      }
    }
    return members;
  }

  /** Reads the rest of a criterion: its value, unless it is a group, and then its options. */
  private Criterion finish(
      String name,
      Position position,
      String key,
      @Nullable List<Criterion> members,
      TokenReader in,
      Set<String> keywords) {
    CriterionValue value =
        members == null ? CriterionValue.of(in.word(), enumerations) : CriterionValue.NONE;
    if (value.lacksMask()) {
      diagnostics.add(
          Kind.DIALECT.at(
              position,
              value.first().operand(),
              "with no bit test",
              "make one, whose mask must be a decimal number"));
    }
    double weight = 1;
    boolean required = false;
    while (in.goesOnBefore(keywords)) {
      Token word = in.take();
      switch (word.key()) {
        case "weight" -> weight = ValveNumbers.read(in.word());
        case "required" -> required = true;
        default ->
            diagnostics.add(
                Kind.UNREAD.at(position, word.text(), "a criterion has no such option"));
      }
    }
    List<Criterion> parts = members == null ? List.of() : members;
    int depth = parts.stream().mapToInt(part -> part.depth() + 1).max().orElse(0);
    return new Criterion(name, position, key, value, parts, weight, required, depth);
  }
}
