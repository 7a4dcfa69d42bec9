package dev.narc.formats.valve;

import dev.narc.compiler.syntax.Name;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The value of a criterion, such as {@code weapon_smg1}, {@code !=0} or {@code >10,<=50}, or one of
 * Mapbase's, such as {@code ~8} or {@code npc_*}.
 *
 * @param parts the comparisons that must all hold
 */
record CriterionValue(List<Part> parts) {
  static final CriterionValue NONE = new CriterionValue(List.of());

  private static final Pattern SIGNS = Pattern.compile("[<>=!]");
  private static final Pattern BIT_SIGNS = Pattern.compile("[&~]");
  private static final Pattern WILDCARD_OR_REGEX = Pattern.compile("[*?]|^@/");

  /**
   * An operator, and what it compares with.
   *
   * @param operator one of narc's comparisons, or {@code &} for any of the operand's bits, or
   *     {@code ~} for none of them
   */
  record Part(String operator, String operand) {
    static Part of(String written, Map<String, String> enumerations) {
      String value = SIGNS.matcher(written).replaceAll("");
      String bits = BIT_SIGNS.matcher(value).replaceAll("");
      String mask = enumerations.getOrDefault(Name.keyOf(bits), bits);
      if (!bits.equals(value) && ValveNumbers.isNumber(mask)) {
        return new Part(written.contains("~") || written.contains("!") ? "~" : "&", mask);
      }
      String orEqual = written.contains("=") ? "=" : "";
      String operator =
          written.contains(">")
              ? ">" + orEqual
              : written.contains("<") ? "<" + orEqual : written.contains("!") ? "!=" : "==";
      return new Part(operator, enumerations.getOrDefault(Name.keyOf(value), value));
    }

    boolean isRange() {
      return operator.startsWith("<") || operator.startsWith(">");
    }

    boolean isBitTest() {
      return operator.equals("&") || operator.equals("~");
    }
  }

  /**
   * Parses a value as Valve's engine does: signs count wherever they stand, ranges outrank other
   * comparisons, and a bit test outranks everything and takes the last operand for its mask.
   */
  static CriterionValue of(String written, Map<String, String> enumerations) {
    List<Part> parts =
        Stream.of(written.split(",", -1)).map(part -> Part.of(part, enumerations)).toList();
    Part last = parts.get(parts.size() - 1);
    List<Part> bitTests = parts.stream().filter(Part::isBitTest).toList();
    if (!bitTests.isEmpty()) {
      return new CriterionValue(
          List.of(new Part(bitTests.get(bitTests.size() - 1).operator, last.operand)));
    }
    List<Part> ranges = parts.stream().filter(Part::isRange).toList();
    return new CriterionValue(ranges.isEmpty() ? List.of(last) : ranges);
  }

  Part first() {
    return parts.get(0);
  }

  boolean isNumeric() {
    return first().isRange() || first().isBitTest() || ValveNumbers.isNumber(first().operand);
  }

  /** Whether the value compares a fact with a text or a pattern, for equality or inequality. */
  boolean isText() {
    return !isNumeric() && !first().operand.isEmpty();
  }

  boolean isPattern() {
    return isText() && WILDCARD_OR_REGEX.matcher(first().operand).find();
  }

  /** Whether the value has the sign of a bit test, but no number for a mask. */
  boolean lacksMask() {
    return parts.stream().anyMatch(part -> BIT_SIGNS.matcher(part.operand).find());
  }
}
