package dev.narc.formats.valve;

import dev.narc.compiler.syntax.Name;
import dev.narc.formats.valve.ImportDiagnostic.Kind;
import dev.narc.formats.valve.RuleSet.Criterion;
import dev.narc.formats.valve.RuleSet.Group;
import dev.narc.formats.valve.RuleSet.Response;
import dev.narc.runtime.core.table.Limits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out which groups of responses call which others, and which can run out of things to say.
 * Calls that are undefined, circular or too deep are dropped.
 */
final class GroupCallGraph {
  /**
   * How deep calls may nest. A rule's line and a line with odds each take one of narc's levels, as
   * does each call with odds.
   */
  private static final int DEEPEST = Limits.NESTING / 2 - 1;

  private final Collection<ImportDiagnostic> diagnostics;
  private final Map<String, Group> byName = new HashMap<>();
  private final IdentityHashMap<Response, Group> calls = new IdentityHashMap<>();
  private final IdentityHashMap<Group, Pool> callGraph = new IdentityHashMap<>();
  private final List<Group> path = new ArrayList<>();

  /**
   * The groups whose options cannot block a concept: those that are somewhere only one of the
   * things that a rule may say, or are said by a rule that names no concept.
   */
  private final Set<Group> mixed = Collections.newSetFromMap(new IdentityHashMap<>());

  /**
   * The responses that a group keeps, how deep its calls go, and whether it can run out of things
   * to say.
   */
  record Pool(List<Response> responses, int height, boolean runsOut, boolean hasOnceLine) {}

  GroupCallGraph(RuleSet set, Collection<ImportDiagnostic> diagnostics) {
    this.diagnostics = diagnostics;
    set.groups().forEach(group -> byName.put(Name.keyOf(group.name()), group));
    set.groups().forEach(this::of);
    mixed.addAll(calls.values());
    set.rules().stream()
        .filter(
            rule ->
                rule.groups().size() > 1
                    || rule.criteria().stream().noneMatch(Criterion::namesConcept))
        .forEach(rule -> mixed.addAll(rule.groups()));
  }

  Pool of(Group group) {
    Pool pool = callGraph.get(group);
    if (pool == null) {
      path.add(group);
      pool = examine(group);
      path.remove(path.size() - 1);
      callGraph.put(group, pool);
    }
    return pool;
  }

  /** Returns the group that a response stands for, if it is a call. */
  @Nullable Group calledBy(Response response) {
    return calls.get(response);
  }

  Collection<Group> called() {
    return calls.values();
  }

  /** Whether a group, or one that it says, has a line that may be written with {@code {@once}}. */
  boolean hasOnceLine(Group group) {
    return of(group).hasOnceLine;
  }

  static boolean isOnePass(Group group) {
    return group.flags().contains("norepeat") && !group.flags().contains("permitrepeats");
  }

  /**
   * Returns an option's value if every response that the group's rules can say has that same value,
   * and otherwise null.
   */
  @Nullable List<String> common(Group group, String option) {
    List<@Nullable List<String>> values =
        of(group).responses.stream().map(each -> each.options().get(option)).distinct().toList();
    return values.size() == 1 && !mixed.contains(group) ? values.get(0) : null;
  }

  private Pool examine(Group group) {
    List<Response> kept = new ArrayList<>();
    int height = 0;
    boolean runsOut = true;
    boolean hasOnceLine = isOnePass(group) && !group.flags().contains("sequential");
    for (Response response : group.responses()) {
      Group called =
          response.type().equals("response") ? byName.get(Name.keyOf(response.value())) : null;
      String flaw = flaw(response, called);
      if (flaw != null) {
        diagnostics.add(Kind.RESPONSE.at(response.position(), group.name(), flaw));
        continue;
      }
      kept.add(response);
      runsOut &= called != null && of(called).runsOut;
      hasOnceLine |=
          response.options().containsKey("speakonce") || (called != null && hasOnceLine(called));
      if (called != null) {
        calls.put(response, called);
        height = Math.max(height, of(called).height + 1);
      }
    }
    return new Pool(kept, height, !kept.isEmpty() && (runsOut || isOnePass(group)), hasOnceLine);
  }

  private @Nullable String flaw(Response response, @Nullable Group called) {
    if (ValveNumbers.read(response.options().getOrDefault("weight", List.of("1")).get(0)) <= 0) {
      return "its weight is 0";
    } else if (called == null) {
      return response.type().equals("response")
          ? "`" + response.value() + "` is not defined"
          : null;
    } else if (path.contains(called)) {
      return "`" + called.name() + "` leads back to it";
    }
    return path.size() > DEEPEST || of(called).height >= DEEPEST
        ? "responses nest deeper than " + DEEPEST
        : null;
  }
}
