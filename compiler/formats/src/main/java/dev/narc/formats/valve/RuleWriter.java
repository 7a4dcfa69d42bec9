package dev.narc.formats.valve;

import static java.util.stream.Collectors.groupingBy;

import dev.narc.formats.valve.ImportDiagnostic.Kind;
import dev.narc.formats.valve.RuleSet.Group;
import dev.narc.formats.valve.RuleSet.Rule;
import dev.narc.runtime.core.table.Limits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes rules as the branches of {@code @on} blocks. */
final class RuleWriter {
  /** The rule that each branch was made of, by the branch's id. */
  final Map<String, Position> origins = new LinkedHashMap<>();

  /** For each signal that a line can block, the tag that its speaker then carries. */
  final Map<String, String> blocks = new LinkedHashMap<>();

  private final NameMapping nameMapping;
  private final FactWriter facts;
  private final GroupCallGraph callGraph;
  private final LineWriter lines;
  private final Predicate<Group> isShared;
  private final Collection<ImportDiagnostic> diagnostics;
  private final NameAllocator ids = new NameAllocator("rule", false, List.of());

  RuleWriter(
      NameMapping nameMapping,
      FactWriter facts,
      GroupCallGraph callGraph,
      LineWriter lines,
      Predicate<Group> isShared,
      Collection<ImportDiagnostic> diagnostics) {
    this.nameMapping = nameMapping;
    this.facts = facts;
    this.callGraph = callGraph;
    this.lines = lines;
    this.isShared = isShared;
    this.diagnostics = diagnostics;
  }

  /**
   * Returns the block of one signal, with its branches gathered by speaker.
   *
   * @param least the least score among these rules and all that they compete with
   */
  String block(String signal, List<RuleHeader> rules, double least) {
    String branches = branches(rules, signal, least);
    String tag = blocks.get(signal);
    return "@on "
        + signal
        + "\n"
        + (tag == null ? "" : "\n#" + tag + " [priority 1, silent]\n")
        + branches;
  }

  /** Returns one block, for several signals, of the rules that name no concept. */
  String sharedBlock(
      List<String> signals, List<String> options, List<RuleHeader> rules, double least) {
    return "@on "
        + String.join(", ", signals)
        + LineWriter.bracketed(options)
        + "\n"
        + branches(rules, "", least)
        + "\n";
  }

  private String branches(List<RuleHeader> rules, String signal, double least) {
    // What the concept adds to every score needs no boost.
    double common = Math.min(RuleHeader.CONCEPT_WEIGHT, Math.floor(least));
    StringBuilder out = new StringBuilder();
    Map<String, List<RuleHeader>> bySpeaker =
        rules.stream().collect(groupingBy(RuleHeader::speaker, TreeMap::new, Collectors.toList()));
    bySpeaker.forEach(
        (speaker, own) -> {
          out.append(speaker.isEmpty() ? "" : "\n@for " + speaker + "\n");
          own.forEach(each -> out.append(branch(each, signal, common)));
        });
    return out.toString();
  }

  private String branch(RuleHeader header, String signal, double common) {
    Rule rule = header.rule();
    Group only =
        rule.groups().size() == 1 && !isShared.test(rule.groups().get(0))
            ? rule.groups().get(0)
            : null;
    List<String> takes =
        only != null
            ? lines.takes(only)
            : rule.groups().stream().map(group -> "{#" + lines.concept(group) + "}").toList();
    List<String> body = actions(rule, signal);
    for (int i = 0; i < takes.size(); i++) {
      body.add((i == 0 ? "me: " : "| ") + takes.get(i));
    }
    List<String> options = new ArrayList<>(boost(header, common));
    if (rule.once()) {
      options.add("once");
    }
    // Valve's engine spends a rule or a line as it starts, whether or not it is then cut.
    if (rule.once() || rule.groups().stream().anyMatch(callGraph::hasOnceLine)) {
      options.add("fleeting");
    }
    if (body.isEmpty()) {
      options.add("silent");
    } else if (!takes.isEmpty()) {
      options.addAll(dealing(rule, only));
    }
    String id = ids.fresh(rule.name().replaceFirst("^[^\\p{L}]+", ""));
    origins.put(id, rule.position());
    options.add("id " + id);
    body.add(0, "#" + String.join(" ", header.terms()) + LineWriter.bracketed(options));
    return "\n" + String.join("\n", body) + "\n";
  }

  private List<String> boost(RuleHeader header, double common) {
    double exact = header.score() - common - header.required();
    long boost = Math.max(-Limits.BOOST, Math.min(Limits.BOOST, Math.round(exact)));
    if (boost != exact) {
      diagnostics.add(
          Kind.SCORE.at(
              header.rule().position(),
              header.rule().name(),
              "`boost " + boost + "` stands for " + ValveNumbers.write(exact)));
    }
    return boost == 0 ? List.of() : List.of("boost " + boost);
  }

  private List<String> dealing(Rule rule, @Nullable Group only) {
    List<String> options =
        new ArrayList<>(
            only != null
                ? LineWriter.deal(only)
                : rule.groups().size() > 1 ? List.of("deal random") : List.of());
    if (rule.groups().stream().allMatch(group -> callGraph.of(group).runsOut())) {
      options.add("final");
      if (only == null && !rule.updates().isEmpty()) {
        diagnostics.add(Kind.CONTEXT.at(rule.position(), rule.name()));
      }
    }
    return options;
  }

  /**
   * Returns the actions of a rule's branch. Valve's engine applies no context for a rule that has
   * nothing to say.
   */
  private List<String> actions(Rule rule, String signal) {
    List<String> actions = new ArrayList<>();
    if (rule.groups().stream().anyMatch(group -> !callGraph.of(group).responses().isEmpty())) {
      rule.updates().forEach(update -> actions.addAll(facts.actions(update)));
    }
    Group first = rule.groups().get(0);
    List<String> pause = callGraph.common(first, "respeakdelay");
    boolean forGood = callGraph.common(first, "speakonce") != null;
    if (forGood || pause != null) {
      String tag =
          blocks.computeIfAbsent(signal, unused -> nameMapping.terms.fresh(signal + "-spent"));
      actions.add(
          "~ tag me "
              + tag
              + (forGood || pause == null
                  ? ""
                  : " for " + ValveNumbers.duration(Math.max(0, ValveNumbers.read(pause.get(0))))));
    }
    return actions;
  }
}
