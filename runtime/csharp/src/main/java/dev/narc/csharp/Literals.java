package dev.narc.csharp;

import java.util.stream.Collectors;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Writes constants. */
final class Literals {
  private Literals() {}

  static Code of(@Nullable Object value, TypeMirror type) {
    String text = text(value);
    return new Code(text, type, !text.startsWith("-"));
  }

  static String text(@Nullable Object value) {
    if (value instanceof String string) {
      return '"' + string.chars().mapToObj(Literals::escaped).collect(Collectors.joining()) + '"';
    } else if (value instanceof Character character) {
      return "'" + escaped(character) + "'";
    } else if (value instanceof Double number) {
      return number.isNaN()
          ? "double.NaN"
          : number.isInfinite()
              ? (number > 0 ? "double.PositiveInfinity" : "double.NegativeInfinity")
              : number + "d";
    }
    return value + (value instanceof Long ? "L" : "");
  }

  private static String escaped(int unit) {
    if (unit < ' ' || unit > '~') {
      return String.format("\\u%04x", unit);
    }
    return (unit == '"' || unit == '\'' || unit == '\\' ? "\\" : "") + (char) unit;
  }
}
