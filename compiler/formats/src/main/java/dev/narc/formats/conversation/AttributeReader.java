package dev.narc.formats.conversation;

import dev.narc.formats.FileNotices;
import dev.narc.formats.TextEscaper;
import java.math.BigDecimal;
import java.util.Optional;

/** Reads the values of XML attributes, and reports those that are missing or invalid. */
record AttributeReader(FileNotices notices) {
  /**
   * Returns an attribute's value. If it is blank, reports an error and returns the empty string.
   */
  String required(XmlElement element, String attribute) {
    String value = TextEscaper.trimmed(element.get(attribute));
    if (value.isEmpty()) {
      missing(element, attribute);
    }
    return value;
  }

  void missing(XmlElement element, String attribute) {
    notices.error(element.line(), "this " + element.tag() + " has no `" + attribute + "`");
  }

  /**
   * Returns an attribute's value as the text of a line, with a warning if line breaks had to go.
   */
  String spoken(XmlElement element, String attribute) {
    String text = TextEscaper.trimmed(element.get(attribute));
    String unbroken = TextEscaper.unbroken(text);
    if (!unbroken.equals(text)) {
      notices.warn(element.line(), "each line break in `" + attribute + "` becomes a space");
    }
    return unbroken;
  }

  /**
   * Returns an attribute's number, or nothing if it is blank. Any other value is reported as an
   * error.
   */
  Optional<BigDecimal> number(XmlElement element, String attribute) {
    String value = TextEscaper.trimmed(element.get(attribute));
    Optional<BigDecimal> number = parse(value);
    if (number.isEmpty() && !value.isEmpty()) {
      notices.error(
          element.line(),
          "`" + attribute + "` needs a number such as 2 or -0.5, but is `" + value + "`");
    }
    return number;
  }

  static boolean isNumberOrBlank(String value) {
    String trimmed = TextEscaper.trimmed(value);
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
