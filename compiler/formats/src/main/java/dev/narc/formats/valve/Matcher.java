package dev.narc.formats.valve;

import dev.narc.compiler.syntax.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The value of a criterion, such as {@code weapon_smg1}, {@code !=0} or {@code >10,<=50}.
 *
 * @param parts the comparisons that must all hold, with narc's operators
 */
record Matcher(List<Part> parts) {
  static final Matcher NONE = new Matcher(List.of());

  private static final Pattern SIGNS = Pattern.compile("[<>=!]");

  /** An operator, and what it compares with. */
  record Part(String operator, String value) {
    boolean isRange() {
      return operator.startsWith("<") || operator.startsWith(">");
    }
  }

  /** As in the engine, signs count wherever they stand, and ranges outrank anything else. */
  static Matcher of(String written, Map<String, String> enumerations) {
    List<Part> parts = new ArrayList<>();
    for (String part : written.split(",", -1)) {
      String value = SIGNS.matcher(part).replaceAll("");
      String orEqual = part.contains("=") ? "=" : "";
      String operator =
          part.contains(">")
              ? ">" + orEqual
              : part.contains("<") ? "<" + orEqual : part.contains("!") ? "!=" : "==";
      parts.add(new Part(operator, enumerations.getOrDefault(Name.keyOf(value), value)));
    }
    List<Part> ranges = parts.stream().filter(Part::isRange).toList();
    return new Matcher(ranges.isEmpty() ? List.of(parts.get(parts.size() - 1)) : ranges);
  }

  Part first() {
    return parts.get(0);
  }

  boolean isNumeric() {
    return first().isRange() || Numerals.isNumber(first().value);
  }

  /** Whether it asks for one text, or for any other. */
  boolean isText() {
    return !isNumeric() && !first().value.isEmpty();
  }
}
