package dev.narc.formats.translation;

import dev.narc.compiler.translation.TranslatableText;
import java.util.List;
import java.util.function.Function;

/**
 * When a line is said, and the lines before and after it, as an export writes them. They tell apart
 * lines with the same words.
 */
record LineSurroundings(String when, String before, String after) {
  static final LineSurroundings UNKNOWN = new LineSurroundings("", "", "");

  static LineSurroundings of(TranslatableText message) {
    return of(field -> field.of(message));
  }

  static LineSurroundings of(Function<ContextField, String> contextFields) {
    return new LineSurroundings(
        contextFields.apply(ContextField.WHEN).strip(),
        contextFields.apply(ContextField.BEFORE).strip(),
        contextFields.apply(ContextField.AFTER).strip());
  }

  /** Reads surroundings back from the lines that {@link ContextField#allOf} wrote. */
  static LineSurroundings in(List<String> lines) {
    return of(
        field ->
            lines.stream()
                .map(String::strip)
                .filter(field::starts)
                .map(line -> line.substring(line.indexOf(':') + 1))
                .findFirst()
                .orElse(""));
  }

  boolean isKnown() {
    return !when.isEmpty();
  }
}
