package dev.narc.compiler.check.declare;

import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.TextKind;
import java.util.List;
import java.util.Objects;

/** Declares clocks, kinds, and the event that counts each branch with an id. */
record StoryDeclarer(Resolver resolver, Symbols symbols) {
  void declare(Declaration.Clock clock) {
    Name unit = clock.unit();
    int number = symbols.clocks.names().size();
    resolver.declares(Symbol.Kind.CLOCK, "", unit);
    if (number == Limits.CLOCKS) {
      resolver.report(unit.span(), Fault.TOO_LARGE, Hint.FEWER, Limits.CLOCKS + " clocks");
    } else if (resolver.isFreeName(unit, "a clock")) {
      resolver.declare(
          unit,
          new Symbols.Numbered<>(number, new StoryNames.Clock(unit.key(), clock.signal().key())),
          symbols.clocks,
          NameTable.of(List.of("each")));
    }
  }

  void declare(Declaration.TextKind kind) {
    NameTable<TextKind.Value> values = new NameTable<>();
    for (Declaration.KindValue value : kind.values()) {
      Name name = value.name();
      resolver.declare(
          name,
          new TextKind.Value(
              name.key(), Objects.requireNonNullElse(value.displayName(), name.text())),
          values);
    }
    Name name = kind.name();
    resolver.declares(Symbol.Kind.KIND, "", name);
    if (resolver.isFreeName(name, "a kind")) {
      resolver.declare(
          name,
          new Symbols.Numbered<>(
              symbols.kinds.names().size(), new TextKind(name.key(), values.values())),
          symbols.kinds,
          NameTable.of(List.of("number", "bool", "text", "actor", "was")));
    }
  }

  /**
   * Notes that what a key of {@link StoryNames} stands for is of a kind, and returns whether a name
   * is one.
   */
  boolean giveKind(String key, Name kind) {
    Symbols.Numbered<TextKind> declared = symbols.kinds.get(kind.key());
    if (declared != null) {
      resolver.mention(Symbol.Kind.KIND, kind);
      symbols.kinded.put(key, declared);
    }
    return declared != null;
  }

  /** An id that is not valid, or comes twice, is reported when its branch is checked. */
  void declareId(Document.Branch branch) {
    for (Option option : branch.header().options()) {
      Expression value = KnownOptions.ID.describes(option) ? LiteralReader.only(option) : null;
      if (value != null) {
        String id =
            Name.keyOf(
                value instanceof Expression.Quoted quoted ? quoted.text() : value.span().text());
        symbols.addEvent(StoryNames.ID_EVENT + id, value.span());
        if (value instanceof Expression.Word word) {
          resolver.declares(Symbol.Kind.BRANCH, "", word.name());
        }
      }
    }
  }
}
