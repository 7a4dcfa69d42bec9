package dev.narc.compiler.check;

import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Option;
import java.util.List;

/**
 * The project-wide defaults, from {@code @set}.
 *
 * @param recency like {@code patience}, in milliseconds
 * @param hearing in metres
 */
record Settings(long recency, long patience, double hearing, Plurals plurals) {
  private static final List<String> NAMES = List.of("recency", "patience", "hearing", "language");

  static Settings of(List<Option> settings, Resolver resolver) {
    Literals literals = new Literals(resolver.diagnostics);
    Table<Option> seen = new Table<>();
    long recency = 60_000;
    long patience = 3_000;
    double hearing = 10;
    String language = "en";
    for (Option setting : settings) {
      resolver.isNew(setting.name().key(), setting.name().span(), seen);
      seen.put(setting.name().key(), setting, setting.span());
      Expression value = Literals.last(setting.values());
      switch (setting.name().key()) {
        case "recency" -> recency = literals.duration(value);
        case "patience" -> patience = literals.duration(value);
        case "hearing" -> {
          if (value instanceof Expression.Quantity metres
              && metres.unit().isEmpty()
              && metres.value() >= 0) {
            hearing = literals.number(metres);
          } else {
            literals.badValue(setting, "a bare number of metres", "@set hearing = 15");
          }
        }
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
    return new Settings(recency, patience, hearing, new Plurals(language));
  }
}
