package dev.narc.formats.conversation;

import dev.narc.formats.Notices;
import dev.narc.formats.Prose;
import java.math.BigDecimal;
import java.util.Optional;

/** Reads the values of attributes, and reports those that are missing or unfit. */
record Values(Notices notices) {
  /** Returns a value that may not be blank, or else the empty string. */
  String required(Element element, String attribute) {
    String value = Prose.trimmed(element.get(attribute));
    if (value.isEmpty()) {
      missing(element, attribute);
    }
    return value;
  }

  void missing(Element element, String attribute) {
    notices.error(element.line(), "this " + element.tag() + " has no `" + attribute + "`");
  }

  /** Returns text that a line can hold. */
  String spoken(Element element, String attribute) {
    String text = Prose.trimmed(element.get(attribute));
    String unbroken = Prose.unbroken(text);
    if (!unbroken.equals(text)) {
      notices.warn(element.line(), "each line break in `" + attribute + "` becomes a space");
    }
    return unbroken;
  }

  /** Returns a number, or nothing if the value is blank or has been reported. */
  Optional<BigDecimal> number(Element element, String attribute) {
    String value = Prose.trimmed(element.get(attribute));
    Optional<BigDecimal> number = parse(value);
    if (number.isEmpty() && !value.isEmpty()) {
      notices.error(
          element.line(),
          "`" + attribute + "` needs a number such as 2 or -0.5, but is `" + value + "`");
    }
    return number;
  }

  static boolean isNumberOrBlank(String value) {
    String trimmed = Prose.trimmed(value);
    return trimmed.isEmpty() || parse(trimmed).isPresent();
  }

  /** Going through a double keeps a large exponent from becoming a million digits. */
  private static Optional<BigDecimal> parse(String value) {
    try {
      return Optional.of(
          BigDecimal.valueOf(new BigDecimal(value).doubleValue()).stripTrailingZeros());
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
  }
}
