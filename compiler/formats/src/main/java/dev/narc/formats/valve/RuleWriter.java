package dev.narc.formats.valve;

import static java.util.stream.Collectors.groupingBy;

import dev.narc.formats.valve.Remark.Kind;
import dev.narc.formats.valve.RuleSet.Group;
import dev.narc.formats.valve.RuleSet.Rule;
import dev.narc.runtime.table.Limits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Words rules as the branches of {@code @on} blocks. */
final class RuleWriter {
  /** The rule that each branch was made of, by the branch's id. */
  final Map<String, Position> origins = new LinkedHashMap<>();

  /** For each signal that a line can block, the tag that its speaker then carries. */
  final Map<String, String> blocks = new LinkedHashMap<>();

  private final Glossary glossary;
  private final FactWriter facts;
  private final Pools pools;
  private final LineWriter lines;
  private final Predicate<Group> isShared;
  private final Collection<Remark> remarks;
  private final Namespace ids = new Namespace("rule", false, List.of());

  RuleWriter(
      Glossary glossary,
      FactWriter facts,
      Pools pools,
      LineWriter lines,
      Predicate<Group> isShared,
      Collection<Remark> remarks) {
    this.glossary = glossary;
    this.facts = facts;
    this.pools = pools;
    this.lines = lines;
    this.isShared = isShared;
    this.remarks = remarks;
  }

  /**
   * Returns the block of one signal, with its branches gathered by speaker.
   *
   * @param least the least score of any rule that they compete with, themselves included
   */
  String block(String signal, List<Placement> rules, double least) {
    String branches = branches(rules, signal, least);
    String tag = blocks.get(signal);
    return "@on "
        + signal
        + "\n"
        + (tag == null ? "" : "\n#" + tag + " [priority 1, silent]\n")
        + branches;
  }

  /** Likewise returns a block of the rules that name no concept. */
  String sharedBlock(
      List<String> signals, List<String> options, List<Placement> rules, double least) {
    return "@on "
        + String.join(", ", signals)
        + LineWriter.bracketed(options)
        + "\n"
        + branches(rules, "", least)
        + "\n";
  }

  private String branches(List<Placement> rules, String signal, double least) {
    // What the concept adds to every score needs no boost.
    double common = Math.min(Placement.CONCEPT_WEIGHT, Math.floor(least));
    StringBuilder out = new StringBuilder();
    Map<String, List<Placement>> bySpeaker =
        rules.stream().collect(groupingBy(Placement::speaker, TreeMap::new, Collectors.toList()));
    bySpeaker.forEach(
        (speaker, own) -> {
          out.append(speaker.isEmpty() ? "" : "\n@for " + speaker + "\n");
          own.forEach(each -> out.append(branch(each, signal, common)));
        });
    return out.toString();
  }

  private String branch(Placement placed, String signal, double common) {
    Rule rule = placed.rule();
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
    List<String> options = new ArrayList<>(boost(placed, common));
    if (rule.once()) {
      options.add("once");
    }
    // Valve's engine spends a rule or a line as it starts, whether or not it is then cut.
    if (rule.once() || rule.groups().stream().anyMatch(pools::hasOnceLine)) {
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
    body.add(0, "#" + String.join(" ", placed.terms()) + LineWriter.bracketed(options));
    return "\n" + String.join("\n", body) + "\n";
  }

  private List<String> boost(Placement placed, double common) {
    double exact = placed.score() - common - placed.required();
    long boost = Math.max(-Limits.BOOST, Math.min(Limits.BOOST, Math.round(exact)));
    if (boost != exact) {
      remarks.add(
          Kind.SCORE.at(
              placed.rule().position(),
              placed.rule().name(),
              "`boost " + boost + "` stands for " + Numerals.write(exact)));
    }
    return boost == 0 ? List.of() : List.of("boost " + boost);
  }

  private List<String> dealing(Rule rule, @Nullable Group only) {
    List<String> options =
        new ArrayList<>(
            only != null
                ? LineWriter.deal(only)
                : rule.groups().size() > 1 ? List.of("deal random") : List.of());
    if (rule.groups().stream().allMatch(group -> pools.of(group).runsOut())) {
      options.add("final");
      if (only == null && !rule.writes().isEmpty()) {
        remarks.add(Kind.CONTEXT.at(rule.position(), rule.name()));
      }
    }
    return options;
  }

  /** The engine applies no context for a rule that has nothing to say. */
  private List<String> actions(Rule rule, String signal) {
    List<String> actions = new ArrayList<>();
    if (rule.groups().stream().anyMatch(group -> !pools.of(group).responses().isEmpty())) {
      rule.writes().forEach(write -> actions.addAll(facts.actions(write)));
    }
    Group first = rule.groups().get(0);
    List<String> pause = pools.common(first, "respeakdelay");
    boolean forGood = pools.common(first, "speakonce") != null;
    if (forGood || pause != null) {
      String tag =
          blocks.computeIfAbsent(signal, unused -> glossary.terms.fresh(signal + "-spent"));
      actions.add(
          "~ tag me "
              + tag
              + (forGood || pause == null
                  ? ""
                  : " for " + Numerals.duration(Math.max(0, Numerals.read(pause.get(0))))));
    }
    return actions;
  }
}
