package dev.narc.formats.valve;

import java.util.regex.Pattern;

/**
 * One part of an {@code applycontext}.
 *
 * @param key that by which it is read back
 * @param value a new value, or an operator and its operand
 * @param seconds 0 if it lasts for good
 */
record Write(String key, String value, double seconds) {
  /** Multiplying and dividing are Mapbase's, which also takes them with one character. */
  private static final Pattern OPERATOR = Pattern.compile("^(\\+\\+|--|\\*\\*?|/=?)(?=-?\\d)|^!");

  /** Whether it works on the number that the fact has. */
  boolean counts() {
    return OPERATOR.matcher(value).find();
  }

  /** Returns what follows {@code set} and a variable that holds a number. */
  String assignment(String variable) {
    String number = Numerals.write(Numerals.read(OPERATOR.matcher(value).replaceFirst("")));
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
