package dev.narc.compiler.check;

import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Type;
import java.util.List;

/** Declares emotions, which are numbers that every actor has. */
record Emotions(Resolver resolver) {
  /** One with no range or option may be repeated, so that each talk's file can name its own. */
  static boolean isMention(Declaration.Emotions declaration) {
    return declaration.range() == null && FormerNames.without(declaration.options()).isEmpty();
  }

  void declare(List<Declaration.Emotions> declarations) {
    declarations.stream().filter(each -> !isMention(each)).forEach(this::declare);
    declarations.stream().filter(Emotions::isMention).forEach(this::declare);
  }

  private void declare(Declaration.Emotions declaration) {
    Symbols symbols = resolver.symbols;
    Literals literals = new Literals(resolver.diagnostics);
    Literals.Bounds bounds = literals.bounds(declaration.range());
    boolean negative = false;
    for (Option option : literals.distinct(FormerNames.without(declaration.options()), "")) {
      if (option.name().key().equals("negative")) {
        negative = literals.flag(option, "[0..10, negative]");
      } else {
        resolver.unknownWord(
            option.name(), "option of an emotion", List.of("negative", FormerNames.OPTION));
      }
    }
    for (Name name : declaration.names()) {
      String variable = "actor." + name.key();
      if (!(isMention(declaration) && symbols.emotions.has(name.key()))
          && resolver.isFreeName(name, "an emotion")
          && resolver.isNew(name.key(), name.span(), symbols.emotions, symbols.tags)
          && resolver.isNew(variable, name.span(), symbols.variables)) {
        symbols.emotions.put(
            name.key(),
            new Symbols.Emotion(symbols.variables.names().size(), bounds, negative),
            name.span());
        symbols.add(
            new Declarations.Variable(
                variable, Type.NUMBER, bounds.clamp(0), "", bounds.min(), bounds.max()),
            name.span());
      }
    }
  }
}
