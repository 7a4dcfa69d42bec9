package dev.narc.compiler.check;

import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Option;
import java.util.List;

/**
 * The project-wide defaults, from {@code @set}.
 *
 * @param recency in milliseconds
 */
record Settings(long recency, Plurals plurals) {
  private static final List<String> NAMES = List.of("recency", "language");

  static Settings of(List<Option> settings, Resolver resolver) {
    Literals literals = new Literals(resolver.diagnostics);
    Table<Option> seen = new Table<>();
    long recency = 60_000;
    String language = "en";
    for (Option setting : settings) {
      resolver.isNew(setting.name().key(), setting.name().span(), seen);
      seen.put(setting.name().key(), setting, setting.span());
      Expression value = Literals.last(setting.values());
      switch (setting.name().key()) {
        case "recency" -> recency = literals.duration(value);
        case "language" -> {
          String code =
              value instanceof Expression.Quoted text ? text.text() : Literals.word(value);
          if (Plurals.knows(code)) {
            language = code;
          } else {
            literals.badValue(setting, "the code of a language", "@set language = \"pt-BR\"");
          }
        }
        default -> resolver.unknownWord(setting.name(), "setting", NAMES);
      }
    }
    return new Settings(recency, new Plurals(language));
  }
}
