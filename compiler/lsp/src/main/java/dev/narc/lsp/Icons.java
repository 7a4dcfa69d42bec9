package dev.narc.lsp;

import dev.narc.compiler.index.Symbol;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.SymbolKind;

/** Picks the nearest of the protocol's kinds, which were made for programming languages. */
final class Icons {
  private Icons() {}

  static SymbolKind inOutline(Symbol.Kind kind) {
    return switch (kind) {
      case CONCEPT, QUERY, ACTION, DEFINITION -> SymbolKind.Function;
      case SIGNAL, EXCHANGE, INTENT -> SymbolKind.Event;
      case TRAIT -> SymbolKind.Enum;
      case TAG -> SymbolKind.EnumMember;
      case ACTOR, PLACE -> SymbolKind.Constant;
      case VARIABLE, PARAMETER, ROLE -> SymbolKind.Variable;
      case NETWORK, RELATION -> SymbolKind.Property;
      case POINT, TALK -> SymbolKind.Class;
      case SLOT, NODE -> SymbolKind.Field;
    };
  }

  /** The two enumerations have the same names for all of those. */
  static CompletionItemKind inCompletion(Symbol.Kind kind) {
    return CompletionItemKind.valueOf(inOutline(kind).name());
  }
}
