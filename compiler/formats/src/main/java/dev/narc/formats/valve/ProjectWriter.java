package dev.narc.formats.valve;

import static java.util.stream.Collectors.joining;

import dev.narc.formats.valve.RuleSet.Group;
import dev.narc.runtime.core.table.Limits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lays a rule set out in files: one for each concept, and a few for declarations. */
final class ProjectWriter {
  private static final String SHARED = "shared.txt";
  private static final String UNUSED = "unused.txt";
  private static final Pattern DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d");

  private final RuleSet set;
  private final NameMapping nameMapping;
  private final FactWriter facts;
  private final GroupCallGraph callGraph;
  private final LineWriter lines;
  private final RuleWriter rules;
  private final Map<String, List<RuleHeader>> bySignal = new LinkedHashMap<>();
  private final List<RuleHeader> forAny = new ArrayList<>();

  /** For each group, a file for each branch or line that says it. */
  private final IdentityHashMap<Group, List<String>> users = new IdentityHashMap<>();

  private final Map<String, StringBuilder> files = new TreeMap<>();

  /** The files whose last lines are under a {@code @for}. */
  private final Set<String> filtered = new HashSet<>();

  ProjectWriter(RuleSet set, NameMapping nameMapping, Collection<ImportDiagnostic> diagnostics) {
    this.set = set;
    this.nameMapping = nameMapping;
    this.facts = new FactWriter(nameMapping, set.criteria(), diagnostics);
    this.callGraph = new GroupCallGraph(set, diagnostics);
    this.lines = new LineWriter(nameMapping, callGraph, diagnostics);
    this.rules = new RuleWriter(nameMapping, facts, callGraph, lines, this::isShared, diagnostics);
    set.rules()
        .forEach(
            rule -> RuleHeader.of(rule, nameMapping, facts, diagnostics).ifPresent(this::place));
    callGraph.called().forEach(group -> usersOf(group).addAll(List.of(SHARED, SHARED)));
    // The game raises signals by name, so signals get their names before any group's concept does.
    set.groups().stream()
        .flatMap(group -> group.responses().stream())
        .forEach(
            response ->
                response.options().getOrDefault("then", List.of()).stream()
                    .skip(1)
                    .limit(1)
                    .forEach(concept -> nameMapping.signal(concept, response.position())));
  }

  Map<String, Position> origins() {
    return rules.origins;
  }

  /** Returns the text of each file, by its path. */
  Map<String, String> write() {
    writeRules();
    set.groups().stream()
        .filter(this::isShared)
        .forEach(group -> add(homeOf(group), lines.block(group)));
    declare();
    Map<String, String> texts = new TreeMap<>();
    files.forEach((path, text) -> texts.put(path, text.toString().strip() + "\n"));
    return texts;
  }

  /**
   * Writes the blocks of all rules. If a rule that names no concept could win against one that
   * does, all scores are put on one scale. Otherwise the rules for any concept get a lower
   * priority, which spares the others a boost.
   */
  private void writeRules() {
    double leastNamed =
        RuleHeader.leastScore(bySignal.values().stream().flatMap(List::stream).toList());
    boolean compete = forAny.stream().anyMatch(rule -> rule.bestScore() >= leastNamed);
    double least = Math.min(leastNamed, RuleHeader.leastScore(forAny));
    bySignal.forEach(
        (signal, own) ->
            add(
                fileOf(signal),
                rules.block(signal, own, compete ? least : RuleHeader.leastScore(own))));
    List<String> signals = List.copyOf(nameMapping.signals.names());
    for (int from = 0; from < signals.size() && !forAny.isEmpty(); from += Limits.SHARERS) {
      List<String> sharers = signals.subList(from, Math.min(signals.size(), from + Limits.SHARERS));
      add(
          "any-concept.txt",
          compete
              ? rules.sharedBlock(sharers, List.of(), forAny, least)
              : rules.sharedBlock(sharers, List.of("priority 6"), forAny, 0));
    }
  }

  private void place(RuleHeader rule) {
    List<String> homes = rule.signals().stream().map(ProjectWriter::fileOf).toList();
    rule.signals()
        .forEach(signal -> bySignal.computeIfAbsent(signal, unused -> new ArrayList<>()).add(rule));
    if (homes.isEmpty()) {
      forAny.add(rule);
    }
    for (Group group : rule.rule().groups()) {
      usersOf(group).addAll(homes.isEmpty() ? List.of(SHARED, SHARED) : homes);
      // A rule can hold the lines of only one group.
      usersOf(group).addAll(rule.rule().groups().size() > 1 ? homes : List.of());
    }
  }

  private List<String> usersOf(Group group) {
    return users.computeIfAbsent(group, unused -> new ArrayList<>());
  }

  private boolean isShared(Group group) {
    return usersOf(group).size() != 1;
  }

  private String homeOf(Group group) {
    List<String> homes = usersOf(group).stream().distinct().toList();
    return homes.isEmpty() ? UNUSED : homes.size() == 1 ? homes.get(0) : SHARED;
  }

  /** Returns the path of a signal's file, avoiding the names that Windows keeps for devices. */
  private static String fileOf(String signal) {
    return "responses/" + signal + (DEVICE.matcher(signal).matches() ? " signal" : "") + ".txt";
  }

  /** Appends text to a file, after ending any {@code @for} that is in force there. */
  private void add(String path, String text) {
    StringBuilder file = files.computeIfAbsent(path, unused -> new StringBuilder());
    file.append(filtered.remove(path) ? "\n@for\n" : "").append(text);
    if (text.contains("\n@for ")) {
      filtered.add(path);
    }
    String oddsConcepts = lines.takeOddsConcepts();
    if (!oddsConcepts.isEmpty()) {
      add(path, oddsConcepts);
    }
  }

  private void declare() {
    Stream<String> tags =
        Stream.concat(
            nameMapping.terms.names().stream().filter(name -> !nameMapping.actors.contains(name)),
            rules.blocks.values().stream());
    add(
        "cast.txt",
        "// A speaker is one of these actors, or carries one of these names as a tag.\n"
            + each("@actor ", nameMapping.actors.stream())
            + each("@tag ", tags)
            + "\n// The last winner of a tie may win it again.\n@set ties = uniform\n");
    add(
        "signals.txt",
        "// What the game can raise. A follow-up has the last speaker as its target, `you`.\n"
            + each("@signal ", nameMapping.signals.names().stream()));
    add(
        "facts.txt",
        "// What the game reports, and what rules remember. A fact that is missing is unset.\n"
            + facts.variables());
    add(
        "criteria.txt",
        "// Each of these can be a term of a header, where it adds 1 to the score.\n"
            + facts.definitions());
  }

  private static String each(String keyword, Stream<String> names) {
    return names
        .sorted(String.CASE_INSENSITIVE_ORDER)
        .map(name -> keyword + name + "\n")
        .collect(joining());
  }
}
