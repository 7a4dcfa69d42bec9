package dev.narc.formats.translation;

import dev.narc.compiler.translation.Message;
import java.util.List;
import java.util.function.Function;

/** The facts by which lines with the same words are told apart, as an export writes them. */
record Setting(String when, String before, String after) {
  static final Setting UNKNOWN = new Setting("", "", "");

  static Setting of(Message message) {
    return of(fact -> fact.of(message));
  }

  static Setting of(Function<Fact, String> facts) {
    return new Setting(
        facts.apply(Fact.WHEN).strip(),
        facts.apply(Fact.BEFORE).strip(),
        facts.apply(Fact.AFTER).strip());
  }

  /** Reads it from lines that {@link Fact#allOf} gave. */
  static Setting in(List<String> lines) {
    return of(
        fact ->
            lines.stream()
                .map(String::strip)
                .filter(fact::starts)
                .map(line -> line.substring(line.indexOf(':') + 1))
                .findFirst()
                .orElse(""));
  }

  boolean isKnown() {
    return !when.isEmpty();
  }
}
