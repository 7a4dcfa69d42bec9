package dev.narc.formats.valve;

import static java.util.stream.Collectors.toSet;

import dev.narc.compiler.syntax.Name;
import dev.narc.formats.TextEscaper;
import dev.narc.formats.valve.ImportDiagnostic.Kind;
import dev.narc.formats.valve.RuleSet.Group;
import dev.narc.formats.valve.RuleSet.Response;
import dev.narc.runtime.core.table.Limits;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes groups of responses as narc's lines. A group that is said from more than one place becomes
 * a concept.
 */
final class LineWriter {
  private static final String NO_WORDS = "{~}";

  /** The types of response whose value is code for the game, and no name. */
  private static final Set<String> CODE = Set.of("vscript", "entityio");

  private static final Pattern BLANK_SCENE = Pattern.compile("(?i)(.*_)?blank");

  private final NameMapping nameMapping;
  private final GroupCallGraph callGraph;
  private final Collection<ImportDiagnostic> diagnostics;
  private final IdentityHashMap<Group, String> concepts = new IdentityHashMap<>();

  /** The concepts that were made for lines with odds, and that no file has taken yet. */
  private final StringBuilder oddsConcepts = new StringBuilder();

  LineWriter(
      NameMapping nameMapping, GroupCallGraph callGraph, Collection<ImportDiagnostic> diagnostics) {
    this.nameMapping = nameMapping;
    this.callGraph = callGraph;
    this.diagnostics = diagnostics;
  }

  /** Returns the name of a group's concept. All signals must have been named. */
  String concept(Group group) {
    return concepts.computeIfAbsent(
        group,
        unused ->
            nameMapping.signals.fresh(
                nameMapping.signalOf(group.name()) == null
                    ? group.name()
                    : group.name() + "_lines"));
  }

  String block(Group group) {
    List<String> lines = lines(group, TextEscaper::alone);
    List<String> options = lines.isEmpty() ? List.of("silent") : deal(group);
    return "\n@concept "
        + concept(group)
        + bracketed(options)
        + "\n"
        + (lines.isEmpty() ? "#" : String.join("\n", lines))
        + "\n";
  }

  /** Returns a group's lines as the takes of a script, or none if the lines say and do nothing. */
  List<String> takes(Group group) {
    List<String> lines = lines(group, TextEscaper::afterSpeaker);
    return lines.stream().allMatch(NO_WORDS::equals) ? List.of() : lines;
  }

  String takeOddsConcepts() {
    String taken = oddsConcepts.toString();
    oddsConcepts.setLength(0);
    return taken;
  }

  static List<String> deal(Group group) {
    if (group.flags().contains("sequential")) {
      return List.of(GroupCallGraph.isOnePass(group) ? "deal order" : "deal loop");
    }
    return group.flags().contains("permitrepeats") ? List.of("deal random") : List.of();
  }

  static String bracketed(List<String> options) {
    return options.isEmpty() ? "" : " [" + String.join(", ", options) + "]";
  }

  private List<String> lines(Group group, UnaryOperator<String> prose) {
    Set<String> onRule =
        Stream.of("speakonce", "respeakdelay")
            .filter(option -> callGraph.common(group, option) != null)
            .collect(toSet());
    return callGraph.of(group).responses().stream()
        .map(each -> line(group, each, onRule, prose))
        .toList();
  }

  private String line(
      Group group, Response response, Set<String> onRule, UnaryOperator<String> prose) {
    double odds = ValveNumbers.read(response.options().getOrDefault("odds", List.of("100")).get(0));
    String words = words(response, odds < 100 ? TextEscaper::alone : prose);
    StringBuilder said = new StringBuilder();
    Set<String> dealt = new LinkedHashSet<>();
    if (GroupCallGraph.isOnePass(group) && !group.flags().contains("sequential")) {
      dealt.add(" {@once}");
    }
    response
        .options()
        .forEach(
            (option, values) -> {
              switch (onRule.contains(option) ? "" : option) {
                case "", "odds" -> {}
                case "then" -> said.append(followUp(values, response.position()));
                case "weight" -> dealt.add(weight(values.get(0), response.position()));
                case "speakonce" -> {
                  diagnostics.add(Kind.LIMIT.at(response.position()));
                  dealt.add(" {@once}");
                }
                case "displayfirst", "displaylast" ->
                    diagnostics.add(
                        Kind.UNREAD.at(
                            response.position(),
                            option,
                            "a deck has no first or last card; see `deal order`"));
                default -> {
                  diagnostics.add(Kind.METADATA.at(response.position(), option));
                  said.append(meta(option, String.join(" ", values)));
                }
              }
            });
    return (odds < 100 ? withOdds(group, words + said, odds) : words + said)
        + String.join("", dealt);
  }

