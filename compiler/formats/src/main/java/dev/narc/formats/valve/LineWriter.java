package dev.narc.formats.valve;

import static java.util.stream.Collectors.toSet;

import dev.narc.compiler.syntax.Name;
import dev.narc.formats.Prose;
import dev.narc.formats.valve.Remark.Kind;
import dev.narc.formats.valve.RuleSet.Group;
import dev.narc.formats.valve.RuleSet.Response;
import dev.narc.runtime.table.Limits;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Words groups as lines. A group that is said from more than one place becomes a concept. */
final class LineWriter {
  private static final String NO_WORDS = "{~}";

  /** The types of response whose value is code for the game, and no name. */
  private static final Set<String> CODE = Set.of("vscript", "entityio");

  private static final Pattern BLANK_SCENE = Pattern.compile("(?i)(.*_)?blank");

  private final Glossary glossary;
  private final Pools pools;
  private final Collection<Remark> remarks;
  private final IdentityHashMap<Group, String> concepts = new IdentityHashMap<>();

  /** The concepts that were made for lines with odds, and that no file has taken yet. */
  private final StringBuilder rarities = new StringBuilder();

  LineWriter(Glossary glossary, Pools pools, Collection<Remark> remarks) {
    this.glossary = glossary;
    this.pools = pools;
    this.remarks = remarks;
  }

  /** Returns the name of a group's concept. All signals must have been named. */
  String concept(Group group) {
    return concepts.computeIfAbsent(
        group,
        unused ->
            glossary.signals.fresh(
                glossary.signalOf(group.name()) == null ? group.name() : group.name() + "_lines"));
  }

  String block(Group group) {
    List<String> lines = lines(group, Prose::alone);
    List<String> options = lines.isEmpty() ? List.of("silent") : deal(group);
    return "\n@concept "
        + concept(group)
        + bracketed(options)
        + "\n"
        + (lines.isEmpty() ? "#" : String.join("\n", lines))
        + "\n";
  }

  /** Returns a group's lines as the takes of a script. It has none if they say and do nothing. */
  List<String> takes(Group group) {
    List<String> lines = lines(group, Prose::afterSpeaker);
    return lines.stream().allMatch(NO_WORDS::equals) ? List.of() : lines;
  }

  String takeRarities() {
    String taken = rarities.toString();
    rarities.setLength(0);
    return taken;
  }

  static List<String> deal(Group group) {
    if (group.flags().contains("sequential")) {
      return List.of(Pools.isOnePass(group) ? "deal order" : "deal loop");
    }
    return group.flags().contains("permitrepeats") ? List.of("deal random") : List.of();
  }

  static String bracketed(List<String> options) {
    return options.isEmpty() ? "" : " [" + String.join(", ", options) + "]";
  }

  private List<String> lines(Group group, UnaryOperator<String> prose) {
    Set<String> onRule =
        Stream.of("speakonce", "respeakdelay")
            .filter(option -> pools.common(group, option) != null)
            .collect(toSet());
    return pools.of(group).responses().stream()
        .map(each -> line(group, each, onRule, prose))
        .toList();
  }

  private String line(
      Group group, Response response, Set<String> onRule, UnaryOperator<String> prose) {
    double odds = Numerals.read(response.options().getOrDefault("odds", List.of("100")).get(0));
    String words = words(response, odds < 100 ? Prose::alone : prose);
    StringBuilder said = new StringBuilder();
    Set<String> dealt = new LinkedHashSet<>();
    if (Pools.isOnePass(group) && !group.flags().contains("sequential")) {
      dealt.add(" {@once}");
    }
    response
        .options()
        .forEach(
            (option, values) -> {
              switch (onRule.contains(option) ? "" : option) {
                case "", "odds" -> {}
                case "then" -> said.append(sequel(values, response.position()));
                case "weight" -> dealt.add(weight(values.get(0), response.position()));
                case "speakonce" -> {
                  remarks.add(Kind.LIMIT.at(response.position()));
                  dealt.add(" {@once}");
                }
                case "displayfirst", "displaylast" ->
                    remarks.add(
                        Kind.UNREAD.at(
                            response.position(),
                            option,
                            "a deck has no first or last card; see `deal order`"));
                default -> {
                  remarks.add(Kind.METADATA.at(response.position(), option));
                  said.append(meta(option, String.join(" ", values)));
                }
              }
            });
    return (odds < 100 ? rare(group, words + said, odds) : words + said) + String.join("", dealt);
  }

  private String words(Response response, UnaryOperator<String> prose) {
    Group called = pools.calledBy(response);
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
        Prose.trimmed(response.type().equals("print") ? response.value() : response.comment());
    if (response.type().equals("print")) {
      return text.isEmpty() ? NO_WORDS : prose.apply(text);
    } else if (BLANK_SCENE.matcher(stem).matches()) {
      return NO_WORDS;
    } else if (text.isEmpty()) {
      remarks.add(Kind.NO_TEXT.at(response.position(), stem));
    }
    return prose.apply(text.isEmpty() ? "(" + stem + ")" : text) + meta(response.type(), path);
  }

  /** A line that loses its odds is silent, where a branch that loses its chance gives way. */
  private String rare(Group group, String line, double odds) {
    String name = glossary.signals.fresh(group.name() + "_rare");
    rarities.append(
        "\n@concept "
            + name
            + "\n# [priority 4, chance "
            + Numerals.write(Math.max(0, odds))
            + "%]\n"
            + line
            + "\n# [silent]\n");
    return "{#" + name + "}";
  }

  private String weight(String written, Position position) {
    long cards = Math.max(1, Math.min(Limits.WEIGHT, Math.round(Numerals.read(written))));
    if (Numerals.read(written) != 1) {
      remarks.add(Kind.WEIGHT.at(position, written, Long.toString(cards)));
    }
    return cards == 1 ? "" : " {@weight " + cards + "}";
  }

  /** Words {@code then TARGET concept facts delay}. */
  private String sequel(List<String> then, Position position) {
    String target =
        switch (Name.keyOf(then.get(0))) {
          case "self" -> "me";
          case "any" -> "anyone";
          case "all" -> "everyone";
          case "from" -> "you";
          case "subject" -> {
            remarks.add(Kind.SUBJECT.at(position));
            yield "you";
          }
          default -> glossary.tagOf(then.get(0));
        };
    for (String fact : then.get(2).split(",", -1)) {
      if (glossary.isUsed(fact.split(":", -1)[0])) {
        remarks.add(
            Kind.UNREAD.at(position, fact, "a follow-up brings no facts but who it is from"));
      }
    }
    double delay = Numerals.read(then.get(3));
    String when =
        delay == 0 ? "" : (delay < 0 ? " at " : " after ") + Numerals.duration(Math.abs(delay));
    return " {@then "
        + target
        + " "
        + glossary.signal(then.get(1), position)
        + " to me"
        + when
        + "}";
  }

  private static String meta(String key, String value) {
    String text = Prose.trimmed(value);
    return " {@meta "
        + key
        + " "
        + (text.isEmpty() ? "true" : text.replaceAll("[{}\\\\]", "\\\\$0"))
        + "}";
  }
}
