package dev.narc.compiler.proof;

import static java.util.stream.Collectors.joining;

import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Expr.Role;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Declarations.Variable;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.core.table.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes a situation in words, and writes the REPL commands that bring it about in a new world.
 */
final class ExampleWriter {
  private static final int MOST_NAMED = 4;

  private final FormulaEncoder encoder;
  private final Set<String> taken = new HashSet<>();
  private final Map<Expr, String> holders = new HashMap<>();
  private final List<String> speakerTags = new ArrayList<>();
  private final List<String> facts = new ArrayList<>();
  private final List<String> cast = new ArrayList<>();
  private final List<String> changes = new ArrayList<>();

  /** The outermost place that has been made. */
  private @Nullable String outermost;

  ExampleWriter(Situation situation, FormulaEncoder encoder, Declarations names) {
    this.encoder = encoder;
    names.tags().forEach(tag -> taken.add(tag.name()));
    Stream.concat(names.actors().stream(), names.places().stream())
        .forEach(resident -> taken.add(resident.name()));
    names
        .variables()
        .forEach(variable -> taken.add(variable.name().substring(0, variable.name().indexOf('.'))));
    name(Role.ME);
    // A variable that is only marked as set comes first, so that any value of it follows.
    situation.values().entrySet().stream()
        .sorted(Comparator.comparing(each -> !(each.getKey().meaning() instanceof Unknown.Written)))
        .forEach(each -> change(each.getKey(), each.getValue()).ifPresent(changes::add));
  }

  static String listed(List<String> words) {
    int last = words.size() - 1;
    return last == 0
        ? words.get(0)
        : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
  }

  /** Lists the first few words, and counts the rest. */
  static String someListed(List<String> words) {
    return listed(
        words.size() <= MOST_NAMED
            ? words
            : Stream.concat(
                    words.stream().limit(MOST_NAMED - 1),
                    Stream.of(words.size() - MOST_NAMED + 1 + " more"))
                .toList());
  }

  String words() {
    return (speakerTags.isEmpty()
            ? "a speaker with no tags"
            : "a speaker tagged " + listed(speakerTags))
        + (facts.isEmpty() ? "" : ", when " + listed(facts));
  }

  String commands(String concept, boolean addressed) {
    String say =
        "say " + name(Role.ME) + " " + concept + (addressed ? " to " + name(Role.YOU) : "");
    return Stream.of(cast, changes, List.of(say))
        .flatMap(List::stream)
        .collect(joining("`, `", "`", "`"));
  }

  /** Notes the fact that an unknown has a value, and returns the command that makes it so. */
  private Optional<String> change(Unknown unknown, double value) {
    return switch (unknown.meaning().kind()) {
      case TAGGING ->
          Optional.of(tag((Unknown.Tagging) unknown.meaning(), unknown.initial(), value));
      case VALUE -> {
        Unknown.Value own = (Unknown.Value) unknown.meaning();
        String text = own.variable().type() == Type.TEXT ? text(own.variable(), value) : "";
        yield Optional.of(set(own.holder(), own.variable(), text, value));
      }
      case WRITTEN -> {
        Unknown.Written written = (Unknown.Written) unknown.meaning();
        Variable variable = written.variable();
        yield Optional.of(set(written.holder(), variable, variable.text(), variable.number()));
      }
      case SEEN -> {
        facts.add("`" + ((Unknown.Seen) unknown.meaning()).id() + "` has been seen");
        yield Optional.empty();
      }
      case LISTENER, OPAQUE -> Optional.empty();
    };
  }

  private String tag(Unknown.Tagging tagging, double initial, double value) {
    boolean further = tagging.holder() == Role.NOBODY;
    String tag =
        further ? tagging.group() : encoder.tags.tag(tagging.group(), value == 0 ? initial : value);
    if (tagging.holder() == Role.ME) {
      speakerTags.add("`" + tag + "`");
    } else {
      facts.add(described(tagging.holder()) + (value == 0 ? " has lost `" : " has `") + tag + "`");
    }
    return (value == 0 ? "untag " : "tag ")
        + (further ? placeFurtherOut() : name(tagging.holder()))
        + " "
        + tag;
  }

  private String set(Expr holder, Variable variable, String text, double number) {
    String value =
        switch (variable.type()) {
          case TEXT -> '"' + text.replaceAll("[\\\\\"“”„]", "\\\\$0") + '"';
          case BOOL -> String.valueOf(number != 0);
          default -> BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        };
    String role =
        holder instanceof Expr.Named named ? named.name() : holder == Role.YOU ? "you" : "me";
    TextKind kind = encoder.kindOf(variable);
    facts.add(
        "`"
            + (variable.personal() ? role + "." + variable.member() : variable.name())
            + "` is "
            + value
            + (kind != null && text.isEmpty() ? " (no `" + kind.name() + "`)" : ""));
    return "set "
        + (variable.personal() ? name(holder) + "." + variable.member() : variable.name())
        + " = "
        + value;
  }

  /** Any number that no text has stands for a text that nothing names. */
  private String text(Variable variable, double value) {
    TextKind kind = encoder.kindOf(variable);
    if (kind != null) {
      return value < kind.values().size() ? kind.values().get((int) value).name() : "";
    }
    String other = "other";
    while (encoder.texts.stream().anyMatch(other::equalsIgnoreCase)) {
      other = "an" + other;
    }
    return value >= 1 && value < encoder.texts.size() ? encoder.texts.get((int) value) : other;
  }

  private static String described(Expr holder) {
    if (holder instanceof Expr.Named named) {
      return "`" + named.name() + "`";
    }
    return switch ((Role) holder) {
      case YOU -> "the listener";
      case HERE -> "the place";
      case WORLD -> "the world";
      default -> "a place further out";
    };
  }

  /** Returns what commands call a holder, after making it if need be. */
  private String name(Expr holder) {
    if (holder instanceof Expr.Named named) {
      return named.name();
    }
    String name = holder == Role.WORLD ? "world" : holders.get(holder);
    if (name == null) {
      name =
          holder == Role.HERE
              ? place("somewhere", name(Role.ME))
              : unusedName(holder == Role.ME ? "someone" : "stranger");
      holders.put(holder, name);
      if (holder != Role.HERE) {
        cast.add("actor " + name);
      }
    }
    return name;
  }

  private String placeFurtherOut() {
    String here = name(Role.HERE);
    return place("around", outermost == null ? here : outermost);
  }

  private String place(String preferred, String inner) {
    String place = unusedName(preferred);
    cast.addAll(List.of("place " + place, "put " + inner + " in " + place));
    outermost = place;
    return place;
  }

  private String unusedName(String preferred) {
    String name = preferred;
    for (int number = 2; !taken.add(name); number++) {
      name = preferred + number;
    }
    return name;
  }
}