  private String words(Response response, UnaryOperator<String> prose) {
    Group called = callGraph.calledBy(response);
    if (called != null) {
      return "{#" + concept(called) + "}";
    }
    boolean isCode = CODE.contains(response.type());
    String path = isCode ? response.value() : response.value().replace('\\', '/');
    String stem =
        isCode
            ? response.type()
            : path.substring(path.lastIndexOf('/') + 1).replaceFirst("(?i)\\.vcd$", "");
    String text =
        TextEscaper.trimmed(
            response.type().equals("print") ? response.value() : response.comment());
    if (response.type().equals("print")) {
      return text.isEmpty() ? NO_WORDS : prose.apply(text);
    } else if (BLANK_SCENE.matcher(stem).matches()) {
      return NO_WORDS;
    } else if (text.isEmpty()) {
      diagnostics.add(Kind.NO_TEXT.at(response.position(), stem));
    }
    return prose.apply(text.isEmpty() ? "(" + stem + ")" : text) + meta(response.type(), path);
  }

  /**
   * Moves a line with odds into a concept of its own, and returns a call of it. In Valve's engine a
   * line that loses its odds is silent, whereas a narc branch that loses its chance gives way to
   * the next.
   */
  private String withOdds(Group group, String line, double odds) {
    String name = nameMapping.signals.fresh(group.name() + "_rare");
    oddsConcepts.append(
        "\n@concept "
            + name
            + "\n# [priority 4, chance "
            + ValveNumbers.write(Math.max(0, odds))
            + "%]\n"
            + line
            + "\n# [silent]\n");
    return "{#" + name + "}";
  }

  private String weight(String written, Position position) {
    long cards = Math.max(1, Math.min(Limits.WEIGHT, Math.round(ValveNumbers.read(written))));
    if (ValveNumbers.read(written) != 1) {
      diagnostics.add(Kind.WEIGHT.at(position, written, Long.toString(cards)));
    }
    return cards == 1 ? "" : " {@weight " + cards + "}";
  }

  /** Writes Valve's {@code then TARGET concept facts delay} as a mark. */
  private String followUp(List<String> then, Position position) {
    String target =
        switch (Name.keyOf(then.get(0))) {
          case "self" -> "me";
          case "any" -> "anyone";
          case "all" -> "everyone";
          case "from" -> "you";
          case "subject" -> {
            diagnostics.add(Kind.SUBJECT.at(position));
            yield "you";
          }
          default -> nameMapping.tagOf(then.get(0));
        };
    for (String fact : then.get(2).split(",", -1)) {
      if (nameMapping.isUsed(fact.split(":", -1)[0])) {
        diagnostics.add(
            Kind.UNREAD.at(position, fact, "a follow-up brings no facts but who it is from"));
      }
    }
    double delay = ValveNumbers.read(then.get(3));
    String when =
        delay == 0 ? "" : (delay < 0 ? " at " : " after ") + ValveNumbers.duration(Math.abs(delay));
    return " {@then "
        + target
        + " "
        + nameMapping.signal(then.get(1), position)
        + " to me"
        + when
        + "}";
  }

  private static String meta(String key, String value) {
    String text = TextEscaper.trimmed(value);
    return " {@meta "
        + key
        + " "
        + (text.isEmpty() ? "true" : text.replaceAll("[{}\\\\]", "\\\\$0"))
        + "}";
  }
}
