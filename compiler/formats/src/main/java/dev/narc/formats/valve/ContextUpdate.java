package dev.narc.formats.valve;

import java.util.regex.Pattern;

/**
 * One fact that a rule's {@code applycontext} sets or changes.
 *
 * @param key the name by which criteria read the fact
 * @param value a new value, or an operator and its operand
 * @param seconds how long the value lasts, or 0 for ever
 */
record ContextUpdate(String key, String value, double seconds) {
  /**
   * Matches a value's operator. Only Mapbase has multiplying and dividing, and it also accepts them
   * as one character.
   */
  private static final Pattern OPERATOR = Pattern.compile("^(\\+\\+|--|\\*\\*?|/=?)(?=-?\\d)|^!");

  /** Whether this update computes from the fact's present number, and does not just replace it. */
  boolean counts() {
    return OPERATOR.matcher(value).find();
  }

  /**
   * Returns the rest of a {@code set} action after a numeric variable's name, such as {@code += 1}.
   */
  String assignment(String variable) {
    String number = ValveNumbers.write(ValveNumbers.read(OPERATOR.matcher(value).replaceFirst("")));
    return switch (counts() ? value.charAt(0) : '=') {
      case '+' -> "+= " + number;
      case '-' -> "-= " + number;
      case '*' -> "= " + variable + " * " + number;
      // The engine drops the remainder.
      case '/' -> "= (" + variable + " - " + variable + " % " + number + ") / " + number;
      case '!' -> "= 1 - min(1, abs(" + variable + "))";
      default -> "= " + number;
    };
  }
}
